//! Small tools that know nothing of any game.

pub(crate) mod bits;
pub(crate) mod choice;
pub(crate) mod hash;
pub(crate) mod random;
