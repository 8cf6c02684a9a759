//! The log of games: a line of JSON for each that was begun. Lines share an entry with those of the
//! same few weeks, so that years of play leave few keys, and each write stays short.
//!
//! Stability: these keys and lines, format 1, must open in every later release.

use unshuffle_engine::GameKind;

use super::{NotStored, Storage, saves};
use crate::model::games::GamePage;
use crate::model::json;
use crate::model::played::Played;

const PREFIX: &str = "unshuffle.played.1.";
/// An entry spans 2³¹ milliseconds, which is about 25 days.
const SPAN_BITS: u32 = 31;

fn prefix(game: GameKind) -> String {
    format!("{PREFIX}{game}.")
}

pub fn log(storage: &dyn Storage, game: GameKind) -> Vec<Played> {
    let mut log = Vec::new();
    for text in storage.keys(&prefix(game)).iter().filter_map(|key| storage.text(key)) {
        log.extend(text.lines().filter_map(|line| json::read::<Played>(line).ok()));
    }
    log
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

/// Adds a line, or puts it in the place of a worse one about the same game. Other lines stay as
/// they are, whether or not they can be read.
pub(super) fn note(storage: &dyn Storage, game: GameKind, new: &Played) -> Result<(), NotStored> {
    let key = format!("{}{}", prefix(game), new.begun_at >> SPAN_BITS);
    let mut text = String::new();
    for line in storage.text(&key).unwrap_or_default().lines() {
        match json::read::<Played>(line).ok().filter(|old| old.begun_at == new.begun_at) {
            Some(old) if new.improves_on(&old) => {}
            Some(_) => return Ok(()),
            None => text.extend([line, "\n"]),
        }
    }
    text += &serde_json::to_string(new).map_err(|_| NotStored)?;
    storage.set_text(&key, &text)
}
