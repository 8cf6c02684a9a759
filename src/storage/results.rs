//! The best result of each daily, and the levels that are solved.
//!
//! Stability: these keys and the exported file, format 1, must open in every later release.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use unshuffle_engine::{GameKind, check_format};

use super::{NotStored, Storage};
use crate::model::attempt::Attempt;
use crate::model::day::Day;
use crate::model::json;
use crate::model::messages::{SiteMessage, Status};
use crate::model::mode::{Level, Mode};
use crate::model::record::Record;

const RECORDS: &str = "unshuffle.record.1.";
const LEVELS: &str = "unshuffle.level.1.";
const FILE_FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<R> {
    format: u32,
    records: Vec<R>,
}

fn record_key(day: Day, game: GameKind) -> String {
    format!("{RECORDS}{day}.{game}")
}

fn level_key(level: &Level, number: usize) -> String {
    format!("{LEVELS}{}.{number}", level.pack)
}

pub fn record(storage: &dyn Storage, day: Day, game: GameKind) -> Option<Record> {
    storage.read(&record_key(day, game))
}

pub fn records(storage: &dyn Storage) -> Vec<Record> {
    storage.keys(RECORDS).iter().filter_map(|key| storage.read(key)).collect()
}

/// Whether level `number` of the pack that `level` belongs to is solved.
pub fn is_solved(storage: &dyn Storage, level: &Level, number: usize) -> bool {
    storage.text(&level_key(level, number)).is_some()
}

/// The key that a won level still lacks.
fn missing_level_key(storage: &dyn Storage, attempt: &Attempt) -> Option<String> {
    let Mode::Level(level) = &attempt.setup.mode else { return None };
    let is_missing = attempt.win.is_some() && !is_solved(storage, level, level.number);
    is_missing.then(|| level_key(level, level.number))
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
fn keep(storage: &dyn Storage, new: Record) -> Result<(), NotStored> {
    let key = record_key(new.day, new.game);
    let Some(stored) = storage.read::<Record>(&key) else {
        storage.set_aside(&key)?;
        return storage.write(&key, &new);
    };
    let best = stored.clone().best(new);
    if best == stored { Ok(()) } else { storage.write(&key, &best) }
}

/// A file of the stored results, and of those that could not be stored.
pub fn export(storage: &dyn Storage, unsaved: Vec<Record>) -> String {
    let records = [records(storage), unsaved].concat();
    serde_json::to_string(&File { format: FILE_FORMAT, records }).expect("results are plain data")
}

/// Merges a file into what is here, and says how that went.
pub fn import(storage: &dyn Storage, text: &str) -> Status {
    let file: File<&RawValue> = match json::read(text) {
        Ok(file) => file,
        Err(error) => return SiteMessage::NotResults(&error.to_string()).into(),
    };
    if let Err(reason) = check_format(file.format, FILE_FORMAT) {
        return SiteMessage::NotResults(&reason).into();
    }
    let mut kept = 0;
    for record in file.records.iter().filter_map(|raw| json::read(raw.get()).ok()) {
        kept += usize::from(keep(storage, record).is_ok());
    }
    SiteMessage::Imported { kept, lost: file.records.len() - kept }.into()
}
