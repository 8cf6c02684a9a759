//! Puzzles and boards as codes, JSON and text.

pub(crate) mod code;
pub mod contents;
pub(crate) mod json;
#[cfg(feature = "json-schema")]
pub(crate) mod json_schema;
pub(crate) mod link;
pub(crate) mod pack;
pub(crate) mod plain_words;
pub(crate) mod text;
pub(crate) mod version;

/// The most characters of a wrong value that a message repeats.
pub(crate) const MAX_SHOWN: usize = 24;
