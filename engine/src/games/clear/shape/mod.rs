//! Shapes: the cells of a grid that pieces may cover.

mod built_in;
mod drawing;
mod mask;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(super) use mask::Mask;

use super::variant::Variant;
use crate::recipes::dial_value::DialValue;
use crate::{Dial, GameKind, RecipeError};

/// The names of the built-in shapes.
pub(super) const FLAT_NAMES: &[&str] = built_in::NAMES.split_at(built_in::FLAT_COUNT).0;
pub(super) const SOLID_NAMES: &[&str] = built_in::NAMES.split_at(built_in::FLAT_COUNT).1;
/// Begins the text of a shape that is not built in.
const CUSTOM: &str = "custom.";

/// A picture for the pieces of an arrow puzzle to fill. A built-in one is drawn at any size, and
/// any other sets the size.
///
/// As text and in JSON it is a built-in shape's name, or `custom.` and a code that holds the cells,
/// so that a recipe needs no file beside it. Rows that are parted by `/` are read too.
///
/// ```
/// use unshuffle_engine::clear::Shape;
///
/// let from_file = Shape::read_file(".#.\n###\n.#.\n")?;
/// assert_eq!(from_file, ".#./###/.#.".parse()?);
/// assert_eq!(from_file, from_file.to_string().parse()?);
/// # Ok::<(), unshuffle_engine::clear::ShapeError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(description = "A built-in shape's name, or rows of # and . parted by /.")
)]
pub struct Shape(Source);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Source {
    /// A position in [`built_in::NAMES`].
    BuiltIn(usize),
    Custom(Mask),
}

/// Why some text is not a shape. Where a row is at fault, it is named by its line, from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ShapeError(String);

impl Shape {
    /// Reads rows of `#` for a cell and `.` for none. Blank lines part the layers, top first.
    ///
    /// # Errors
    /// If it is ragged, empty or too large, or holds anything else.
    pub fn read_file(text: &str) -> Result<Self, ShapeError> {
        drawing::read(text.split('\n')).map(|mask| Self(Source::Custom(mask)))
    }

    /// The names of the built-in shapes that suit a game.
    pub fn names(game: GameKind) -> &'static [&'static str] {
        if !game.dials().iter().any(|range| range.dial == Dial::Shape) {
            return &[];
        }
        match Variant::of(game) {
            Variant::Flat | Variant::Snakes => FLAT_NAMES,
            Variant::Cubes => SOLID_NAMES,
        }
    }

    /// Whether it is built in, and so can be drawn at any size.
    pub(super) fn is_scalable(&self) -> bool {
        matches!(self.0, Source::BuiltIn(_))
    }

    /// Its cells at its own size.
    pub(super) fn mask(&self) -> &Mask {
        match &self.0 {
            Source::BuiltIn(index) => built_in::mask(*index),
            Source::Custom(mask) => mask,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::BuiltIn(index) => f.write_str(built_in::NAMES[*index]),
            Source::Custom(mask) => write!(f, "{CUSTOM}{}", mask.code()),
        }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let name = built_in::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text));
        let source = if let Some(index) = name {
            Source::BuiltIn(index)
        } else if let Some(code) = text.strip_prefix(CUSTOM) {
            Source::Custom(Mask::from_code(code).map_err(|error| ShapeError(error.to_string()))?)
        } else if text.contains('#') {
            Source::Custom(drawing::read(text.split(['/', '\n']))?)
        } else {
            let names = built_in::NAMES.join(", ");
            return Err(ShapeError(format!("“{text:.40}” is not one of {names}")));
        };
        Ok(Self(source))
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.to_string()
    }
}

impl TryFrom<String> for Shape {
    type Error = ShapeError;

    fn try_from(text: String) -> Result<Self, ShapeError> {
        text.parse()
    }
}

impl DialValue for Shape {
    const CHOICES: &[&str] = built_in::NAMES;

    fn parse(_: Dial, text: &str) -> Result<Self, RecipeError> {
        text.trim().parse().map_err(|error| RecipeError::Conflict(format!("shape: {error}")))
    }
}
