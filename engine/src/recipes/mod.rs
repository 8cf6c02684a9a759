//! What a puzzle is made from: recipes, their dials and presets, and ranges of difficulty.

pub(crate) mod dial_value;
pub(crate) mod dials;
pub(crate) mod grade;
pub(crate) mod presets;
pub(crate) mod recipe;
pub(crate) mod window;
