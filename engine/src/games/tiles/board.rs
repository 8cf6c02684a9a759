use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Direction, Refusal};

pub(super) const SIDES: RangeInclusive<usize> = 2..=10;

/// Tiles by rows, with 0 for the blank. The goal counts up from 1 and has the blank last.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "TilesBoard"))]
pub struct Board {
    width: usize,
    height: usize,
    cells: Vec<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
struct Unchecked {
    width: usize,
    height: usize,
    cells: Vec<usize>,
}

impl TryFrom<Unchecked> for Board {
    type Error = BoardError;

    fn try_from(board: Unchecked) -> Result<Self, BoardError> {
        Self::new(board.width, board.height, &board.cells)
    }
}

/// Why some numbers are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width and height, one of which is out of range.
    #[error("a board has 2 to 10 cells a side, not {0}×{1}")]
    Size(usize, usize),
    /// The number of cells does not fit the size.
    #[error("a board of that size has {expected} cells, not {found}")]
    Length {
        /// Width times height.
        expected: usize,
        /// The number given.
        found: usize,
    },
    /// A number is too great for the size.
    #[error("{tile} is too great: the tiles go up to {last}, and {} is missing", name(*missing))]
    OutOfRange {
        /// The number given.
        tile: usize,
        /// The greatest tile of this size.
        last: usize,
        /// A number that is absent; 0 is the blank.
        missing: usize,
    },
    /// A number stands twice, so another is missing.
    #[error("{} is repeated, and {} is missing", name(*repeated), name(*missing))]
    Repeated {
        /// The number that stands twice; 0 is the blank.
        repeated: usize,
        /// A number that is absent.
        missing: usize,
    },
}

fn name(tile: usize) -> String {
    if tile == 0 { "the blank".into() } else { tile.to_string() }
}

impl Board {
    /// Checks that `cells` holds each tile and the blank exactly once.
    ///
    /// # Errors
    /// A wrong size or length, or a number that is out of range or repeated.
    pub fn new(width: usize, height: usize, cells: &[usize]) -> Result<Self, BoardError> {
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(BoardError::Size(width, height));
        }
        let count = width * height;
        if cells.len() != count {
            return Err(BoardError::Length { expected: count, found: cells.len() });
        }
        let Some(missing) = (0..count).find(|tile| !cells.contains(tile)) else {
            return Ok(Self { width, height, cells: cells.iter().map(|&t| t as u8).collect() });
        };
        if let Some(&tile) = cells.iter().find(|&&tile| tile >= count) {
            return Err(BoardError::OutOfRange { tile, last: count - 1, missing });
        }
        let again = (0..count).find(|&cell| cells[..cell].contains(&cells[cell]));
        let repeated = cells[again.expect("a missing number means a repeated one")];
        Err(BoardError::Repeated { repeated, missing })
    }

    pub(super) fn goal(width: usize, height: usize) -> Self {
        Self::permuted(width, height, (1..(width * height) as u8).chain([0]).collect())
    }

    /// For cells that are a rearrangement of a valid board's.
    pub(super) fn permuted(width: usize, height: usize, cells: Vec<u8>) -> Self {
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The tiles by rows.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The row and column of a tile, or of the blank for 0.
    pub fn place_of(&self, tile: usize) -> Option<(usize, usize)> {
        let cell = self.cells.iter().position(|&found| usize::from(found) == tile)?;
        Some((cell / self.width, cell % self.width))
    }

    /// The blank's cell. It is looked up each time, so it cannot disagree with the cells.
    pub(super) fn blank(&self) -> usize {
        self.cells.iter().position(|&tile| tile == 0).expect("a board has a blank")
    }

    pub(super) fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        direction.step(cell, self.width, self.height)
    }

    /// Moves the blank, and gives the tile that took its place.
    pub(super) fn slide(&mut self, direction: Direction) -> Result<usize, Refusal> {
        let blank = self.blank();
        let from = self.neighbour(blank, direction).ok_or(Refusal::BlankAtEdge(direction))?;
        self.cells.swap(blank, from);
        Ok(self.cells[blank].into())
    }
}
