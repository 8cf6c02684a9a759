//! A race, and how far each racer has come. Times are the server's, in milliseconds since 1970.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::MemberId;

pub const MOST_BOARDS: usize = 10;
/// A board's progress is told in so many steps.
pub const QUARTERS: usize = 4;

/// Stability: `starts_at`, `codes` and `results` are the API's, and the database holds all of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub game: GameKind,
    pub grade: u32,
    pub boards: usize,
    pub starts_at: u64,
    /// It comes sooner once someone has finished.
    pub ends_at: u64,
    /// Members get none until the start.
    pub codes: Vec<String>,
    /// The leader first.
    pub results: Vec<Racer>,
}

/// Stability: `name`, `boards` and `millis` are the API's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub id: MemberId,
    pub name: String,
    /// How many are won, and when the last of those was.
    pub boards: usize,
    pub millis: u64,
    /// Their places among the codes.
    pub won: Vec<usize>,
    /// Of the next board, by the racer's own word. It decides no place.
    pub quarters: usize,
    pub has_given_up: bool,
}

/// What a racer says between finishes. The first such word enters the race.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Names the race.
    pub starts_at: u64,
    pub boards: usize,
    pub quarters: usize,
    pub gives_up: bool,
}

impl Race {
    pub fn racer(&self, member: MemberId) -> Option<&Racer> {
        self.results.iter().find(|racer| racer.id == member)
    }

    pub fn is_done(&self, racer: &Racer) -> bool {
        racer.boards == self.boards || racer.has_given_up
    }

    /// Whether nobody is racing any more. Until it ends, a latecomer may still take it up.
    pub fn is_settled(&self, now: u64) -> bool {
        let has_racers = now >= self.starts_at && !self.results.is_empty();
        now >= self.ends_at || has_racers && self.results.iter().all(|racer| self.is_done(racer))
    }

    pub fn percent_of(&self, racer: &Racer) -> usize {
        100 * (QUARTERS * racer.boards + racer.quarters) / (QUARTERS * self.boards)
    }
}
