//! Logs: a line of JSON for each thing that was begun. Lines share an entry with those of the same
//! few weeks, so that years of play leave few keys, and each write stays short.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{NotStored, Storage};
use crate::model::json;

/// An entry spans 2³¹ milliseconds, which is about 25 days. Stability: keys follow from this.
const SPAN_BITS: u32 = 31;

pub(super) trait Line: Serialize + DeserializeOwned {
    /// Milliseconds since 1970, which tell it from the log's other lines.
    fn begun_at(&self) -> u64;
    /// Whether it should replace another line about the same thing.
    fn replaces(&self, other: &Self) -> bool;
}

/// In no order.
pub(super) fn read<T: Line>(storage: &dyn Storage, prefix: &str) -> Vec<T> {
    let mut log = Vec::new();
    for text in storage.keys(prefix).iter().filter_map(|key| storage.text(key)) {
        log.extend(text.lines().filter_map(|line| json::read::<T>(line).ok()));
    }
    log
}

/// Adds a line, or puts it in the place of a worse one about the same thing. Other lines stay as
/// they are, whether or not they can be read.
pub(super) fn note<T: Line>(storage: &dyn Storage, prefix: &str, new: &T) -> Result<(), NotStored> {
    let key = format!("{prefix}{}", new.begun_at() >> SPAN_BITS);
    let mut text = String::new();
    for line in storage.text(&key).unwrap_or_default().lines() {
        match json::read::<T>(line).ok().filter(|old| old.begun_at() == new.begun_at()) {
            Some(old) if new.replaces(&old) => {}
            Some(_) => return Ok(()),
            None => text.extend([line, "\n"]),
        }
    }
    text += &serde_json::to_string(new).map_err(|_| NotStored)?;
    storage.set_text(&key, &text)
}
