//! What the first two releases stored, as entries of the record. Their keys are removed once the
//! database has those entries. A key that cannot be read stays where it is.
//!
//! Stability: all of these keys must open in every later release.

mod designs;
mod play;
mod save_1;
mod saves_2;
mod set_1;

use designs::FirstSet;
pub(super) use saves_2::Saves;

use super::{Database, Storage};
use crate::model::hash::hash;
use crate::model::record::{Choice, Entry, Record, Topic};

/// Any choice made since outranks these, and the later format outranks the earlier.
const CHOSEN_IN_FORMAT_1: u64 = 0;
const CHOSEN_IN_FORMAT_2: u64 = 1;
/// The keys of the small storage begin with this, and those of the database do not.
const SMALL: &str = "unshuffle.";

/// Prefixes of keys. Each has a function that reads a text, given what follows the prefix in its key.
pub type Keys = &'static [(&'static str, fn(&mut Earlier, &str, &str) -> Option<()>)];

pub const ALL_KEYS: &[Keys] = &[play::KEYS, designs::KEYS];
/// A game's page leaves the rest to any other page, and its wasm is smaller for that.
pub const KEYS_OF_PLAY: &[Keys] = &[play::KEYS];

#[derive(Default)]
pub struct Earlier {
    keys: &'static [Keys],
    record: Record,
    saves: Saves,
    first_set: FirstSet,
    /// The keys that were read whole, each with the hash of its text.
    spent_keys: Vec<(String, u64)>,
}

impl Earlier {
    pub fn new(keys: &'static [Keys]) -> Self {
        Self { keys, ..Self::default() }
    }

    /// The keys to read, with their texts.
    pub async fn sources(
        &self,
        storage: &dyn Storage,
        database: &impl Database,
    ) -> Vec<(String, String)> {
        let mut sources = Vec::new();
        for (prefix, _) in self.keys.iter().copied().flatten() {
            if prefix.starts_with(SMALL) {
                let read = |key: String| storage.text(&key).map(|text| (key, text));
                sources.extend(storage.keys(prefix).into_iter().filter_map(read));
                continue;
            }
            for key in database.keys(prefix).await.unwrap_or_default() {
                if let Ok(Some(text)) = database.read(&key).await {
                    sources.push((key, text));
                }
            }
        }
        sources
    }

    pub fn read(&mut self, key: String, text: &str) {
        let mut readers = self.keys.iter().copied().flatten();
        let read = readers.find_map(|(prefix, read)| read(self, key.strip_prefix(prefix)?, text));
        if read.is_some() {
            self.spent_keys.push((key, hash(text)));
        }
    }

    /// All that was read.
    pub fn record(&mut self) -> Record {
        let mut record = std::mem::take(&mut self.record);
        std::mem::take(&mut self.saves).move_to(&mut record);
        for entry in std::mem::take(&mut self.first_set).entries() {
            record.add(entry);
        }
        record
    }

    /// For when the database has the record.
    pub async fn clear_sources(&self, storage: &dyn Storage, database: &impl Database) {
        let mut removals = Vec::new();
        for (key, read) in &self.spent_keys {
            if !key.starts_with(SMALL) {
                removals.push((key.clone(), None));
            } else if storage.text(key).is_some_and(|text| hash(&text) == *read) {
                // Otherwise a tab of the earlier release has written to it since.
                storage.remove(key);
            }
        }
        if !removals.is_empty() {
            // If that fails, the next page merely reads them again.
            database.update(&[], &|_| removals.clone()).await.ok();
        }
    }

    fn add(&mut self, entry: Entry) -> Option<()> {
        self.record.add(entry);
        Some(())
    }

    fn choose(&mut self, topic: Topic, name: &str, at: u64, value: Option<&str>) -> Option<()> {
        self.add(Entry::Choice(Choice {
            topic,
            name: name.into(),
            at,
            value: value.map(String::from),
        }))
    }
}
