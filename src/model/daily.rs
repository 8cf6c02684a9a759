//! The result of a daily puzzle: its stars, and the streaks that results make.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::day::Day;
use super::help::HelpCount;
use super::score::Score;

/// Stability: this is format 1 of a stored or exported result.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub game: GameKind,
    pub moves: u32,
    /// None where every solution has the same length.
    pub par: Option<u32>,
    /// 0 if it is not known.
    pub seconds: u32,
    /// With the solutions and the rewinds among them.
    pub hints: u32,
    #[serde(default)]
    pub solutions: u32,
    #[serde(default)]
    pub rewinds: u32,
    pub bumps: u32,
    pub shuffles: u32,
    /// Only such a win counts toward a streak.
    pub on_the_day: bool,
}

impl DailyResult {
    pub fn help(&self) -> HelpCount {
        let Self { hints, solutions, rewinds, bumps, shuffles, .. } = *self;
        let hints = hints.saturating_sub(solutions).saturating_sub(rewinds);
        HelpCount { hints, solutions, shuffles, bumps, rewinds }
    }

    pub fn score(&self) -> Score {
        let Self { moves, par, seconds, .. } = *self;
        Score { moves, par, seconds, help: self.help().total() }
    }

    pub fn stars(&self) -> usize {
        self.score().stars()
    }
}

/// Days in a row with a win.
#[derive(Debug, PartialEq)]
pub struct Streaks {
    /// Up to today or yesterday.
    pub current: usize,
    pub best: usize,
}

pub fn streaks(dailies: &[DailyResult], today: Day) -> Streaks {
    // Kept in order as it grows, which spares the page the code of a sort.
    let mut days: Vec<Day> = Vec::new();
    for result in dailies.iter().filter(|result| result.on_the_day) {
        if let Err(place) = days.binary_search(&result.day) {
            days.insert(place, result.day);
        }
    }
    let runs = days.chunk_by(|day, next| day.plus(1) == *next);
    let current = runs.clone().find(|run| run.contains(&today) || run.contains(&today.plus(-1)));
    Streaks {
        current: current.map_or(0, <[_]>::len),
        best: runs.map(<[_]>::len).max().unwrap_or(0),
    }
}
