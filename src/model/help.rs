//! The help that a player has had with a puzzle. It belongs to the puzzle for the rest of that day, so
//! no Restart, Undo or second tab takes any of it back. Only bumps belong to their attempt.
//!
//! Each piece of help is a mark, and a day's help is a set that only grows. So what two tabs know
//! merges by union, and noting a mark twice does no harm.

use std::fmt;

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::day::Day;

/// A forged count must not fill the memory.
const MOST_MADE_UP: u32 = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpKind {
    Hint,
    Solution,
    Shuffle,
    /// A press of a piece that could not go.
    Bump,
    /// “Undo to a winnable move”.
    Rewind,
}

impl HelpKind {
    pub const ALL: [Self; 5] =
        [Self::Hint, Self::Solution, Self::Shuffle, Self::Bump, Self::Rewind];

    /// The kinds that leave a mark. Stability: stored marks begin with these letters.
    const MARKED: [(Self, char); 4] =
        [(Self::Hint, 'h'), (Self::Solution, 's'), (Self::Shuffle, 'x'), (Self::Rewind, 'r')];
}

/// Marks in order. As text, each is a space, a letter and eight hex digits, so that joining two
/// texts merges them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Help(Vec<(HelpKind, u32)>);

/// The help with one puzzle on one day. Stability: the record holds this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HelpGiven {
    pub game: GameKind,
    /// As `puzzle_id` gives it.
    pub puzzle: String,
    pub day: Day,
    pub marks: Help,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HelpCount {
    pub hints: u32,
    pub solutions: u32,
    pub shuffles: u32,
    pub bumps: u32,
    pub rewinds: u32,
}

impl Help {
    /// Passes over words that are no marks.
    pub fn parse(text: &str) -> Self {
        let mut marks = Vec::new();
        for word in text.split(' ') {
            for (kind, letter) in HelpKind::MARKED {
                let digits = word.strip_prefix(letter).filter(|digits| digits.len() == 8);
                marks.extend(digits.and_then(|it| Some((kind, u32::from_str_radix(it, 16).ok()?))));
            }
        }
        Self::of(marks)
    }

    fn of(mut marks: Vec<(HelpKind, u32)>) -> Self {
        marks.sort_unstable();
        marks.dedup();
        Self(marks)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, kind: HelpKind, mark: u32) {
        if let Err(place) = self.0.binary_search(&(kind, mark)) {
            self.0.insert(place, (kind, mark));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        *self = Self::of([&self.0[..], &other.0].concat());
    }

    /// Makes marks up for help that is known only by its count, as in the earlier formats.
    pub fn raise_to(&mut self, least: HelpCount) {
        for (kind, _) in HelpKind::MARKED {
            let mut mark = 0;
            while self.count_of(kind) < least.of(kind).min(MOST_MADE_UP) {
                self.add(kind, mark);
                mark += 1;
            }
        }
    }

    pub fn count_of(&self, kind: HelpKind) -> u32 {
        self.0.iter().filter(|(other, _)| *other == kind).count() as u32
    }

    pub fn count(&self) -> HelpCount {
        let [hints, solutions, shuffles, bumps, rewinds] =
            HelpKind::ALL.map(|it| self.count_of(it));
        HelpCount { hints, solutions, shuffles, bumps, rewinds }
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (kind, letter) in HelpKind::MARKED {
            for (_, mark) in self.0.iter().filter(|(other, _)| *other == kind) {
                write!(f, " {letter}{mark:08x}")?;
            }
        }
        Ok(())
    }
}

impl From<String> for Help {
    fn from(text: String) -> Self {
        Self::parse(&text)
    }
}

impl From<Help> for String {
    fn from(help: Help) -> Self {
        help.to_string()
    }
}

impl HelpCount {
    pub fn of(self, kind: HelpKind) -> u32 {
        match kind {
            HelpKind::Hint => self.hints,
            HelpKind::Solution => self.solutions,
            HelpKind::Shuffle => self.shuffles,
            HelpKind::Bump => self.bumps,
            HelpKind::Rewind => self.rewinds,
        }
    }

    /// What the solver told. Results and challenges have one figure for all of it.
    pub fn advice(self) -> u32 {
        self.hints.saturating_add(self.solutions).saturating_add(self.rewinds)
    }

    pub fn total(self) -> u32 {
        self.advice().saturating_add(self.shuffles).saturating_add(self.bumps)
    }
}
