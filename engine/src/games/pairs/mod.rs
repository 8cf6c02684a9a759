//! What Mahjong Solitaire and Connect share: faces, and handing them out along a removal order.

pub(crate) mod deal;
mod face;

pub use deal::{Difficulty, RedealError, redeal};
pub use face::Face;
pub(crate) use face::{GROUPS, ORDINARY, odd_group};
