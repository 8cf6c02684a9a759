//! The engine's progress as one flat record, which every language can hold.

use serde::Serialize;
use unshuffle_engine as engine;

/// What the engine is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[repr(C)]
pub enum Stage {
    /// A generator begins an attempt.
    Attempt,
    /// A solver builds its tables.
    Tables,
    /// A solver looks for a solution.
    Searching,
    /// A solver has a solution, and looks for a shorter one.
    Improving,
}

/// How far a call has come. A number that does not apply is 0.
#[derive(Debug, Clone, Copy, Serialize)]
#[repr(C)]
pub struct Progress {
    pub stage: Stage,
    /// How many levels of a campaign are done.
    pub level: u32,
    /// The generator's attempt, from 1.
    pub attempt: u32,
    /// The length of solution that a search is trying.
    pub depth: u32,
    /// The positions that a search has visited.
    pub states: u64,
}

impl Progress {
    pub(crate) fn new(level: usize, progress: engine::Progress) -> Self {
        let level = level as u32;
        let search = Self { stage: Stage::Searching, level, attempt: 0, depth: 0, states: 0 };
        match progress {
            engine::Progress::Attempt(attempt) => Self { stage: Stage::Attempt, attempt, ..search },
            engine::Progress::Tables => Self { stage: Stage::Tables, ..search },
            engine::Progress::Searching { depth, states } => Self { depth, states, ..search },
            engine::Progress::Improving => Self { stage: Stage::Improving, ..search },
            _ => search,
        }
    }
}
