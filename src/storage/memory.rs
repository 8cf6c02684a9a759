//! What one tab knows of the record.

use crate::model::record::{Choice, Entry, Record, Topic};

#[derive(Clone, Default)]
pub struct Memory {
    pub record: Record,
    /// The entries that the database has not confirmed.
    pub(super) unstored: Record,
}

impl Memory {
    pub fn keep(&mut self, entry: Entry) {
        if self.record.add(entry.clone()) {
            self.unstored.add(entry);
        }
    }

    /// Sets something, or with no value removes it.
    pub fn choose(&mut self, topic: Topic, name: &str, value: Option<String>, now: u64) {
        // It must replace what the player saw, even if that came from a clock which runs ahead.
        let earlier = self.record.choice(topic, name);
        let at = now.max(earlier.map_or(0, |it| it.at.saturating_add(1)));
        self.keep(Entry::Choice(Choice { topic, name: name.into(), at, value }));
    }
}
