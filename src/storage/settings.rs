//! The player's preferences, and the Studio's form.
//!
//! Stability: the names of the settings, and the form's keys.

use unshuffle_art::faces::{TILE_SETS, usual_set};
use unshuffle_engine::GameKind;

use super::{Memory, NotStored, Storage};
use crate::model::levels::SCENES;
use crate::model::record::copy::KNOWS_OF_THE_COPY;
use crate::model::record::{Record, Topic};

const OWN_NAME: &str = "name";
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
    /// Whether the player has been told that the server keeps a copy of the record.
    KnowsOfTheCopy,
    /// Whether hints for up to 3×3 tiles go row by row, and not by the shortest way.
    MethodOnSmall,
    /// The same for larger boards.
    MethodOnLarge,
}

/// A setting that is one of several looks, whose names the style sheets know.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    TileSet,
    Table,
    /// Of sliding tiles.
    Colours,
    /// Of every game but a level, which has its chapter's.
    Scene,
}

impl Setting {
    pub const ALL: [Self; 13] = [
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
        Self::KnowsOfTheCopy,
        Self::MethodOnSmall,
        Self::MethodOnLarge,
    ];

    pub fn is_on_by_default(self) -> bool {
        matches!(
            self,
            Self::Timer
                | Self::Numbers
                | Self::Dims
                | Self::Sound
                | Self::Turns
                | Self::MethodOnLarge
        )
    }

    fn name(self) -> &'static str {
        match self {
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
            Self::KnowsOfTheCopy => KNOWS_OF_THE_COPY,
            Self::MethodOnSmall => "method-on-small",
            Self::MethodOnLarge => "method-on-large",
        }
    }

    pub fn read(self, record: &Record) -> bool {
        value(record, self.name()).and_then(|it| it.parse().ok()).unwrap_or(self.is_on_by_default())
    }

    pub fn write(self, memory: &mut Memory, is_on: bool, now: u64) {
        memory.choose(Topic::Setting, self.name(), Some(is_on.to_string()), now);
    }
}

impl Look {
    pub const ALL: [Self; 4] = [Self::TileSet, Self::Table, Self::Colours, Self::Scene];

    /// No two looks share a name.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::TileSet => &TILE_SETS,
            Self::Table => &["scenic", "green", "blue", "wine", "slate", "oak"],
            Self::Colours => &["wood", "rows", "fringe"],
            Self::Scene => &SCENES,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::TileSet => "tile-set",
            Self::Table => "cloth",
            Self::Colours => "colours",
            Self::Scene => "scene",
        }
    }

    pub fn read(self, record: &Record, game: GameKind) -> &'static str {
        let stored = value(record, self.name());
        let usual = if self == Self::TileSet { usual_set(game) } else { self.options()[0] };
        self.options().iter().find(|option| stored == Some(option)).unwrap_or(&usual)
    }

    pub fn write(self, memory: &mut Memory, option: &str, now: u64) {
        memory.choose(Topic::Setting, self.name(), Some(option.into()), now);
    }
}

/// A setting of speed-solving that is a number. It is 0 until it is chosen.
#[derive(Clone, Copy)]
pub enum Figure {
    /// The board's width.
    Side,
    Height,
    /// Its place among all drills.
    Drill,
    /// Milliseconds since 1970. Only later solves count.
    SessionStart,
}

impl Figure {
    fn name(self) -> &'static str {
        match self {
            Self::Side => "speed-side",
            Self::Height => "speed-height",
            Self::Drill => "speed-drill",
            Self::SessionStart => "speed-session",
        }
    }

    pub fn read(self, record: &Record) -> u64 {
        value(record, self.name()).and_then(|it| it.parse().ok()).unwrap_or(0)
    }

    pub fn write(self, memory: &mut Memory, figure: u64, now: u64) {
        memory.choose(Topic::Setting, self.name(), Some(figure.to_string()), now);
    }
}

/// What the player is called in a challenge, and at first in a room.
pub fn own_name(record: &Record) -> Option<String> {
    value(record, OWN_NAME).map(String::from)
}

/// With none, the player has no name any more.
pub fn keep_own_name(memory: &mut Memory, name: Option<String>, now: u64) {
    memory.choose(Topic::Setting, OWN_NAME, name, now);
}

fn value<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.choice(Topic::Setting, name)?.value.as_deref()
}

pub fn studio_form(storage: &dyn Storage) -> Option<String> {
    storage.text(FORM).or_else(|| storage.text(FORM_1))
}

pub fn keep_studio_form(storage: &dyn Storage, query: &str) -> Result<(), NotStored> {
    storage.set_text(FORM, query)
}
