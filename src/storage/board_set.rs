//! The Studio's sets, as choices of the record: one for each board, two for each step that can be
//! undone, and one each for a set's order and its name.
//!
//! Stability: the names and values of these choices.

use serde::Serialize;

use super::{Memory, Storage};
use crate::model::json;
use crate::model::record::{Choice, Topic};
use crate::model::studio::board_set::Change;
use crate::model::studio::sets::{SetId, Sets};

/// Begins every name, before the set's id and a dot.
pub(super) const SET: &str = "set.";
pub(super) const BOARD: &str = "board.";
pub(super) const DROP: &str = "drop.";
const BEFORE: &str = "before.";
pub(super) const ORDER: &str = "order";
pub(super) const NAME: &str = "name";
/// In the small storage, and in a tab's own: the id of the set that was opened last.
const OPEN: &str = "unshuffle.studio.2.open-set";
/// In a tab's own storage, while it makes a batch.
const BATCH: &str = "unshuffle.studio.2.batch";

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a set is plain data")
}

pub fn write(memory: &mut Memory, set: SetId, change: &Change, now: u64) {
    let (part, text) = match change {
        Change::Name(name) => (NAME.into(), Some(name.clone())),
        Change::Board(id, dealt) => (format!("{BOARD}{id}"), dealt.as_ref().map(to_json)),
        Change::Order(ids) => (ORDER.into(), Some(to_json(ids))),
        Change::Drop(stamp, ids) => (format!("{DROP}{stamp}"), ids.as_ref().map(to_json)),
        Change::Before(stamp, before) => (format!("{BEFORE}{stamp}"), before.as_ref().map(to_json)),
    };
    memory.choose(Topic::Set, &format!("{SET}{set}.{part}"), text, now);
}

/// A choice's set, and the part of it that the choice names.
fn split(name: &str) -> Option<(SetId, &str)> {
    let (set, part) = name.strip_prefix(SET)?.split_once('.')?;
    Some((set.parse().ok()?, part))
}

fn decode(choice: &Choice) -> Option<(SetId, Change)> {
    let (set, part) = split(&choice.name)?;
    let text = choice.value.as_deref();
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

pub fn is_board(choice: &Choice) -> bool {
    split(&choice.name).is_some_and(|(_, part)| part.starts_with(BOARD))
}

/// Applies what can be read, and counts the boards that cannot. No change ever names those.
pub fn apply<'a>(sets: &mut Sets, choices: impl Iterator<Item = &'a Choice>) -> usize {
    let mut unreadable = 0;
    sets.apply(choices.filter_map(|choice| {
        let change = decode(choice);
        unreadable += usize::from(change.is_none() && is_board(choice));
        change
    }));
    unreadable
}

/// The set that this tab had open, else the one that any tab opened last.
pub fn open_set(storage: &dyn Storage, tab: &dyn Storage) -> Option<SetId> {
    tab.read(OPEN).or_else(|| storage.read(OPEN))
}

/// If that fails, a reload merely opens another set.
pub fn note_open_set(storage: &dyn Storage, tab: &dyn Storage, set: SetId) {
    [storage, tab].into_iter().for_each(|it| _ = it.write(OPEN, &set));
}

/// Notes whether this tab is making a batch, and tells whether it was.
pub fn note_a_batch(tab: &dyn Storage, is_running: bool) -> bool {
    let was_running = tab.read(BATCH) == Some(true);
    tab.write(BATCH, &is_running).ok();
    was_running
}
