//! Entries that are stored together. A key for each of 100,000 games would make every load slow, and
//! one for all of them every write.
//!
//! Stability: as text, a bundle is a line of JSON for each entry.

use std::collections::{BTreeMap, btree_map};

use super::entry::{Entry, Id};
use crate::model::json;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle {
    entries: BTreeMap<Id, Entry>,
    /// Lines that are damaged, or from a later release. They are written back as they are.
    unread: String,
}

impl Bundle {
    pub fn parse(text: &str) -> Self {
        let mut bundle = Self::default();
        for line in text.lines() {
            match json::read(line) {
                Ok(entry) => _ = bundle.add(entry),
                Err(_) => bundle.unread.extend([line, "\n"]),
            }
        }
        bundle
    }

    pub fn text(&self) -> String {
        let mut text = self.unread.clone();
        for entry in self.entries() {
            text.extend([&entry.line(), "\n"]);
        }
        text
    }

    /// The text of a stored bundle, if there is one, with this one merged into it.
    pub fn merged_into(&self, stored: Option<&str>) -> String {
        let Some(stored) = stored else { return self.text() };
        let mut merged = Self::parse(stored);
        merged.merge(self);
        merged.text()
    }

    /// Its lines that could not be read, if there are any.
    pub fn unread(&self) -> Option<String> {
        Some(self.unread.clone()).filter(|lines| !lines.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn entries(&self) -> btree_map::Values<'_, Id, Entry> {
        self.entries.values()
    }

    pub fn into_entries(self) -> impl Iterator<Item = Entry> {
        self.entries.into_values()
    }

    pub(super) fn find(&self, like: &Entry) -> Option<&Entry> {
        self.entries.get(&like.id())
    }

    /// Tells whether that changed the bundle.
    pub(super) fn add(&mut self, entry: Entry) -> bool {
        match self.entries.entry(entry.id()) {
            btree_map::Entry::Vacant(place) => {
                place.insert(entry);
                true
            }
            btree_map::Entry::Occupied(mut held) => held.get_mut().merge(entry),
        }
    }

    /// Gives the entries of `other` that changed the bundle.
    pub(super) fn merge(&mut self, other: &Self) -> Self {
        if self.is_empty() {
            self.entries.clone_from(&other.entries);
            return other.clone();
        }
        let mut news = Self::default();
        for entry in other.entries() {
            if self.add(entry.clone()) {
                news.add(entry.clone());
            }
        }
        news
    }
}
