use std::fmt;

use crate::{Cell, Direction};

/// Something a player does. Its text form is the value of a form's button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Presses the piece with this index (a tile's index is its number).
    Piece(usize),
    /// Presses a tile, which pushes all those between it and the blank.
    Line(usize),
    /// Drags the piece with this index until its top-left cell is there.
    Drag(usize, Cell),
    /// Presses an arrow.
    Arrow(Direction),
    /// Takes the last move back.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Returns to the starting board.
    Restart,
}

impl Input {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        Some(match (text, text.split_once('-')) {
            ("undo", _) => Self::Undo,
            ("redo", _) => Self::Redo,
            ("restart", _) => Self::Restart,
            (_, Some(("piece", piece))) => Self::Piece(piece.parse().ok()?),
            (_, Some(("line", tile))) => Self::Line(tile.parse().ok()?),
            (_, Some(("drag", rest))) => {
                let mut numbers = rest.splitn(3, '-').map(|number| number.parse::<u8>().ok());
                let mut next = || numbers.next().flatten();
                Self::Drag(next()?.into(), Cell { row: next()?, column: next()? })
            }
            _ => Self::Arrow(*Direction::ALL.iter().find(|way| way.word() == text)?),
        })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(piece) => write!(f, "piece-{piece}"),
            Self::Line(tile) => write!(f, "line-{tile}"),
            Self::Drag(piece, to) => write!(f, "drag-{piece}-{}-{}", to.row, to.column),
            Self::Arrow(direction) => f.write_str(direction.word()),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
        }
    }
}
