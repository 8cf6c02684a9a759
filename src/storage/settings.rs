//! The player's preferences, and the Studio's form.
//!
//! Stability: these keys, and the earlier ones that stand in while they are absent.

use serde::Deserialize;
use unshuffle_art::faces::TILE_SETS;

use super::{NotStored, Storage};

const SETTING: &str = "unshuffle.setting.2.";
/// All settings in one object.
const SETTINGS_1: &str = "unshuffle.settings.1";
/// The query of a recipe's link.
const FORM: &str = "unshuffle.studio.2.form";
const FORM_1: &str = "unshuffle.studio.1.form";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Setting {
    /// Whether the time shows. It is counted either way.
    Timer,
    /// Whether picture tiles show their numbers.
    Numbers,
    /// Whether Clear 3D shows slices in place of cubes.
    Layers,
    /// Whether Mahjong tiles that are not free are darker.
    Dims,
    /// Sounds and vibration.
    Sound,
    /// Whether buttons for the arrow keys or for zoom stand below the board.
    ExtraButtons,
    /// Whether an arrow key names the way of a sliding tile, and not of the blank.
    ArrowsMoveTiles,
    /// Whether, in speed-solving, tiles slide under the pointer with no press.
    Hover,
    /// Whether three bumps end an attempt at an arrow puzzle.
    Lives,
    /// Whether a phone turns a wide table of tiles.
    Turns,
}

/// A setting that is one of several looks, whose names the style sheets know.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    TileSet,
    Table,
    /// Of sliding tiles.
    Colours,
}

#[derive(Deserialize)]
struct Settings1 {
    timer: Option<bool>,
    numbers: Option<bool>,
    layers: Option<bool>,
    dims: Option<bool>,
}

impl Setting {
    pub const ALL: [Self; 10] = [
        Self::Timer,
        Self::Numbers,
        Self::Layers,
        Self::Dims,
        Self::Sound,
        Self::ExtraButtons,
        Self::ArrowsMoveTiles,
        Self::Hover,
        Self::Lives,
        Self::Turns,
    ];

    pub fn is_on_by_default(self) -> bool {
        matches!(self, Self::Timer | Self::Numbers | Self::Dims | Self::Sound | Self::Turns)
    }

    fn key(self) -> String {
        let name = match self {
            Self::Timer => "timer",
            Self::Numbers => "numbers",
            Self::Layers => "layers",
            Self::Dims => "dims",
            Self::Sound => "sound",
            Self::ExtraButtons => "extra-buttons",
            Self::ArrowsMoveTiles => "arrows-move-tiles",
            Self::Hover => "hover",
            Self::Lives => "lives",
            Self::Turns => "turns",
        };
        format!("{SETTING}{name}")
    }

    pub fn read(self, storage: &dyn Storage) -> bool {
        let earlier = || {
            let Settings1 { timer, numbers, layers, dims } = storage.read(SETTINGS_1)?;
            *[timer, numbers, layers, dims].get(self as usize)?
        };
        let stored = storage.text(&self.key()).and_then(|text| text.parse().ok());
        stored.or_else(earlier).unwrap_or(self.is_on_by_default())
    }

    pub fn write(self, storage: &dyn Storage, is_on: bool) -> Result<(), NotStored> {
        storage.set_text(&self.key(), &is_on.to_string())
    }
}

impl Look {
    pub const ALL: [Self; 3] = [Self::TileSet, Self::Table, Self::Colours];

    /// The usual one comes first. No two looks share a name.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::TileSet => &TILE_SETS,
            Self::Table => &["green", "blue", "wine", "slate", "oak"],
            Self::Colours => &["wood", "rows", "fringe"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::TileSet => "tile-set",
            Self::Table => "cloth",
            Self::Colours => "colours",
        }
    }

    fn key(self) -> String {
        format!("{SETTING}{}", self.name())
    }

    pub fn read(self, storage: &dyn Storage) -> &'static str {
        let (stored, options) = (storage.text(&self.key()), self.options());
        options.iter().find(|option| stored.as_deref() == Some(option)).unwrap_or(&options[0])
    }

    pub fn write(self, storage: &dyn Storage, option: &str) -> Result<(), NotStored> {
        storage.set_text(&self.key(), option)
    }
}

pub fn studio_form(storage: &dyn Storage) -> Option<String> {
    storage.text(FORM).or_else(|| storage.text(FORM_1))
}

pub fn keep_studio_form(storage: &dyn Storage, query: &str) -> Result<(), NotStored> {
    storage.set_text(FORM, query)
}
