//! What the first two releases stored, as entries of the record. Their keys are removed once the
//! database has those entries. A key that cannot be read stays where it is.
//!
//! Stability: all of these keys must open in every later release.

mod save_1;
mod saves_2;
mod set_1;

use std::collections::BTreeMap;

pub(super) use saves_2::Saves;

use super::board_set::{BOARD, SET};
use super::{Database, Storage};
use crate::browser::database::KeyWrite;
use crate::model::games::GamePage;
use crate::model::hash::hash;
use crate::model::json;
use crate::model::record::{Choice, Entry, Record, Topic};

/// Any choice made since outranks these. Of two, the later format's or the later write's stands.
const CHOSEN_IN_FORMAT_1: u64 = 0;
const CHOSEN_IN_FORMAT_2: u64 = 1;
const LEFT_OVER_IN_FORMAT_2: u64 = 2;

const SET_1: &str = "unshuffle.studio.1.set";
/// The keys of the first set begin with this, and so do those of the others.
const SETS_2: &str = "studio.2.";
const LAYOUTS_1: &str = "layout.1.";

/// Reads a text, given what follows the prefix in its key.
type Reader = fn(&mut Earlier, &str, &str) -> Option<()>;

/// Those of the database come first, since a set of format 1 depends on them.
const IN_THE_DATABASE: [(&str, Reader); 2] = [
    (LAYOUTS_1, |it, name, text| it.choose(Topic::Layout, name, CHOSEN_IN_FORMAT_2, Some(text))),
    (SETS_2, |it, name, text| it.choose(Topic::Set, name, CHOSEN_IN_FORMAT_2, Some(text))),
];

const IN_THE_SMALL_STORAGE: [(&str, Reader); 11] = [
    ("unshuffle.game.", |it, _, text| {
        let (page, save) = save_1::read(text)?;
        it.saves.add(page, save)
    }),
    ("unshuffle.attempt.2.", |it, name, text| {
        let page = GamePage::all().find(|page| name.split('.').next() == Some(page.name()))?;
        it.saves.add(page, json::read(text).ok()?)
    }),
    ("unshuffle.help.1.", |it, puzzle, text| {
        it.saves.add_help(puzzle, text);
        Some(())
    }),
    ("unshuffle.played.1.", |it, name, text| {
        let game = name.split('.').next()?.parse().ok()?;
        it.add_lines(text, &|line| Some(Entry::Played(game, json::read(line).ok()?)))
    }),
    ("unshuffle.solves.1.", |it, _, text| {
        it.add_lines(text, &|line| json::read(line).ok().map(Entry::Solve))
    }),
    ("unshuffle.record.1.", |it, _, text| it.add(Entry::Daily(json::read(text).ok()?))),
    ("unshuffle.level.1.", |it, name, _| it.add(Entry::PackLevel(name.into()))),
    ("unshuffle.settings.1", Earlier::read_settings_1),
    ("unshuffle.setting.2.", |it, name, text| {
        it.choose(Topic::Setting, name, CHOSEN_IN_FORMAT_2, Some(text))
    }),
    (SET_1, Earlier::read_set_1),
    ("unshuffle.studio.2.left-over.", Earlier::read_left_over),
];

#[derive(Default)]
pub struct Earlier {
    record: Record,
    saves: Saves,
    /// The choices of the Studio's first set, which had no id.
    first_set: Vec<Choice>,
    /// The hash of the set of format 1, if the second release has taken that in.
    taken_in: Option<String>,
    /// The keys that were read whole, each with the hash of its text.
    spent_keys: Vec<(String, u64)>,
}

