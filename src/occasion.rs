//! Why a puzzle is being played, where that gives it an address of its own.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Play, Puzzle};

use crate::daily::Day;
use crate::words::{clock_reading, counted};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Level(Level),
    Daily(Day),
    Challenge(Run),
}

/// A puzzle of a stored pack.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub pack: String,
    pub name: String,
    /// From 1.
    pub number: usize,
    pub count: usize,
}

impl Level {
    pub fn path_of(&self, number: usize) -> String {
        format!("/pack/{}/{number}", self.pack)
    }
}

/// A won game. A replay proves its steps; the other figures are the player's word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub steps: String,
    pub seconds: u32,
    pub hints: u32,
    pub bumps: u32,
}

impl Run {
    pub fn parse(steps: &str, figures: &str) -> Option<Self> {
        let figures: Option<Vec<_>> = figures.split('-').map(|it| it.parse().ok()).collect();
        let [seconds, hints, bumps] = figures?[..] else { return None };
        Some(Self { steps: steps.into(), seconds, hints, bumps })
    }

    /// What the replay of `won` proves, with no spoiler.
    pub fn proved(won: &Play) -> String {
        match won.board().moves_left() {
            None => format!("solved in {}", counted(won.count(), "move")),
            Some(_) if won.board().pairs_on_offer().is_none() => "cleared".into(),
            Some(_) => format!("cleared with {}", counted(won.redeals(), "shuffle")),
        }
    }

    pub fn reported(&self, won: &Play) -> String {
        let time = (self.seconds > 0).then(|| format!("time {}", clock_reading(self.seconds)));
        let bumps = won.board().moves_left().map(|_| counted(self.bumps as usize, "bump"));
        let parts = [time, bumps, Some(counted(self.hints as usize, "hint"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Occasion {
    pub fn path(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::Level(level) => level.path_of(level.number),
            Self::Daily(day) => format!("/daily/{day}/{}", puzzle.game()),
            Self::Challenge(Run { steps, seconds, hints, bumps }) => {
                format!("/challenge/{}/{steps}/{seconds}-{hints}-{bumps}", puzzle.code())
            }
        }
    }

    /// Short enough to stand under a game's name.
    pub fn label(&self) -> String {
        match self {
            Self::Level(Level { number, count, .. }) => format!(" Level {number} of {count}"),
            Self::Daily(day) => format!(" Daily {day}"),
            Self::Challenge(_) => " Challenge".into(),
        }
    }

    pub fn heading(&self) -> String {
        match self {
            Self::Level(Level { name, number, count, .. }) => {
                format!("{name}: level {number} of {count}")
            }
            Self::Daily(day) => format!("Daily for {}", day.words()),
            Self::Challenge(_) => "A challenge".into(),
        }
    }
}
