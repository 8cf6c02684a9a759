//! How boards look: the geometry and colours that every drawing of a game shares.

pub mod arrows;
pub mod cubes;
