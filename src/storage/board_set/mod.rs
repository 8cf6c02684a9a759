//! The Studio's sets, as entries of the database: one for each board, two for each step that can be
//! undone, and one each for a set's order and its name.
//!
//! Stability: these keys, format 2, must open in every later release.

mod format_1;

use std::collections::HashSet;

use serde::Serialize;

use super::{NotStored, Storage};
use crate::browser::database;
pub use crate::browser::database::KeyWrite;
use crate::model::json;
use crate::model::studio::board_set::Change;
use crate::model::studio::sets::{FIRST, SetId, Sets};

/// Begins the keys of the first set.
const PREFIX: &str = "studio.2.";
/// Begins those of any other, before its id and a dot.
const OTHER_SET: &str = "studio.2.set.";
const BOARD: &str = "board.";
const DROP: &str = "drop.";
const BEFORE: &str = "before.";
const ORDER: &str = "order";
const NAME: &str = "name";
/// In the small storage, and in a tab's own: the id of the set that was opened last.
const OPEN: &str = "unshuffle.studio.2.open-set";
/// In the small storage, before the stamp of a tab's start: writes that the database has not
/// confirmed.
const LEFT_OVER: &str = "unshuffle.studio.2.left-over.";

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a set is plain data")
}

pub fn encode(set: SetId, change: &Change) -> KeyWrite {
    let (part, text) = match change {
        Change::Name(name) => (NAME.into(), Some(name.clone())),
        Change::Board(id, dealt) => (format!("{BOARD}{id}"), dealt.as_ref().map(to_json)),
        Change::Order(ids) => (ORDER.into(), Some(to_json(ids))),
        Change::Drop(stamp, ids) => (format!("{DROP}{stamp}"), ids.as_ref().map(to_json)),
        Change::Before(stamp, before) => (format!("{BEFORE}{stamp}"), before.as_ref().map(to_json)),
    };
    (
        if set == FIRST { format!("{PREFIX}{part}") } else { format!("{OTHER_SET}{set}.{part}") },
        text,
    )
}

/// A key's set, and the part of it that the key names.
fn split(key: &str) -> Option<(SetId, &str)> {
    let Some(rest) = key.strip_prefix(OTHER_SET) else {
        return Some((FIRST, key.strip_prefix(PREFIX)?));
    };
    let (set, part) = rest.split_once('.')?;
    Some((set.parse().ok()?, part))
}

fn decode((key, text): &KeyWrite) -> Option<(SetId, Change)> {
    let ((set, part), text) = (split(key)?, text.as_deref());
    let change = if let Some(id) = part.strip_prefix(BOARD) {
        Change::Board(id.into(), text.map(json::read).transpose().ok()?)
    } else if let Some(stamp) = part.strip_prefix(DROP) {
        Change::Drop(stamp.into(), text.map(json::read).transpose().ok()?)
    } else if let Some(stamp) = part.strip_prefix(BEFORE) {
        Change::Before(stamp.into(), text.map(json::read).transpose().ok()?)
    } else if part == ORDER {
        Change::Order(json::read(text?).ok()?)
    } else {
        Change::Name(text.filter(|_| part == NAME)?.into())
    };
    Some((set, change))
}

pub fn is_board((key, _): &KeyWrite) -> bool {
    split(key).is_some_and(|(_, part)| part.starts_with(BOARD))
}

/// Applies what can be read, and counts the boards that cannot. No change ever names those.
pub fn apply(sets: &mut Sets, writes: &[KeyWrite]) -> usize {
    let mut unreadable = 0;
    sets.apply(writes.iter().filter_map(|write| {
        let change = decode(write);
        unreadable += usize::from(change.is_none() && is_board(write));
        change
    }));
    unreadable
}

/// The set that this tab had open, else the one that any tab opened last.
pub fn open_set(storage: &dyn Storage, tab: &dyn Storage) -> SetId {
    tab.read(OPEN).or_else(|| storage.read(OPEN)).unwrap_or(FIRST)
}

/// If that fails, a reload merely opens another set.
pub fn note_open_set(storage: &dyn Storage, tab: &dyn Storage, set: SetId) {
    [storage, tab].into_iter().for_each(|it| _ = it.write(OPEN, &set));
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
    /// `stored` is what the database holds, and `sets` what that amounts to.
    pub fn gather(storage: &dyn Storage, stored: &[KeyWrite], sets: &Sets) -> Self {
        let mut intake = format_1::intake(storage, stored, sets.get(FIRST)).unwrap_or_default();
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
