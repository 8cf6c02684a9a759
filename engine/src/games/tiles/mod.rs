//! Sliding tiles: the 15 puzzle and its other sizes. A move is the way the blank goes.

mod board;
mod generate;
mod geometry;
mod goal;
mod grade;
mod graded;
mod method;
mod par;
mod parity;
mod picture;
mod read;
mod rules;
mod shuffle;
mod solve;
mod stages;
mod text;

pub use board::{Board, BoardError};
pub use goal::Goal;
pub use method::{Aim, Trick};
pub use parity::WrongParity;
pub use picture::Picture;
pub use shuffle::Shuffle;
pub use solve::LargeTables;
#[cfg(feature = "train")]
pub use solve::train_ranking;
pub use stages::Stage;

use crate::{Direction, Puzzle};

/// The classic puzzle one move from its goal: the last row reads 13, 14, blank, 15.
pub fn opening() -> Puzzle {
    let board = Board::goal(4, 4).after(&[Direction::Left]);
    Puzzle::built(board.into(), vec![Direction::Right.into()])
}
