//! What reading a board gives: the board, and a note for each guess.

use std::fmt;

use crate::Board;

/// A board, and what was guessed in reading it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board as it was read.
    pub board: Board,
    /// One for each guess.
    pub notes: Vec<Note>,
    /// Whether another piece may have been meant as the hero.
    pub is_hero_in_doubt: bool,
}

/// A guess that was made in reading a board. `Display` gives it with its flag.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The guess in words: “X was taken as the hero”.
    pub guess: String,
    /// The command line's flag that chooses otherwise, and what it does: “--hero A chooses A instead”.
    pub flag: Option<String>,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.flag {
            Some(flag) => write!(f, "{}; {flag}", self.guess),
            None => f.write_str(&self.guess),
        }
    }
}

/// The guesses of a reading that is under way.
#[derive(Default)]
pub(crate) struct Notes {
    pub said: Vec<Note>,
    pub is_hero_in_doubt: bool,
}

impl Notes {
    pub fn add(&mut self, guess: impl Into<String>) {
        self.said.push(Note { guess: guess.into(), flag: None });
    }

    pub fn add_with_flag(&mut self, guess: impl Into<String>, flag: String) {
        self.said.push(Note { guess: guess.into(), flag: Some(flag) });
    }
}
