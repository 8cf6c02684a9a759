//! A board with its solution, the check of that solution, and what was measured.

pub(crate) mod report;
pub(crate) mod verify;

use crate::formats::code::{self, MAX_MOVES};
use crate::tiles::Picture;
use crate::{Board, CodeError, GameKind, Move, ProofError, Recipe, Report, verify};

/// A starting board and a solution that wins it.
///
/// Every way to get one from outside replays the solution first. It serialises as puzzle JSON.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(
        with = "crate::formats::json::Written",
        description = "A starting board and a solution that wins it."
    )
)]
pub struct Puzzle {
    pub(crate) board: Board,
    pub(crate) solution: Vec<Move>,
    pub(crate) seed: Option<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) recipe: Option<Box<Recipe>>,
    pub(crate) report: Report,
}

/// Why a code or JSON does not open as a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The code cannot be read.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The JSON cannot be read as a puzzle.
    #[error("this is not a puzzle: {0}")]
    Json(String),
    /// The JSON cannot be read as a pack.
    #[error("this is not a pack: {0}")]
    Pack(String),
    /// The `code` in the JSON holds another puzzle than the fields beside it.
    #[error("the code does not agree with the board and solution beside it")]
    CodeDisagrees,
    /// It was read, but its solution does not win.
    #[error(transparent)]
    Proof(#[from] ProofError),
}

impl Puzzle {
    /// Checks `solution` against `board`.
    ///
    /// # Errors
    /// If the solution does not win, or is longer than a code can hold.
    pub fn new(board: Board, solution: Vec<Move>) -> Result<Self, OpenError> {
        if solution.len() > MAX_MOVES {
            return Err(CodeError::TooManyMoves.into());
        }
        verify(&board, &solution)?;
        Ok(Self::built(board, solution))
    }

    /// For generators, whose solutions win by construction.
    pub(crate) fn built(board: Board, solution: Vec<Move>) -> Self {
        Self { board, solution, seed: None, picture: None, recipe: None, report: Report::default() }
    }

    /// Opens a code. No generator runs: the code holds the board and the solution.
    ///
    /// # Errors
    /// If the code is damaged, or its solution does not win.
    pub fn from_code(code: &str) -> Result<Self, OpenError> {
        let puzzle = code::decode(code)?;
        verify(&puzzle.board, &puzzle.solution)?;
        Ok(puzzle)
    }

    /// Opens a code that the caller has verified before and kept, without replaying it again.
    #[doc(hidden)]
    pub fn from_verified_code(code: &str) -> Result<Self, OpenError> {
        Ok(code::decode(code)?)
    }

    /// The puzzle as short URL-safe text. Equal puzzles have equal codes.
    pub fn code(&self) -> String {
        code::encode(self)
    }

    /// The game that it belongs to.
    pub fn game(&self) -> GameKind {
        self.board.game()
    }

    /// The starting board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves that win, not always the fewest.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The seed that it says it came from.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// What its tiles show in place of numbers.
    pub fn picture(&self) -> Option<Picture> {
        self.picture
    }

    /// The same puzzle with another picture, or with none. Only sliding tiles show one.
    #[must_use]
    pub fn with_picture(mut self, picture: Option<Picture>) -> Self {
        self.picture = picture;
        self.recipe.iter_mut().for_each(|recipe| recipe.picture = picture);
        self
    }

    /// The recipe that makes it. Codes do not hold one.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_deref()
    }

    /// What was measured about it.
    pub fn report(&self) -> &Report {
        &self.report
    }
}
