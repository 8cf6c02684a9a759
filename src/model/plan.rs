//! What the solver has found out about a puzzle.

use unshuffle_engine::{Board, Move, Puzzle, Report};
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

/// A solution that hints keep to for as long as the player does, so that they always reach a win.
#[derive(Clone)]
pub struct Plan {
    positions: Vec<Board>,
    moves: Vec<Move>,
    pub is_shortest: bool,
}

impl Plan {
    pub fn new(solved: &Puzzle, is_shortest: bool) -> Self {
        let moves = solved.solution().to_vec();
        Self { positions: solved.board().positions(&moves), moves, is_shortest }
    }

    pub fn from_worker(Dealt { code, report, .. }: &Dealt) -> Option<Self> {
        Some(Self::new(&Puzzle::from_code(code).ok()?, report.par_proven))
    }

    /// The moves left from `board`, if it lies on the way.
    pub fn rest(&self, board: &Board) -> Option<&[Move]> {
        Some(&self.moves[self.positions.iter().rposition(|position| position == board)?..])
    }
}
