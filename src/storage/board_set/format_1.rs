//! The set of format 1, which was one entry of the small storage. It moves to the database.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{BOARD, Intake, KeyWrite, PREFIX, encode};
use crate::model::hash::hash;
use crate::model::json;
use crate::model::studio::board_set::{BoardSet, Change};
use crate::model::studio::sets::FIRST;
use crate::storage::Storage;

const KEY: &str = "unshuffle.studio.1.set";
/// In the database: the hash of the set's text, where the second release took it in and left it in
/// place. Boards that were dropped since must not come back.
const TAKEN_IN: &str = "studio.2.taken-in";
/// Sorts before the stamp of anything added or dropped since.
const STAMP: &str = "0000000000000";

/// Boards stay JSON, so that one which cannot be read costs no other, and is carried along.
#[derive(Deserialize)]
struct Set<'a> {
    name: String,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
    /// The last drops, each with the places that its boards had.
    #[serde(borrow, default)]
    dropped: Vec<Vec<(usize, &'a RawValue)>>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    id: u32,
    #[serde(borrow)]
    dealt: &'a RawValue,
}

/// An id that is the same each time, and the board's JSON.
fn board(raw: &RawValue) -> (String, &str) {
    let entry = json::read(raw.get()).unwrap_or(Entry { id: 0, dealt: raw });
    (format!("{STAMP}-{:010}-{:016x}", entry.id, hash(entry.dealt.get())), entry.dealt.get())
}

pub fn intake(storage: &dyn Storage, stored: &[KeyWrite], set: &BoardSet) -> Option<Intake> {
    let text = storage.text(KEY)?;
    let taken_in = (TAKEN_IN.to_owned(), Some(format!("{:016x}", hash(&text))));
    let spent_keys = vec![KEY.into()];
    if stored.contains(&taken_in) {
        return Some(Intake { writes: Vec::new(), spent_keys });
    }
    let old: Set = json::read(&text).ok()?;
    let known: HashSet<_> = stored
        .iter()
        .filter_map(|(key, _)| key.strip_prefix(PREFIX)?.strip_prefix(BOARD))
        .collect();
    let is_new = |(id, _): &(String, &str)| !known.contains(&**id);

    let mut boards: Vec<_> = old.entries.into_iter().map(board).filter(is_new).collect();
    let mut changes = Vec::new();
    for (number, drop) in old.dropped.into_iter().enumerate().rev() {
        let mut ids = Vec::new();
        for (place, json) in drop {
            if let Some(dropped) = Some(board(json)).filter(is_new) {
                ids.push(dropped.0.clone());
                boards.insert(place.min(boards.len()), dropped);
            }
        }
        if let Some(first) = ids.first() {
            changes.push(Change::Drop(format!("{STAMP}-{number:03}-{first}"), Some(ids)));
        }
    }
    changes.push(set.append_order(boards.iter().map(|(id, _)| id.clone()).collect()));
    if set.name().is_empty() {
        changes.push(Change::Name(old.name));
    }
    let boards =
        boards.into_iter().map(|(id, json)| (format!("{PREFIX}{BOARD}{id}"), Some(json.into())));
    let writes = boards.chain(changes.iter().map(|it| encode(FIRST, it))).collect();
    Some(Intake { writes, spent_keys })
}
