//! The player's preferences, and the Studio's form.
//!
//! Stability: these keys, and the earlier ones that stand in while they are absent.

use serde::Deserialize;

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
}

#[derive(Deserialize)]
struct Settings1 {
    timer: Option<bool>,
    numbers: Option<bool>,
    layers: Option<bool>,
    dims: Option<bool>,
}

impl Setting {
    pub const ALL: [Self; 6] =
        [Self::Timer, Self::Numbers, Self::Layers, Self::Dims, Self::Sound, Self::ExtraButtons];

    pub fn is_on_by_default(self) -> bool {
        !matches!(self, Self::Layers | Self::ExtraButtons)
    }

    fn key(self) -> String {
        let name = match self {
            Self::Timer => "timer",
            Self::Numbers => "numbers",
            Self::Layers => "layers",
            Self::Dims => "dims",
            Self::Sound => "sound",
            Self::ExtraButtons => "extra-buttons",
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

pub fn studio_form(storage: &dyn Storage) -> Option<String> {
    storage.text(FORM).or_else(|| storage.text(FORM_1))
}

pub fn keep_studio_form(storage: &dyn Storage, query: &str) -> Result<(), NotStored> {
    storage.set_text(FORM, query)
}
