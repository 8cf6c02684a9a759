//! What the solver has found out about a puzzle.

use std::sync::Arc;

use unshuffle_engine::{Plan, Puzzle, Report};
use unshuffle_protocol::Dealt;

/// The fewest moves that win, and how far that can be trusted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Par {
    Unknown,
    /// Not par, but the fewest moves that a long search has found.
    BestKnown(u32),
    Claimed(u32),
    Proven(u32),
}

impl Par {
    pub fn of(report: &Report) -> Self {
        report
            .par
            .map_or(Self::Unknown, if report.par_proven { Self::Proven } else { Self::Claimed })
    }
}

/// The solution that hints keep to.
#[derive(Clone)]
pub struct KnownWay {
    pub plan: Arc<Plan>,
    pub is_shortest: bool,
}

impl KnownWay {
    pub fn new(solved: &Puzzle, is_shortest: bool) -> Self {
        Self { plan: Plan::new(solved).into(), is_shortest }
    }

    pub fn from_worker(Dealt { code, report, .. }: &Dealt) -> Option<Self> {
        Some(Self::new(&Puzzle::from_code(code).ok()?, report.par_proven))
    }
}
