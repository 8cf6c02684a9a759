//! The messages between the page and its Web Worker, and the worker's side of them.
//!
//! The page uses only the types, so no generator or solver is linked into it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Progress, Puzzle, Recipe, Report, generate_with};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Generate(Recipe),
}

/// Any number of `Progress` replies, then exactly one of another kind.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(Progress),
    Dealt(Dealt),
    Failed(String),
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
    reply(match job {
        Job::Generate(recipe) => match generate_with(&recipe, tell) {
            Ok(puzzle) => Reply::Dealt(Dealt::from(&puzzle)),
            Err(error) => Reply::Failed(error.to_string()),
        },
    });
}
