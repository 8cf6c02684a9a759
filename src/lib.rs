//! The Unshuffle site: pages that render on the server and hydrate in the browser, the server
//! itself, and the command line. `docs/architecture.md` shows how the parts fit.

#![recursion_limit = "256"]

mod action;
mod api;
mod boards;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
mod daily;
mod dials;
mod frame;
mod icons;
mod occasion;
#[cfg(feature = "ssr")]
mod pack_text;
mod pages;
mod records;
mod replay;
mod room;
mod route;
mod scene;
#[cfg(feature = "ssr")]
mod server;
#[cfg(feature = "hydrate")]
pub mod start;
mod status;
mod studio;
mod text_file;
mod widgets;
mod words;

/// Runs the examples in these pages as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../engine/README.md")]
struct Examples;
