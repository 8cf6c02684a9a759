//! The best result of each daily, and the levels of packs that are solved.
//!
//! Stability: these keys, format 1, must open in every later release.

use unshuffle_engine::GameKind;

use super::{NotStored, Storage};
use crate::model::attempt::Attempt;
use crate::model::day::Day;
use crate::model::mode::Level;
use crate::model::record::Record;

const RECORDS: &str = "unshuffle.record.1.";
const LEVELS: &str = "unshuffle.level.1.";

fn record_key(day: Day, game: GameKind) -> String {
    format!("{RECORDS}{day}.{game}")
}

fn level_key(pack: &str, number: usize) -> String {
    format!("{LEVELS}{pack}.{number}")
}

pub fn record(storage: &dyn Storage, day: Day, game: GameKind) -> Option<Record> {
    storage.read(&record_key(day, game))
}

pub fn records(storage: &dyn Storage) -> Vec<Record> {
    storage.keys(RECORDS).iter().filter_map(|key| storage.read(key)).collect()
}

pub fn is_solved(storage: &dyn Storage, pack: &str, number: usize) -> bool {
    storage.text(&level_key(pack, number)).is_some()
}

/// The first level that is not solved, of the pack that `level` belongs to.
pub fn first_unsolved(storage: &dyn Storage, level: &Level) -> Option<usize> {
    (1..=level.count).find(|&number| !is_solved(storage, &level.pack, number))
}

/// The key that a won level still lacks.
fn missing_level_key(storage: &dyn Storage, attempt: &Attempt) -> Option<String> {
    let Level { pack, number, .. } = attempt.setup.mode.pack_level()?;
    let is_missing = attempt.win.is_some() && !is_solved(storage, pack, *number);
    is_missing.then(|| level_key(pack, *number))
}

/// Whether all that an attempt has earned is stored.
pub(super) fn is_win_kept(storage: &dyn Storage, attempt: &Attempt) -> bool {
    let is_kept = |new: Record| {
        record(storage, new.day, new.game).is_some_and(|stored| stored.clone().best(new) == stored)
    };
    missing_level_key(storage, attempt).is_none() && attempt.record().is_none_or(is_kept)
}

/// Stores what a won attempt has earned. Doing so again changes nothing.
pub(super) fn keep_win(storage: &dyn Storage, attempt: &Attempt) -> Result<(), NotStored> {
    if let Some(key) = missing_level_key(storage, attempt) {
        storage.set_text(&key, "true")?;
    }
    attempt.record().map_or(Ok(()), |record| keep(storage, record))
}

/// Stores a result, unless a better one is there.
pub(super) fn keep(storage: &dyn Storage, new: Record) -> Result<(), NotStored> {
    let key = record_key(new.day, new.game);
    let Some(stored) = storage.read::<Record>(&key) else {
        storage.set_aside(&key)?;
        return storage.write(&key, &new);
    };
    let best = stored.clone().best(new);
    if best == stored { Ok(()) } else { storage.write(&key, &best) }
}

/// Each as its pack's id, a dot and its number.
pub(super) fn solved_pack_levels(storage: &dyn Storage) -> Vec<String> {
    storage.keys(LEVELS).iter().map(|key| key[LEVELS.len()..].to_owned()).collect()
}

pub(super) fn keep_pack_level(storage: &dyn Storage, name: &str) -> Result<(), NotStored> {
    storage.set_text(&format!("{LEVELS}{name}"), "true")
}

pub fn solved_pack_level_count(storage: &dyn Storage) -> usize {
    storage.keys(LEVELS).len()
}
