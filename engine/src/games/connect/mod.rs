//! Connect: equal tiles go when a path with at most two turns joins them. A move is two cells.

mod board;
mod generate;
mod grade;
mod graded;
mod grid;
mod hint;
mod read;
mod rules;
mod slide;
mod solve;
mod tune;

pub use board::{Board, BoardError, Tile};
pub use slide::Slide;
