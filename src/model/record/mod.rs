//! A player's record: a set of small entries, each with one rule of merging. Two tabs, an imported
//! file, the server's copy and two devices that are joined all merge through [`Record::merge`].
//! Stars, streaks and bests are worked out from the entries, and are never stored.

mod bundle;
pub mod copy;
mod entry;
pub mod games;
mod results;
mod save;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

pub use bundle::Bundle;
pub use entry::{Choice, Entry, LESSON_DONE, Part, Topic};
pub use save::Save;

/// Bundles by their names.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record(BTreeMap<String, Bundle>);

impl Record {
    pub const EMPTY: &Self = &Self(BTreeMap::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// None if two are about the same thing. Merging many such could keep a server busy for long.
    #[cfg(feature = "ssr")]
    pub fn of_distinct(entries: Vec<Entry>) -> Option<Self> {
        let mut record = Self::default();
        for entry in entries {
            let bundle = record.0.entry(entry.bundle_name()).or_default();
            if bundle.find(&entry).is_some() {
                return None;
            }
            bundle.add(entry);
        }
        Some(record)
    }

    /// Tells whether that changed the record.
    pub fn add(&mut self, entry: Entry) -> bool {
        self.0.entry(entry.bundle_name()).or_default().add(entry)
    }

    /// Gives the entries of `other` that changed the record.
    pub fn merge(&mut self, other: &Self) -> Self {
        let mut news = Self::default();
        for (name, bundle) in other.bundles() {
            news.insert(name, self.merge_bundle(name, bundle));
        }
        news
    }

    /// The same for one bundle, so that a large merge can be made in slices.
    pub fn merge_bundle(&mut self, name: &str, bundle: &Bundle) -> Bundle {
        if bundle.is_empty() {
            return Bundle::default();
        }
        self.0.entry(name.into()).or_default().merge(bundle)
    }

    /// Takes a bundle in the place of any of that name, unless it is empty.
    pub fn insert(&mut self, name: &str, bundle: Bundle) {
        if !bundle.is_empty() {
            self.0.insert(name.into(), bundle);
        }
    }

    pub fn bundle(&self, name: &str) -> Option<&Bundle> {
        self.0.get(name)
    }

    pub fn bundles(&self) -> impl Iterator<Item = (&str, &Bundle)> {
        self.0.iter().map(|(name, bundle)| (name.as_str(), bundle))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().flat_map(Bundle::entries)
    }

    pub fn entries_of(&self, part: Part) -> Box<dyn Iterator<Item = &Entry> + '_> {
        let prefix = part.prefix();
        let from_there = self.0.range(prefix.clone()..);
        let bundles = from_there.take_while(move |(name, _)| name.starts_with(&prefix));
        Box::new(bundles.flat_map(|(_, bundle)| bundle.entries()))
    }

    /// The entry that `like` would merge with.
    fn find(&self, like: &Entry) -> Option<&Entry> {
        self.bundle(&like.bundle_name())?.find(like)
    }

    pub fn choice(&self, topic: Topic, name: &str) -> Option<&Choice> {
        match self.find(&Entry::Choice(Choice { topic, name: name.into(), at: 0, value: None }))? {
            Entry::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// With those that were removed.
    pub fn choices(&self, topic: Topic) -> impl Iterator<Item = &Choice> {
        self.entries_of(Part::Choices(topic)).filter_map(|entry| match entry {
            Entry::Choice(choice) => Some(choice),
            _ => None,
        })
    }
}

impl FromIterator<Entry> for Record {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut record = Self::default();
        for entry in entries {
            record.add(entry);
        }
        record
    }
}
