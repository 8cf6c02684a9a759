//! How boards look: the geometry and colours that the playing views share with still pictures, and
//! those pictures as SVG.

pub mod arrows;
pub mod block_path;
pub mod blocks;
pub mod cubes;
pub mod faces;
pub mod framing;
mod lettering;
pub mod pairs;
mod picture;
pub mod shaped;
pub mod sight;
pub mod slices;

pub use picture::{Ground, Picture, Symbol, TileNames};
