//! The log of games, with a line for each that was begun.
//!
//! Stability: these keys and lines, format 1, must open in every later release.

use unshuffle_engine::GameKind;

use super::log::{self, Line};
use super::{NotStored, Storage, saves};
use crate::model::games::GamePage;
use crate::model::played::Played;

const PREFIX: &str = "unshuffle.played.1.";

impl Line for Played {
    fn begun_at(&self) -> u64 {
        self.begun_at
    }

    fn replaces(&self, other: &Self) -> bool {
        self.improves_on(other)
    }
}

fn prefix(game: GameKind) -> String {
    format!("{PREFIX}{game}.")
}

pub fn log(storage: &dyn Storage, game: GameKind) -> Vec<Played> {
    log::read(storage, &prefix(game))
}

/// The log, with the saved games that are older than it.
pub fn whole_log(storage: &dyn Storage, game: GameKind) -> Vec<Played> {
    let mut log = log(storage, game);
    for page in GamePage::all().filter(|page| page.game().kind == game) {
        for save in saves::all(storage, page) {
            if log.iter().all(|played| Some(played.begun_at) != save.begun_at) {
                log.extend(save.played(page));
            }
        }
    }
    log
}

pub(super) fn note(storage: &dyn Storage, game: GameKind, new: &Played) -> Result<(), NotStored> {
    log::note(storage, &prefix(game), new)
}
