//! The Studio's set of format 1, which was one entry of the small storage.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::model::hash::hash;
use crate::model::json;
use crate::storage::board_set::{BOARD, DROP, NAME, ORDER};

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

/// The names and values of the choices that make it the first set.
pub fn read(text: &str) -> Option<Vec<(String, String)>> {
    let old: Set = json::read(text).ok()?;
    let mut boards: Vec<_> = old.entries.into_iter().map(board).collect();
    let mut choices = vec![(NAME.to_owned(), old.name)];
    for (number, drop) in old.dropped.into_iter().enumerate().rev() {
        let mut ids = Vec::new();
        for (place, json) in drop {
            let dropped = board(json);
            ids.push(dropped.0.clone());
            boards.insert(place.min(boards.len()), dropped);
        }
        if let Some(first) = ids.first() {
            let name = format!("{DROP}{STAMP}-{number:03}-{first}");
            choices.push((name, serde_json::to_string(&ids).ok()?));
        }
    }
    let order: Vec<String> = boards.iter().map(|(id, _)| id.clone()).collect();
    choices.push((ORDER.into(), serde_json::to_string(&order).ok()?));
    choices.extend(boards.into_iter().map(|(id, json)| (format!("{BOARD}{id}"), json.into())));
    Some(choices)
}
