//! The heavy work, for any game: generating, solving, and telling of progress.

pub(crate) mod generate;
pub(crate) mod progress;
pub(crate) mod solve;
