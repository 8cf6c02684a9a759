//! The messages between the page and its Web Workers, and the worker's side of them.
//!
//! The page uses only the types, so no generator or solver is linked into it. A worker's side is
//! three wasm modules, each fetched for its first job: [`play`], [`thumbnails`] and [`workshop`].

pub mod contents;
pub mod form;
mod hints;
mod layouts;
mod messages;
pub mod packs;
pub mod play;
mod port;
mod review;
mod sets;
pub mod text_file;
pub mod thumbnails;
mod typed;
pub mod words;
pub mod workshop;

use std::error::Error;
use std::ops::ControlFlow;

pub use messages::*;
use unshuffle_engine::Progress;

type Tell<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;
type Done = Result<Reply, Box<dyn Error>>;
