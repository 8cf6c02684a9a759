//! The server's copy of the record and its exported file, as every page offers them.

mod copying;
mod file;
mod notes;

pub use copying::{Copying, ask_the_server, provide_copying, use_copying};
pub use file::{ExportButton, ImportButton};
pub use notes::{ClearingWarning, CopyBehind, CopyNews, Note};
