//! The messages between the page and its Web Worker, and the worker's side of them.
//!
//! The page uses only the types, so no generator or solver is linked into it.

use std::error::Error;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::WrongParity;
use unshuffle_engine::{
    Board, GameKind, Outcome, Play, Progress, Puzzle, Recipe, Report, Solver, generate_with,
};

/// A few seconds of search: a player is waiting.
const TILES_BUDGET: u64 = 40_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Generate(Recipe),
    /// Solves the position after `steps` in the puzzle of `code`.
    Solve {
        code: String,
        steps: String,
    },
    /// Reads a typed board, and solves it.
    Read {
        game: GameKind,
        text: String,
    },
}

/// Any number of `Progress` replies, then exactly one of another kind.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(Progress),
    Dealt(Dealt),
    Mendable(Mend),
    Failed(String),
}

impl Reply {
    /// Why this reply holds no puzzle.
    pub fn failure(&self) -> &str {
        match self {
            Self::Mendable(Mend { reason, .. }) | Self::Failed(reason) => reason,
            Self::Progress(_) | Self::Dealt(_) => "",
        }
    }
}

/// An unsolvable board that a small change would make solvable.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Mend {
    pub reason: String,
    /// Names the change.
    pub label: String,
    /// The changed board, as text.
    pub board: String,
}

/// What a page needs of a new puzzle. Puzzle JSON can be read as this.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dealt {
    pub code: String,
    pub report: Report,
}

impl From<&Puzzle> for Dealt {
    fn from(puzzle: &Puzzle) -> Self {
        Self { code: puzzle.code(), report: puzzle.report().clone() }
    }
}

/// Does a job, telling `reply` of its progress and then of its result.
pub fn work(job: Job, reply: &dyn Fn(Reply)) {
    let tell = |progress| {
        reply(Reply::Progress(progress));
        ControlFlow::Continue(())
    };
    reply(result(job, &tell).unwrap_or_else(|error| Reply::Failed(error.to_string())));
}

fn result(job: Job, tell: &dyn Fn(Progress) -> ControlFlow<()>) -> Result<Reply, Box<dyn Error>> {
    let board = match job {
        Job::Generate(recipe) => {
            return Ok(Reply::Dealt(Dealt::from(&generate_with(&recipe, tell)?)));
        }
        Job::Solve { code, steps } => {
            Play::restore(Puzzle::from_code(&code)?, &steps)?.board().clone()
        }
        Job::Read { game, text } => match Board::parse(game, &text)? {
            board if board.is_won() => return Err("this board is solved already".into()),
            board => board,
        },
    };
    let mut solver = Solver::default();
    solver.budget = matches!(board, Board::Tiles(_)).then_some(TILES_BUDGET);
    let answer = solver.solve_with(&board, tell)?;
    if let Some(puzzle) = answer.puzzle() {
        return Ok(Reply::Dealt(Dealt::from(&puzzle)));
    }
    let verdict = match answer.status {
        Outcome::Unsolvable => "this board cannot be solved",
        _ => "the search gave up",
    };
    let reason = format!("{verdict}: {}", answer.reason.unwrap_or_default());
    if let Board::Tiles(board) = board
        && let Some(WrongParity { swap: (a, b), mended, .. }) = board.wrong_parity()
    {
        let label = format!("Swap {a} and {b}");
        return Ok(Reply::Mendable(Mend { reason, label, board: mended.to_string() }));
    }
    Err(reason.into())
}
