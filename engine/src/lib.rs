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

mod campaign;
mod formats;
mod games;
mod ideas;
mod play;
mod puzzle;
mod recipes;
mod search;
mod util;

pub use campaign::{Campaign, Levels};
pub use formats::code::CodeError;
#[doc(hidden)]
pub use formats::contents;
#[doc(hidden)]
pub use formats::link::code_in;
pub use formats::pack::Pack;
#[doc(hidden)]
pub use formats::text::table::has_content;
pub use formats::text::{Note, Reader, Reading, TextError};
#[doc(hidden)]
pub use formats::version::check_format;
pub use games::board::{Board, Move};
pub use games::cell::{Cell, Spot, column_name};
pub use games::direction::Direction;
pub use games::game::Moved;
pub use games::kind::GameKind;
pub use games::{blocks, clear, connect, mahjong, pairs, tiles};
pub use ideas::{Hint, Idea, Plan, Stage};
pub use play::input::Input;
pub use play::refusal::{Obstacle, Refusal};
pub use play::{Play, Pressed};
pub use puzzle::report::{Miss, Report};
pub use puzzle::verify::{ProofError, Verdict, verify};
pub use puzzle::{OpenError, Puzzle};
pub use recipes::dials::{DialRange, RecipeError};
pub use recipes::grade::GRADES;
pub use recipes::presets::Preset;
pub use recipes::recipe::{Dial, Recipe};
pub use search::generate::{GenerateError, generate, generate_batch, generate_with};
pub use search::progress::{Cancelled, Progress};
pub use search::solve::{Answer, Outcome, Solver};
pub use util::choice::UnknownName;

/// A JSON Schema (draft 2020-12) that puzzle JSON and pack JSON of format 1 satisfy.
pub const SCHEMA: &str = include_str!("../schema.json");
