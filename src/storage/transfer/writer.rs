//! Writes an exported file: an object with a list for each kind of entry, and one of photos.

use serde::Serialize;

use super::FORMAT;
use crate::model::record::{Bundle, Entry};

const LISTS: [&str; 10] = [
    "records",
    "played",
    "pack_levels",
    "games",
    "solves",
    "sprints",
    "ended",
    "help_given",
    "choices",
    "photos",
];

/// The items of each of [`LISTS`] so far, with commas between them.
#[derive(Default)]
pub struct Writer([String; LISTS.len()]);

impl Writer {
    pub fn add(&mut self, bundle: &Bundle) {
        for entry in bundle.entries() {
            match entry {
                Entry::Daily(result) => self.push("records", result),
                Entry::Played(game, played) => self.push("played", &(game, played)),
                Entry::PackLevel(name) => self.push("pack_levels", name),
                Entry::Game(page, save) => self.push("games", &(page, save)),
                Entry::Solve(solve) => self.push("solves", solve),
                Entry::Sprint(best) => self.push("sprints", best),
                Entry::Ended(page, id, at) => self.push("ended", &(page, id, at)),
                Entry::Help(given) => self.push("help_given", given),
                Entry::Choice(choice) => self.push("choices", choice),
            }
        }
    }

    pub fn finish(mut self, photos: &[(String, String)]) -> String {
        photos.iter().for_each(|photo| self.push("photos", photo));
        let mut file = format!("{{\"format\":{FORMAT}");
        for (name, items) in LISTS.iter().zip(&self.0) {
            file.extend([",\"", name, "\":[", items, "]"]);
        }
        file + "}"
    }

    fn push(&mut self, list: &str, item: &impl Serialize) {
        let items = &mut self.0[LISTS.iter().position(|it| *it == list).expect("it is listed")];
        if !items.is_empty() {
            items.push(',');
        }
        *items += &serde_json::to_string(item).expect("an entry is plain data");
    }
}
