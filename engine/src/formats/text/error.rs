//! Why text or JSON is not a board.

use crate::formats::MAX_SHOWN;
use crate::{GameKind, blocks, tiles};

/// Far more than any board needs; it only bounds the work on a wrong file.
pub(super) const MAX_BYTES: usize = 4 << 20;
/// The rows that vote on a board's width: more than any typed board has.
const VOTING_ROWS: usize = 16;

/// Why text or JSON is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There is nothing but white space.
    #[error("there is no board here")]
    Empty,
    /// It is far longer than any board.
    #[error("one board has at most {} MB of text", MAX_BYTES >> 20)]
    TooLong,
    /// Something stands where it cannot.
    #[error("“{found}” is not {expected}")]
    Unexpected {
        /// What was found.
        found: String,
        /// What may stand there, in words.
        expected: &'static str,
    },
    /// This many cells in one run do not make a square.
    #[error("{0} cells do not make a square; part the rows with / or line breaks")]
    NotSquare(usize),
    /// A row is longer or shorter than most.
    #[error("row {row} has {found} cells where the others have {expected}")]
    Ragged {
        /// The row, counted from 1 as lines are.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells of most rows.
        expected: usize,
    },
    /// The rows do not have the size that stands before them.
    #[error("the size says {}×{} (width by height), but the rows make {}×{}", stated.0, stated.1, found.0, found.1)]
    SizeDisagrees {
        /// Width and height as stated.
        stated: (usize, usize),
        /// Width and height of the rows.
        found: (usize, usize),
    },
    /// The game has no text form.
    #[error("boards of {0} are written as JSON")]
    OnlyJson(GameKind),
    /// The JSON is not a valid board.
    #[error("this JSON is not a board: {0}")]
    Json(String),
    /// The tiles are not a valid board.
    #[error(transparent)]
    Tiles(#[from] tiles::BoardError),
    /// The blocks are not a valid board.
    #[error(transparent)]
    Blocks(#[from] blocks::BoardError),
    /// One board was asked for, and the text holds this many.
    #[error("there are {0} boards here; give one at a time")]
    Several(usize),
    /// Every tile is there, and a cell is missing.
    #[error("the blank is left out; write 0 where it is")]
    NoBlank,
    /// The board is in a form, named in words, that does not say enough.
    #[error("{0}")]
    Form(&'static str),
    /// A part of the input was not understood, and the answer may depend on it.
    #[error("“{found}” was not understood, and it {why}; mend it, or take it out")]
    LeftOver {
        /// That part.
        found: String,
        /// What it may mean, in words.
        why: &'static str,
    },
    /// A code or a link does not give a board of this game.
    #[error("{0}")]
    Code(String),
    /// A choice of the [`Reader`](crate::Reader) does not suit the board.
    #[error("{0}")]
    Choice(String),
}

impl TextError {
    pub(crate) fn unexpected(found: &str, expected: &'static str) -> Self {
        Self::Unexpected { found: found.chars().take(MAX_SHOWN).collect(), expected }
    }

    pub(crate) fn left_over(found: &str, why: &'static str) -> Self {
        Self::LeftOver { found: found.trim().chars().take(MAX_SHOWN).collect(), why }
    }

    /// The side of a square board that is written in one run.
    pub(crate) fn square_side(cells: usize) -> Result<usize, Self> {
        Some(cells.isqrt()).filter(|side| side * side == cells).ok_or(Self::NotSquare(cells))
    }

    /// The length that all rows share, or the first row that differs from most.
    pub(crate) fn common_width(rows: impl Iterator<Item = usize> + Clone) -> Result<usize, Self> {
        let sample: Vec<_> = rows.clone().take(VOTING_ROWS).collect();
        let votes = |length: &&usize| sample.iter().filter(|other| other == length).count();
        let expected = *sample.iter().rev().max_by_key(votes).ok_or(Self::Empty)?;
        match rows.zip(1..).find(|&(found, _)| found != expected) {
            Some((found, row)) => Err(Self::Ragged { row, found, expected }),
            None => Ok(expected),
        }
    }
}
