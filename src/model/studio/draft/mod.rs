//! What is in the editor. It need not be valid: the engine judges it.

mod board;
mod history;
mod sketch;

pub use board::{BoardDraft, Kind, LONGEST_SIDE, Tool, tools};
pub use history::History;
use serde::{Deserialize, Serialize};
pub use sketch::Sketch;
use unshuffle_engine::Board;

/// A row and a column.
pub type Cell = [u8; 2];

/// Stability: stored drafts hold this. Their fields tell the kinds apart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Draft {
    Board(BoardDraft),
    Sketch(Sketch),
}

/// Why a press does nothing, or why the draft is no board yet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    DoesNotFit,
    NoTileLeft,
    TileMissing(usize),
    HeroMissing,
    ArrowMissing,
    NothingDrawn,
    OddTiles(usize),
}

impl Draft {
    /// The board itself if it can be edited, else its layout or its shape.
    pub fn of(board: &Board) -> Option<Self> {
        BoardDraft::of(board).map(Self::Board).or_else(|| Sketch::of(board).map(Self::Sketch))
    }

    /// Its pieces, tiles or cells.
    pub fn count(&self) -> usize {
        match self {
            Self::Board(board) => board.pieces.len(),
            Self::Sketch(sketch) => sketch.spots.len(),
        }
    }
}
