//! The help that each puzzle has had. An entry is only ever added to, so whatever else it holds stays.
//!
//! Stability: format 1 is the text of a [`Help`], and `start.js` adds to it too.

use super::{NotStored, Storage};
use crate::model::help::Help;

const PREFIX: &str = "unshuffle.help.1.";
/// Marks the entry of a daily, a level or a challenge, which outlasts the saved games.
const FOR_GOOD: &str = " kept";

fn key(puzzle_id: &str) -> String {
    format!("{PREFIX}{puzzle_id}")
}

/// The key for the help that a page itself gives, if it gives any. `start.js` adds it there at once,
/// since the player may leave before the wasm has loaded.
#[cfg(feature = "ssr")]
pub fn early_help_key(game: &crate::model::page::InitialGame) -> Option<String> {
    let play = game.play.as_ref().filter(|_| !game.help.is_empty())?;
    Some(key(&crate::model::hash::puzzle_id(play.puzzle())))
}

pub fn read(storage: &dyn Storage, puzzle_id: &str) -> Help {
    let key = key(puzzle_id);
    let spare = storage.spare().and_then(|spare| spare.text(&key));
    Help::parse(&[storage.text(&key), spare].map(Option::unwrap_or_default).concat())
}

pub fn add(
    storage: &dyn Storage,
    puzzle_id: &str,
    help: &Help,
    is_for_good: bool,
) -> Result<(), NotStored> {
    if help.is_empty() {
        return Ok(());
    }
    let key = key(puzzle_id);
    let stored = storage.text(&key).unwrap_or_default();
    let mut text = format!("{stored}{}", help.beyond(&Help::parse(&stored)));
    if is_for_good && !stored.contains(FOR_GOOD) {
        text += FOR_GOOD;
    }
    if text == stored {
        return Ok(());
    }
    // Where there is no room, at least a reload must not shed the help.
    storage.set_text(&key, &text).inspect_err(|_| {
        storage.spare().map(|spare| spare.set_text(&key, &help.to_string()));
    })
}

/// Each puzzle's id, and the text of its help.
pub(super) fn all(storage: &dyn Storage) -> Vec<(String, String)> {
    let entry = |key: String| Some((key[PREFIX.len()..].to_owned(), storage.text(&key)?));
    storage.keys(PREFIX).into_iter().filter_map(entry).collect()
}

/// Adds what [`all`] gave in another browser.
pub(super) fn merge(storage: &dyn Storage, puzzle_id: &str, text: &str) -> Result<(), NotStored> {
    add(storage, puzzle_id, &Help::parse(text), text.contains(FOR_GOOD))
}

/// For a puzzle whose last saved game has gone.
pub fn forget(storage: &dyn Storage, puzzle_id: &str) {
    let key = key(puzzle_id);
    if storage.text(&key).is_some_and(|text| !text.contains(FOR_GOOD)) {
        storage.remove(&key);
    }
}
