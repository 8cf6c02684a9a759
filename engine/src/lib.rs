//! Puzzles that carry their own solution.
//!
//! A [`Recipe`] gives a [`Puzzle`]: a [`Board`] and the moves that win it. [`verify`] replays
//! those moves by the rules a player meets, and a code holds the whole puzzle as short text.
//!
//! ```
//! use unshuffle_engine::{GameKind, Puzzle, Recipe, generate, verify};
//!
//! let puzzle = generate(&Recipe::new(GameKind::Tiles, "42"))?;
//! let received = Puzzle::from_code(&puzzle.code())?;
//! assert!(verify(received.board(), received.solution()).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate touches no file, network, clock or system randomness, so a recipe gives the same
//! puzzle on every machine, wasm included.

#![warn(missing_docs)]

mod bits;
pub mod blocks;
mod board;
mod cell;
mod choice;
pub mod clear;
mod code;
pub mod connect;
mod dial_value;
mod dials;
mod direction;
mod dispatch;
mod game;
mod generate;
mod hash;
mod input;
mod json;
mod kind;
pub mod mahjong;
mod pack;
pub mod pairs;
mod play;
mod presets;
mod progress;
mod puzzle;
mod random;
mod recipe;
mod refusal;
mod report;
mod solve;
mod text;
pub mod tiles;
mod verify;
mod version;
mod walls;
mod window;

pub use board::{Board, Move};
pub use cell::{Cell, Spot};
pub use choice::UnknownName;
pub use code::CodeError;
pub use dials::{DialRange, RecipeError};
pub use direction::Direction;
pub use game::Moved;
pub use generate::{GenerateError, generate, generate_batch, generate_with};
pub use input::Input;
pub use kind::GameKind;
pub use pack::Pack;
pub use play::{Play, Pressed};
pub use presets::Preset;
pub use progress::{Cancelled, Progress};
pub use puzzle::{OpenError, Puzzle};
pub use recipe::{Dial, Recipe};
pub use refusal::{Obstacle, Refusal};
pub use report::Report;
pub use solve::{Answer, Outcome, Solver};
pub use text::TextError;
pub use verify::{ProofError, Verdict, verify};
#[doc(hidden)]
pub use version::check_format;

/// A JSON Schema (draft 2020-12) that puzzle JSON and pack JSON of format 1 satisfy.
pub const SCHEMA: &str = include_str!("../schema.json");