impl Earlier {
    /// The keys to read, with their texts.
    pub async fn sources(storage: &dyn Storage, database: &impl Database) -> Vec<(String, String)> {
        let mut sources = Vec::new();
        for (prefix, _) in IN_THE_DATABASE {
            for key in database.keys(prefix).await.unwrap_or_default() {
                if let Ok(Some(text)) = database.read(&key).await {
                    sources.push((key, text));
                }
            }
        }
        for key in storage.keys("unshuffle.") {
            if IN_THE_SMALL_STORAGE.iter().any(|(prefix, _)| key.starts_with(prefix)) {
                sources.extend(storage.text(&key).map(|text| (key, text)));
            }
        }
        sources
    }

    pub fn read(&mut self, key: String, text: &str) {
        let mut readers = IN_THE_DATABASE.iter().chain(&IN_THE_SMALL_STORAGE);
        let read = readers.find_map(|(prefix, read)| read(self, key.strip_prefix(prefix)?, text));
        if read.is_some() {
            self.spent_keys.push((key, hash(text)));
        }
    }

    /// All that was read.
    pub fn record(&mut self) -> Record {
        let mut record = std::mem::take(&mut self.record);
        std::mem::take(&mut self.saves).move_to(&mut record);
        // Two devices' first sets must stay apart. The id is below that of any set begun later.
        let boards =
            self.first_set.iter().map(|it| it.name.as_str()).filter(|it| it.starts_with(BOARD));
        let id = 1 + hash(boards.min().unwrap_or_default()) % 1_000_000_000_000;
        for choice in self.first_set.drain(..) {
            record.add(Entry::Choice(Choice {
                name: format!("{SET}{id}.{}", choice.name),
                ..choice
            }));
        }
        record
    }

    /// For when the database has the record.
    pub async fn clear_sources(&self, storage: &dyn Storage, database: &impl Database) {
        let mut removals = Vec::new();
        for (key, read) in &self.spent_keys {
            match IN_THE_DATABASE.iter().any(|(prefix, _)| key.starts_with(prefix)) {
                true => removals.push((key.clone(), None)),
                // A tab of the earlier release may have written to it since.
                false if storage.text(key).is_some_and(|text| hash(&text) != *read) => {}
                false => storage.remove(key),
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
        let choice = Choice { topic, name: name.into(), at, value: value.map(String::from) };
        match topic {
            Topic::Set if name == "taken-in" => self.taken_in = choice.value,
            Topic::Set if !name.starts_with(SET) => self.first_set.push(choice),
            _ => return self.add(Entry::Choice(choice)),
        }
        Some(())
    }

    /// A damaged line costs no other, and keeps its key in place.
    fn add_lines(&mut self, text: &str, read: &dyn Fn(&str) -> Option<Entry>) -> Option<()> {
        let mut is_whole = true;
        for line in text.lines() {
            is_whole &= read(line).and_then(|entry| self.add(entry)).is_some();
        }
        is_whole.then_some(())
    }

    fn read_settings_1(&mut self, _: &str, text: &str) -> Option<()> {
        for (name, is_on) in json::read::<BTreeMap<String, bool>>(text).ok()? {
            self.choose(Topic::Setting, &name, CHOSEN_IN_FORMAT_1, Some(&is_on.to_string()));
        }
        Some(())
    }

    fn read_set_1(&mut self, _: &str, text: &str) -> Option<()> {
        // The second release took the set in, noted its hash, and left it in place. Boards that were
        // dropped since must not come back.
        if self.taken_in != Some(format!("{:016x}", hash(text))) {
            for (name, value) in set_1::read(text)? {
                self.choose(Topic::Set, &name, CHOSEN_IN_FORMAT_1, Some(&value));
            }
        }
        Some(())
    }

    /// Writes to the Studio's sets that a closing tab left for the next one. Its key ends in its stamp.
    fn read_left_over(&mut self, stamp: &str, text: &str) -> Option<()> {
        let at = stamp.split('-').next()?.parse().unwrap_or(LEFT_OVER_IN_FORMAT_2);
        for (key, value) in json::read::<Vec<KeyWrite>>(text).ok()? {
            self.choose(Topic::Set, key.strip_prefix(SETS_2)?, at, value.as_deref());
        }
        Some(())
    }
}
