//! The player's best result for each daily puzzle, kept in the browser.
//!
//! Stability: records and their file, format 1, must open in every later release.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use crate::browser::storage;
use crate::daily::Day;
use crate::words::{clock_reading, counted};

/// Each record has a key of its own, so that two tabs cannot lose each other's.
const PREFIX: &str = "unshuffle.record.1.";
const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub day: Day,
    pub game: GameKind,
    pub moves: u32,
    /// None where every solution has the same length.
    pub par: Option<u32>,
    /// 0 with the timer off.
    pub seconds: u32,
    pub hints: u32,
    pub bumps: u32,
    pub shuffles: u32,
    /// Only such a win counts toward a streak.
    pub on_the_day: bool,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    records: Vec<serde_json::Value>,
}

impl Record {
    pub fn stars(&self) -> usize {
        let slips = self.hints.saturating_add(self.bumps).saturating_add(self.shuffles);
        match self.par {
            Some(par) if self.moves <= par && slips == 0 => 3,
            Some(par) if self.moves <= par.saturating_add(par / 2) && slips <= 3 => 2,
            None if slips == 0 => 3,
            None if slips <= 3 => 2,
            _ => 1,
        }
    }

    pub fn star_marks(&self) -> String {
        "★".repeat(self.stars()) + &"☆".repeat(3 - self.stars())
    }

    pub fn words(&self) -> String {
        match self.par {
            Some(par) => format!("{}, par {par}", counted(self.moves as usize, "move")),
            None if self.seconds == 0 => counted(self.bumps as usize, "bump"),
            None => {
                format!("{}, {}", clock_reading(self.seconds), counted(self.bumps as usize, "bump"))
            }
        }
    }

    /// Stores it, unless a better one is there. False if the storage refuses.
    pub fn keep(self) -> bool {
        let key = format!("{PREFIX}{}.{}", self.day, self.game);
        let old: Self = storage::read(&key).unwrap_or_else(|| self.clone());
        let on_the_day = old.on_the_day || self.on_the_day;
        let best = std::cmp::min_by_key(old, self, |it| {
            (3 - it.stars(), it.moves, it.seconds == 0, it.seconds)
        });
        storage::write(&key, &Self { on_the_day, ..best })
    }

    pub fn all() -> Vec<Self> {
        storage::keys(PREFIX).iter().filter_map(|key| storage::read(key)).collect()
    }
}

/// The days in a row with a win, up to today or yesterday; and the most there have been.
pub fn streaks(records: &[Record], today: Day) -> (usize, usize) {
    let mut days: Vec<_> = records.iter().filter(|it| it.on_the_day).map(|it| it.day).collect();
    days.sort_unstable();
    days.dedup();
    let runs = days.chunk_by(|day, next| day.plus(1) == *next);
    let current = runs.clone().find(|run| run.contains(&today) || run.contains(&today.plus(-1)));
    (current.map_or(0, <[_]>::len), runs.map(<[_]>::len).max().unwrap_or(0))
}

pub fn export() -> String {
    let records = Record::all().iter().filter_map(|it| serde_json::to_value(it).ok()).collect();
    serde_json::to_string(&File { format: FORMAT, records }).unwrap_or_default()
}

/// Merges a file into what is here, and says how that went.
pub fn import(text: &str) -> Result<String, String> {
    let file: File = serde_json::from_str(text)
        .map_err(|error| format!("this is not a file of results: {error}"))?;
    if file.format != FORMAT {
        return Err(format!(
            "the file has format {}, and this release reads format {FORMAT}",
            file.format
        ));
    }
    let read =
        file.records.iter().filter_map(|it| serde_json::from_str::<Record>(&it.to_string()).ok());
    let kept = read.filter(|record| record.clone().keep()).count();
    match file.records.len() - kept {
        0 => Ok(format!("Imported {}.", counted(kept, "result"))),
        lost => {
            Err(format!("imported {}; {lost} could not be read or stored", counted(kept, "result")))
        }
    }
}
