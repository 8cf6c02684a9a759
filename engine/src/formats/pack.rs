//! Packs, format 1.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{OpenError, Puzzle, check_format};

const FORMAT: u32 = 1;

/// Named puzzles of any games, in order. It serialises as pack JSON.
///
/// ```
/// use unshuffle_engine::{Pack, tiles};
///
/// let json = serde_json::to_value(Pack::new("Warm-up", vec![tiles::opening()]))?;
/// let (pack, failures) = Pack::from_json(&json)?;
/// assert_eq!((pack.puzzles.len(), failures.len()), (1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "Written", description = "Named puzzles of any games, in order.")
)]
pub struct Pack {
    /// Its name.
    pub name: String,
    /// Its puzzles.
    pub puzzles: Vec<Puzzle>,
}

impl Pack {
    /// A pack of these puzzles.
    pub fn new(name: impl Into<String>, puzzles: Vec<Puzzle>) -> Self {
        Self { name: name.into(), puzzles }
    }

    /// Opens pack JSON and verifies every puzzle. Those that fail are left out, and are given
    /// beside the pack with their places in it, from 0.
    ///
    /// # Errors
    /// If it is not a pack of a format that this release reads.
    pub fn from_json(json: &Value) -> Result<(Self, Vec<(usize, OpenError)>), OpenError> {
        let items = json["puzzles"]
            .as_array()
            .ok_or_else(|| OpenError::Pack("it has no list of “puzzles”".into()))?;
        check_format(&json["format"], FORMAT).map_err(OpenError::Pack)?;
        let mut pack = Self::new(json["name"].as_str().unwrap_or_default(), Vec::new());
        let mut failures = Vec::new();
        for (index, item) in items.iter().enumerate() {
            match Puzzle::from_json(item) {
                Ok(puzzle) => pack.puzzles.push(puzzle),
                Err(error) => failures.push((index, error)),
            }
        }
        Ok((pack, failures))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
struct Written<'a> {
    format: u32,
    name: &'a str,
    puzzles: &'a [Puzzle],
}

impl Serialize for Pack {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Written { format: FORMAT, name: &self.name, puzzles: &self.puzzles }.serialize(to)
    }
}
