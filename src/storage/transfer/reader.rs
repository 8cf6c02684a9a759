//! Reads an exported file of any format. Each item is read by itself, so a damaged one costs no other.

use super::FORMAT;
use super::items::Items;
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::json;
use crate::model::messages::WrongFile;
use crate::model::record::{Entry, Record, Save};
use crate::storage::earlier::Saves;

/// Few enough for a slice, even if each is a game to replay.
const ITEMS_AT_ONCE: usize = 20;

#[derive(Default)]
pub struct File {
    pub record: Record,
    /// Ids, and data.
    pub photos: Vec<(String, String)>,
    pub unreadable: usize,
}

pub struct Reader<'a> {
    items: Items<'a>,
    file: File,
    saves_of_format_2: Saves,
    format: Option<u32>,
    /// Whether it has a list of a record, which no other file of the site has.
    is_a_record: bool,
    fault: Option<WrongFile>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            items: Items::of(text),
            file: File::default(),
            saves_of_format_2: Saves::default(),
            format: None,
            is_a_record: text.contains("\"records\""),
            fault: None,
        }
    }

    /// Tells whether there is more.
    pub fn read_some(&mut self) -> bool {
        for _ in 0..ITEMS_AT_ONCE {
            match self.items.read() {
                Ok(Some((list, item))) => {
                    self.file.unreadable += usize::from(self.read_item(list, item).is_none());
                }
                Ok(None) => return false,
                Err(fault) => self.fault = self.fault.or(Some(fault)),
            }
            if self.fault.is_some() {
                return false;
            }
        }
        true
    }

    pub fn finish(mut self) -> Result<File, WrongFile> {
        match (self.fault, self.format) {
            (Some(WrongFile::Pack), _) => Err(WrongFile::Pack),
            (_, Some(format)) if format > FORMAT => Err(WrongFile::Newer),
            _ if !self.is_a_record => Err(WrongFile::Other),
            (Some(fault), _) => Err(fault),
            (None, None) => Err(WrongFile::Other),
            (None, Some(_)) => {
                self.saves_of_format_2.move_to(&mut self.file.record);
                Ok(self.file)
            }
        }
    }

    fn read_item(&mut self, list: &str, item: &str) -> Option<()> {
        let entry = match list {
            "records" => Entry::Daily(json::read(item).ok()?),
            "played" => json::read(item).ok().map(|(game, played)| Entry::Played(game, played))?,
            "solves" => Entry::Solve(json::read(item).ok()?),
            "sprints" => Entry::Sprint(json::read(item).ok()?),
            "pack_levels" => Entry::PackLevel(json::read(item).ok()?),
            "ended" => json::read(item).ok().map(|(page, id, at)| Entry::Ended(page, id, at))?,
            "help_given" => Entry::Help(json::read(item).ok()?),
            "choices" => Entry::Choice(json::read(item).ok()?),
            "games" => return self.read_game(item),
            _ => return self.read_other(list, item),
        };
        self.file.record.add(entry);
        Some(())
    }

    fn read_game(&mut self, item: &str) -> Option<()> {
        let (page, save): (GamePage, Save) = json::read(item).ok()?;
        if save.id.is_empty() {
            return self.saves_of_format_2.add(page, save);
        }
        let is_sound = puzzle_id(save.open(page)?.play.puzzle()) == save.puzzle;
        is_sound.then(|| _ = self.file.record.add(Entry::Game(page, Box::new(save))))
    }

    fn read_other(&mut self, list: &str, item: &str) -> Option<()> {
        match list {
            "format" => match json::read(item) {
                Ok(format) => self.format = Some(format),
                Err(_) => self.fault = Some(WrongFile::Damaged),
            },
            "photos" => self.file.photos.push(json::read(item).ok()?),
            "help" => {
                let (puzzle, text): (String, String) = json::read(item).ok()?;
                self.saves_of_format_2.add_help(&puzzle, &text);
            }
            "puzzles" | "solution" => self.fault = Some(WrongFile::Pack),
            _ => {}
        }
        Some(())
    }
}
