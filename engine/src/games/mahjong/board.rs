use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::LayoutError;
use super::layout::check_places;
use crate::Spot;
use crate::pairs::Face;
use crate::util::bits::BitSet;

/// A face in a place. It covers two rows and two columns from there; layer 0 is the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Tile {
    /// Its top left.
    pub at: Spot,
    /// What it shows.
    pub face: Face,
}

/// A position of Mahjong Solitaire.
#[derive(Debug, Clone)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "Setup", rename = "MahjongBoard")
)]
pub struct Board {
    pub(super) tiles: Arc<[Option<Tile>]>,
    pub(super) gone: BitSet,
}

/// The JSON of a board. A tile that has left is `null`, so that the others keep their indices.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub(super) struct Setup {
    pub tiles: Vec<Option<Tile>>,
}

/// How one place keeps another from being free.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contact {
    Above,
    Left,
    Right,
}

/// Where `other` lies, as seen from `place`.
pub(super) fn contact(place: Spot, other: Spot) -> Option<Contact> {
    match i16::from(other.column) - i16::from(place.column) {
        _ if place.row.abs_diff(other.row) > 1 => None,
        -1..=1 if other.layer > place.layer => Some(Contact::Above),
        -2 if other.layer == place.layer => Some(Contact::Left),
        2 if other.layer == place.layer => Some(Contact::Right),
        _ => None,
    }
}

impl Board {
    pub(super) fn new(tiles: Vec<Option<Tile>>) -> Result<Self, LayoutError> {
        if tiles.len() > super::layout::MAX_TILES {
            return Err(LayoutError::TooMany);
        }
        check_places(&tiles.iter().flatten().map(|tile| tile.at).collect::<Vec<_>>())?;
        Ok(Self { tiles: tiles.into(), gone: BitSet::default() })
    }

    /// The tile with this index, unless it has left.
    pub fn tile(&self, index: usize) -> Option<Tile> {
        self.tiles.get(index)?.filter(|_| !self.gone.has(index))
    }

    /// The tiles that are still there, each with its index.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> {
        (0..self.tiles.len()).filter_map(|index| Some((index, self.tile(index)?)))
    }

    /// Every index, with `None` where the tile has left.
    pub(super) fn slots(&self) -> impl Iterator<Item = Option<Tile>> {
        (0..self.tiles.len()).map(|index| self.tile(index))
    }

    /// Half tiles from the left edge of the table to the right of the last tile.
    pub fn width(&self) -> usize {
        self.tiles().map(|(_, tile)| usize::from(tile.at.column) + 2).max().unwrap_or(2)
    }

    /// Half tiles from the top edge of the table to the bottom of the last tile.
    pub fn height(&self) -> usize {
        self.tiles().map(|(_, tile)| usize::from(tile.at.row) + 2).max().unwrap_or(2)
    }

    /// Whether the tile is there, with nothing above it and its left or right side open.
    pub fn is_free(&self, index: usize) -> bool {
        self.tile(index).is_some_and(|tile| self.obstacle(tile).is_none())
    }

    /// A tile that keeps this one from being free, and whether it lies above.
    pub(super) fn obstacle(&self, tile: Tile) -> Option<(usize, bool)> {
        let mut found = [None; 3];
        for (index, other) in self.tiles() {
            if let Some(side) = contact(tile.at, other.at) {
                found[side as usize] = Some(index);
            }
        }
        match found {
            [Some(above), ..] => Some((above, true)),
            [None, left, right] => Some((left.and(right)?, false)),
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.slots().eq(other.slots())
    }
}

impl Eq for Board {}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Setup { tiles: self.slots().collect() }.serialize(to)
    }
}
