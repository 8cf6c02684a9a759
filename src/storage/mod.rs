//! All that the browser keeps; `docs/formats.md` lists the keys.
//!
//! Small entries go through [`Storage`], each under a key of its own that names its format, so that
//! tabs merge. Bulky ones go to the database. What cannot be read is kept, and every write can fail.

pub mod board_set;
pub mod drafts;
mod entries;
pub mod game_tab;
mod help;
pub mod layouts;
mod log;
pub mod packs;
pub mod photos;
pub mod played;
pub mod results;
mod saves;
pub mod settings;
pub mod solves;
#[cfg(test)]
mod tests;
pub mod transfer;

pub use entries::{LOCAL, NotStored, Storage, THIS_TAB};
#[cfg(feature = "ssr")]
pub use help::early_help_key;
pub use saves::{GAMES_KEPT, dials_of_the_last_win, latest_under_way};
