//! The Studio's set, as entries of the database: one for each board and each drop, one for the order
//! and one for the name.
//!
//! Stability: these keys, format 2, must open in every later release.

mod format_1;

use std::collections::HashSet;

use serde::Serialize;

use super::{NotStored, Storage};
use crate::browser::database;
pub use crate::browser::database::KeyWrite;
use crate::model::json;
use crate::model::studio::board_set::{BoardSet, Change};

const PREFIX: &str = "studio.2.";
const BOARD: &str = "studio.2.board.";
const DROP: &str = "studio.2.drop.";
const ORDER: &str = "studio.2.order";
const NAME: &str = "studio.2.name";
/// In the small storage, before the stamp of a tab's start: writes that the database has not
/// confirmed.
const LEFT_OVER: &str = "unshuffle.studio.2.left-over.";

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a set is plain data")
}

pub fn encode(change: &Change) -> KeyWrite {
    match change {
        Change::Name(name) => (NAME.into(), Some(name.clone())),
        Change::Board(id, dealt) => (format!("{BOARD}{id}"), dealt.as_ref().map(to_json)),
        Change::Order(ids) => (ORDER.into(), Some(to_json(ids))),
        Change::Drop(stamp, ids) => (format!("{DROP}{stamp}"), ids.as_ref().map(to_json)),
    }
}

fn decode((key, text): &KeyWrite) -> Option<Change> {
    let text = text.as_deref();
    if let Some(id) = key.strip_prefix(BOARD) {
        Some(Change::Board(id.into(), text.map(json::read).transpose().ok()?))
    } else if let Some(stamp) = key.strip_prefix(DROP) {
        Some(Change::Drop(stamp.into(), text.map(json::read).transpose().ok()?))
    } else if key == ORDER {
        json::read(text?).ok().map(Change::Order)
    } else {
        text.filter(|_| key == NAME).map(|name| Change::Name(name.into()))
    }
}

/// Applies what can be read, and counts the boards that cannot. No change ever names those.
pub fn apply(set: &mut BoardSet, writes: &[KeyWrite]) -> usize {
    let mut unreadable = 0;
    set.apply(writes.iter().filter_map(|write| {
        let change = decode(write);
        unreadable += usize::from(change.is_none() && write.0.starts_with(BOARD));
        change
    }));
    unreadable
}

pub async fn read() -> Option<Vec<KeyWrite>> {
    let entries = database::entries(PREFIX).await?;
    Some(entries.into_iter().map(|(key, text)| (key, Some(text))).collect())
}

pub async fn write(writes: &[KeyWrite]) -> Result<(), NotStored> {
    database::write(writes).await.ok_or(NotStored)
}

/// Keeps the writes that the database has not confirmed, for the next tab to make.
pub fn leave_over(storage: &dyn Storage, tab: &str, writes: &[KeyWrite]) -> Result<(), NotStored> {
    let key = format!("{LEFT_OVER}{tab}");
    if writes.is_empty() {
        storage.remove(&key);
        return Ok(());
    }
    let mut seen = HashSet::new();
    let last_of_each: Vec<_> = writes.iter().rev().filter(|(key, _)| seen.insert(key)).collect();
    storage.write(&key, &last_of_each)
}

/// What the small storage holds that belongs in the database.
#[derive(Default)]
pub struct Intake {
    pub writes: Vec<KeyWrite>,
    /// The keys that can go once those are stored.
    spent_keys: Vec<String>,
}

impl Intake {
    /// `stored` is what the database holds, and `set` what that amounts to.
    pub fn gather(storage: &dyn Storage, stored: &[KeyWrite], set: &BoardSet) -> Self {
        let mut intake = format_1::intake(storage, stored, set).unwrap_or_default();
        let mut keys = storage.keys(LEFT_OVER);
        keys.sort_unstable();
        for key in keys {
            if let Some(writes) = storage.read::<Vec<KeyWrite>>(&key) {
                intake.writes.extend(writes);
                intake.spent_keys.push(key);
            }
        }
        intake
    }

    pub fn clear_sources(&self, storage: &dyn Storage) {
        self.spent_keys.iter().for_each(|key| storage.remove(key));
    }
}
