//! Arrow puzzles: Clear, Clear 3D and Clear Snakes. A move is a piece's index.

mod arrow;
mod board;
mod encode;
mod generate;
mod grade;
mod hint;
mod lattice;
mod orders;
mod read;
mod rules;
mod setup;
mod shape;
mod solve;
mod text;
mod variant;

pub use arrow::Arrow;
pub use board::{Board, Piece};
pub use setup::BoardError;
pub use shape::{Shape, ShapeError};
