//! Saved games. Each attempt at a puzzle has a key of its own, so New and Restart lose nothing.
//!
//! Stability: a save of format 1 must open in every later release.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Play, Puzzle};

use crate::browser::storage;
use crate::dials::Dials;
use crate::occasion::Occasion;
use crate::room::Room;

const PREFIX: &str = "unshuffle.game.";
pub const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub format: u32,
    pub id: String,
    pub room: Room,
    pub code: String,
    pub steps: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub millis: u32,
    pub hints: u32,
    #[serde(default)]
    pub bumps: u32,
    pub dials: Dials,
    pub own_photo: bool,
    #[serde(default)]
    pub occasion: Option<Occasion>,
}

impl Save {
    pub fn key(&self) -> String {
        format!("{PREFIX}{}", self.id)
    }

    /// The game, replayed by the rules; none if the save is damaged.
    pub fn play(&self) -> Option<Play> {
        let puzzle =
            Puzzle::from_code(&self.code).ok().filter(|it| it.game() == self.room.game())?;
        Play::restore(puzzle, &self.steps).ok()
    }

    /// A room's saves, newest first. Those of another format are left alone.
    pub fn all(room: Room) -> Vec<Self> {
        let mut saves: Vec<Self> = Vec::new();
        for save in storage::keys(PREFIX).iter().filter_map(|key| storage::read::<Self>(key)) {
            if (save.format, save.room) == (FORMAT, room) {
                saves.insert(saves.partition_point(|newer| newer.saved_at > save.saved_at), save);
            }
        }
        saves
    }
}

/// The game that a room's bare address brings back: the newest, unless it is won. Dailies, packs and
/// challenges have addresses of their own.
pub fn unfinished(room: Room) -> Option<Save> {
    let mut saves = Save::all(room).into_iter().filter(|save| save.occasion.is_none());
    let (play, save) = saves.find_map(|save| Some((save.play()?, save)))?;
    (!play.is_won()).then_some(save)
}

pub fn is_under_way(room: Room) -> bool {
    unfinished(room).is_some_and(|save| !save.steps.is_empty())
}
