//! Help that a page gave before its wasm came. `start.js` notes it at once, since the player may
//! leave before then, and the next page that comes alive takes it into the record.
//!
//! Stability: a key ends in a game, a puzzle's id and a date, and its text is that of a [`Help`].

use super::{Memory, Storage};
use crate::model::day::Day;
use crate::model::help::{Help, HelpGiven};
use crate::model::record::Entry;

const PREFIX: &str = "unshuffle.early-help.1.";

/// The key without its date, if the page gives any help.
#[cfg(feature = "ssr")]
pub fn key(game: &crate::model::page::InitialGame) -> Option<String> {
    let puzzle = game.play.as_ref().filter(|_| !game.help.is_empty())?.puzzle();
    Some(format!("{PREFIX}{}.{}.", puzzle.game(), crate::model::hash::puzzle_id(puzzle)))
}

pub(super) fn take_in(storage: &dyn Storage, memory: &mut Memory) {
    let read = |key: &str| {
        let (game, rest) = key.strip_prefix(PREFIX)?.split_once('.')?;
        let (puzzle, day) = rest.split_once('.')?;
        let marks = Help::parse(&storage.text(key)?);
        Some(HelpGiven {
            game: game.parse().ok()?,
            puzzle: puzzle.into(),
            day: Day::parse(day)?,
            marks,
        })
    };
    for key in storage.keys(PREFIX) {
        if let Some(given) = read(&key) {
            memory.keep(Entry::Help(given));
            storage.remove(&key);
        }
    }
}
