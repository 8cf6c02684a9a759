//! Mahjong Solitaire. Rows and columns count half tiles, and a move is two tiles' indices.

mod board;
mod deal;
mod files;
mod generate;
mod graph;
mod layout;
mod rules;
mod shapes;
mod solve;
mod text;

pub use board::{Board, Tile};
pub use layout::{Layout, LayoutError};
