//! All that the browser keeps; `docs/formats.md` lists the keys.
//!
//! The player's record lies in the database, and a page works on it in [`Memory`], through `keeper`.
//! What belongs to one browser alone, such as drafts, goes through [`Storage`]. What cannot be read
//! is kept, and every write can fail.

pub mod board_set;
pub mod copy;
mod database;
pub mod drafts;
#[cfg_attr(feature = "ssr", allow(dead_code, reason = "only a browser has such keys"))]
pub mod earlier;
pub mod early_help;
pub mod game_tab;
mod journal;
pub mod keeper;
pub mod layouts;
pub mod learning;
mod memory;
pub mod photos;
pub mod race;
pub mod settings;
mod small;
#[cfg(test)]
pub mod tests;
pub mod transfer;

pub use database::{Database, INDEXED};
pub use memory::Memory;
pub use small::{LOCAL, NotStored, Storage, THIS_TAB};
