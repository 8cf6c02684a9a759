use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, built_in};
use crate::formats::code::{self, BitReader, BitWriter};
use crate::recipes::dial_value::DialValue;
use crate::{CodeError, Dial, RecipeError, Spot};

pub(super) const MAX_TILES: usize = 400;
/// In a code: a number of tiles, up to [`MAX_TILES`].
pub(super) const TILE_COUNT_BITS: u32 = 9;
const _: () = assert!(MAX_TILES < 1 << TILE_COUNT_BITS);
/// The greatest row, column and layer come first, so that each place takes only the bits it needs.
const EXTENT_BITS: u32 = u8::BITS;
/// Begins the text of a layout that is not built in.
const CUSTOM: &str = "custom.";
/// The text of the layout that is built from the seed.
const RANDOM: &str = "random";

/// The places of a Mahjong board, without faces.
///
/// As text and in JSON it is a built-in layout's name, or `custom.` and a code that holds the
/// places, so that a recipe needs no file beside it. The text `random` stands for a layout that is
/// built from the recipe's seed, and has no places of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(description = "A built-in layout's name, `random`, or `custom.` and a code.")
)]
pub struct Layout(pub(super) Vec<Spot>);

/// Why some places, or a file, are not a layout. Rows and columns count half tiles from zero.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// There is no tile.
    #[error("it has no tiles")]
    Empty,
    /// There are too many.
    #[error("it has more than {MAX_TILES} tiles")]
    TooMany,
    /// The tiles on each layer, whose sum is odd.
    #[error("it has {} tiles, an odd number; from the table up, its layers hold {:?}", .0.iter().sum::<usize>(), .0)]
    Odd(Vec<usize>),
    /// Two tiles share some room.
    #[error("the tile at {0} overlaps the one at {1} (in half tiles, from zero)")]
    Overlap(Spot, Spot),
    /// The text cannot be read, for this reason.
    #[error("{0}")]
    Unreadable(String),
}

pub(super) fn check_places(places: &[Spot]) -> Result<(), LayoutError> {
    let mut layers = Vec::new();
    for (at, &place) in places.iter().enumerate() {
        let overlaps = |other: &&Spot| {
            other.layer == place.layer
                && other.row.abs_diff(place.row) < 2
                && other.column.abs_diff(place.column) < 2
        };
        if let Some(&other) = places[..at].iter().find(overlaps) {
            return Err(LayoutError::Overlap(other, place));
        }
        layers.resize(layers.len().max(usize::from(place.layer) + 1), 0);
        layers[usize::from(place.layer)] += 1;
    }
    if places.len() % 2 == 1 { Err(LayoutError::Odd(layers)) } else { Ok(()) }
}

/// Moves places to the top left, and orders them by layer, row and column.
pub(super) fn tidied(places: Vec<Spot>) -> Vec<Spot> {
    let top = places.iter().map(|place| place.row).min().unwrap_or(0);
    let left = places.iter().map(|place| place.column).min().unwrap_or(0);
    let mut keys: Vec<_> =
        places.iter().map(|it| [it.layer, it.row - top, it.column - left]).collect();
    keys.sort_unstable();
    keys.into_iter().map(|[layer, row, column]| Spot { row, column, layer }).collect()
}

impl Layout {
    /// Checks places, and moves them to the top left.
    ///
    /// # Errors
    /// If there are none, too many or an odd number, or two overlap.
    pub fn new(places: Vec<Spot>) -> Result<Self, LayoutError> {
        match places.len() {
            0 => Err(LayoutError::Empty),
            1..=MAX_TILES => check_places(&places).map(|()| Self(tidied(places))),
            _ => Err(LayoutError::TooMany),
        }
    }

    /// The places of a board's tiles, if any are left.
    pub fn of(board: &Board) -> Option<Self> {
        let places: Vec<_> = board.tiles().map(|(_, tile)| tile.at).collect();
        (!places.is_empty()).then(|| Self(tidied(places)))
    }

    /// Its places, by layer, row and column. Only `random` has none: [`Layout::of`] gives those of
    /// a board that was dealt on it.
    pub fn places(&self) -> &[Spot] {
        &self.0
    }

    /// The grade that a deal on a built-in layout usually has, when the recipe asks for nothing
    /// else: the median of seeds 1 to 9. `None` for any other layout.
    pub fn usual_grade(&self) -> Option<u32> {
        built_in::usual_grade(self)
    }

    pub(super) fn is_random(&self) -> bool {
        self.0.is_empty()
    }
}

/// Stability: see `crate::formats::code`.
pub(super) fn write_places(places: &[Spot], bits: &mut BitWriter) {
    let parts = |place: &Spot| <[u8; 3]>::from(*place).map(usize::from);
    let most = [0, 1, 2].map(|axis| places.iter().map(|it| parts(it)[axis]).max().unwrap_or(0));
    most.iter().for_each(|&most| bits.put(most, EXTENT_BITS));
    bits.put(places.len(), TILE_COUNT_BITS);
    for place in places {
        parts(place).into_iter().zip(most).for_each(|(at, most)| bits.put_below(at, most + 1));
    }
}

pub(super) fn read_places(bits: &mut BitReader) -> Result<Vec<Spot>, CodeError> {
    let most = [bits.take(EXTENT_BITS)?, bits.take(EXTENT_BITS)?, bits.take(EXTENT_BITS)?];
    bits.take_list(TILE_COUNT_BITS, |bits| {
        let mut part = |axis: usize| bits.take_below(most[axis] + 1).map(|at| at as u8);
        Ok([part(0)?, part(1)?, part(2)?].into())
    })
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_random() {
            return f.write_str(RANDOM);
        }
        if let Some((name, _)) = built_in::all().find(|(_, layout)| *layout == self) {
            return f.write_str(name);
        }
        let mut bits = code::begin();
        write_places(&self.0, &mut bits);
        write!(f, "{CUSTOM}{}", bits.into_text())
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        if let Some(code) = text.strip_prefix(CUSTOM) {
            let places = code::open(code).and_then(|mut bits| read_places(&mut bits));
            return Self::new(places.map_err(|error| LayoutError::Unreadable(error.to_string()))?);
        }
        if text.eq_ignore_ascii_case(RANDOM) {
            return Ok(Self(Vec::new()));
        }
        let found = built_in::all().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let unknown = || {
            format!("“{text:.40}” is not {RANDOM}, turtle or another name in `unshuffle layouts`")
        };
        found.map(|(_, layout)| layout.clone()).ok_or_else(|| LayoutError::Unreadable(unknown()))
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}

impl TryFrom<String> for Layout {
    type Error = LayoutError;

    fn try_from(text: String) -> Result<Self, LayoutError> {
        text.parse()
    }
}

impl DialValue for Layout {
    const CHOICES: &[&str] = &built_in::NAMES;

    fn parse(_: Dial, text: &str) -> Result<Self, RecipeError> {
        text.trim().parse().map_err(|error| RecipeError::Conflict(format!("layout: {error}")))
    }
}
