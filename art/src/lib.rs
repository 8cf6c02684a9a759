//! How boards look: the geometry and colours that the playing views share with still pictures, and
//! those pictures as SVG.

pub mod arrows;
pub mod blocks;
pub mod cubes;
mod digits;
pub mod faces;
pub mod pairs;
mod picture;

pub use picture::{Ground, Picture};
