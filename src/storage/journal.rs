//! A tab's entries that the database has not confirmed, in the small storage. That is written at once,
//! so it holds the last move of a page that is closing. The next page takes them in.
//!
//! Stability: a journal is a line of JSON for each entry.

use super::{NotStored, Storage};
use crate::model::json;
use crate::model::record::Record;

/// Before a tab's number.
const PREFIX: &str = "unshuffle.journal.1.";

pub fn write(storage: &dyn Storage, tab: u32, unstored: &Record) -> Result<(), NotStored> {
    let key = format!("{PREFIX}{tab}");
    if unstored.is_empty() {
        storage.remove(&key);
        return Ok(());
    }
    storage.set_text(&key, &unstored.bundles().map(|(_, it)| it.text()).collect::<String>())
}

/// The journals of other tabs, be those closed or not.
#[derive(Default)]
pub struct LeftOver {
    pub record: Record,
    /// Keys, with the texts that were read.
    sources: Vec<(String, String)>,
}

impl LeftOver {
    pub fn gather(storage: &dyn Storage) -> Self {
        let mut left = Self::default();
        for key in storage.keys(PREFIX) {
            let text = storage.text(&key).unwrap_or_default();
            let mut is_whole = true;
            for line in text.lines() {
                match json::read(line) {
                    Ok(entry) => _ = left.record.add(entry),
                    Err(_) => is_whole = false,
                }
            }
            if is_whole {
                left.sources.push((key, text));
            }
        }
        left
    }

    /// For when their entries are kept elsewhere. One that its tab has written since stays.
    pub fn clear_sources(&self, storage: &dyn Storage) {
        for (key, text) in &self.sources {
            if storage.text(key).as_ref() == Some(text) {
                storage.remove(key);
            }
        }
    }
}
