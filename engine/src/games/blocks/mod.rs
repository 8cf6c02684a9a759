//! Sliding blocks: Gridlock and Klotski. Piece 0 is the hero.

mod board;
mod campaign;
mod encode;
mod generate;
mod grid;
mod read;
mod rules;
mod scale;
mod setup;
mod solve;
mod stages;
mod text;
mod variant;

pub use board::{Board, Metric, Piece};
pub use rules::Move;
pub use setup::BoardError;
pub use stages::Stage;
