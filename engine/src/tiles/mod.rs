//! Sliding tiles: the 15 puzzle and its other sizes. A move is the way the blank goes.

mod board;
mod generate;
mod rules;
mod text;

pub use board::{Board, BoardError};

use crate::{Direction, Puzzle};

/// The classic puzzle one move from its goal: the last row reads 13, 14, blank, 15.
pub fn opening() -> Puzzle {
    let mut board = Board::goal(4, 4);
    board.slide(Direction::Left).expect("the goal's blank has a left neighbour");
    Puzzle::built(board.into(), vec![Direction::Right.into()])
}
