//! Mahjong Solitaire. Rows and columns count half tiles, and a move is two tiles' indices.

mod board;
mod built_in;
mod deal;
mod drawings;
mod files;
mod generate;
mod grade;
mod graded;
mod graph;
mod hint;
mod layout;
mod lock;
mod random_layout;
mod random_play;
mod read;
mod rules;
mod solve;
mod text;
mod tune;

pub use board::{Board, Tile};
pub use layout::{Layout, LayoutError};
