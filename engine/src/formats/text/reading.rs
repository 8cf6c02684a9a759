//! What reading a board gives: the board, and a note for each guess.

use std::fmt;

use super::error::TextError;
use crate::Board;
use crate::formats::MAX_SHOWN;
use crate::tiles::Goal;

pub(super) const WEIGHTY: &str = "may say how the board is to be solved";
/// What has one of these words may say how the board is to be solved.
const WEIGHTY_WORDS: [&str; 5] = ["goal", "target", "exit", "hero", "metric"];

/// A board, and what was guessed in reading it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board as it was read.
    pub board: Board,
    /// Where sliding tiles are to end: as the reader was told, or else as the input says. Give it to the
    /// [`Solver`](crate::Solver).
    pub goal: Goal,
    /// One for each guess, and for each part of the input that was passed over.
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
    /// Whether blocks that were drawn by their kinds have been given letters.
    pub has_new_names: bool,
    pub is_hero_in_doubt: bool,
}

impl Notes {
    pub fn add(&mut self, guess: impl Into<String>) {
        self.said.push(Note { guess: guess.into(), flag: None });
    }

    /// Names a part of the input that is not used, and `what` it was taken for. If it could change the
    /// answer, there is none.
    pub fn pass_over(&mut self, part: &str, what: &str) -> Result<(), TextError> {
        if is_weighty(part) {
            return Err(TextError::left_over(part, WEIGHTY));
        }
        self.add(format!("“{:.MAX_SHOWN$}” was read as {what}", part.trim()));
        Ok(())
    }

    pub fn add_with_flag(&mut self, guess: impl Into<String>, flag: String) {
        self.said.push(Note { guess: guess.into(), flag: Some(flag) });
    }
}

pub(crate) fn is_weighty(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| WEIGHTY_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

/// A line such as `# hero: R` means to be heeded, even in a comment.
pub(super) fn refuse_statements(lines: &[&str]) -> Result<(), TextError> {
    let is_a_statement = |line: &&&str| {
        let subject = line.split_once([':', '=']).filter(|(_, rest)| {
            rest.contains(char::is_alphanumeric) && !rest.starts_with(['>', '/'])
        });
        subject.is_some_and(|(it, _)| is_weighty(it) || it.to_lowercase().contains("red car"))
    };
    let unheeded =
        |line: &&str| Err(TextError::left_over(line.rsplit('#').next().unwrap_or(line), WEIGHTY));
    lines.iter().find(is_a_statement).map_or(Ok(()), unheeded)
}
