//! The Unshuffle site: pages that render on the server and hydrate in the browser, the server
//! itself, and the command line. `docs/architecture.md` shows how the parts fit.

#![recursion_limit = "256"]

mod api;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
mod model;
mod pages;
#[cfg(feature = "ssr")]
mod server;
#[cfg(feature = "hydrate")]
pub mod start;
mod storage;
mod ui;

/// Runs the examples in these pages as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../engine/README.md")]
struct Examples;
