use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Arrow;
use super::lattice::{Lattice, between};
use super::setup::MAX_CELLS;
use crate::util::bits::BitSet;
use crate::{GameKind, Spot};

/// In [`FixedParts::owners`], a cell without a piece.
pub(super) const NOBODY: u16 = u16::MAX;

/// A single cell, a car or a rope.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "ClearPiece"))]
pub struct Piece {
    /// Its cells, head first.
    pub cells: Vec<Spot>,
    /// The way that its head leaves.
    pub arrow: Arrow,
}

impl Piece {
    /// The cell that leaves first.
    pub fn head(&self) -> Spot {
        self.cells[0]
    }

    /// Whether it lies in one line behind its arrow.
    pub fn is_straight(&self) -> bool {
        self.cells.windows(2).all(|pair| between(pair[1], pair[0]) == Some(self.arrow))
    }
}

/// All of a board that no move changes.
#[derive(Debug)]
pub(super) struct FixedParts {
    pub game: GameKind,
    pub lattice: Lattice,
    pub pieces: Vec<Option<Piece>>,
    /// In the order of their indices.
    pub walls: Vec<Spot>,
    /// For each cell, the piece that began on it.
    pub owners: Vec<u16>,
}

/// A position of Clear, Clear 3D or Clear Snakes.
#[derive(Debug, Clone)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "super::setup::Setup", rename = "ClearBoard")
)]
pub struct Board {
    pub(super) fixed: Arc<FixedParts>,
    pub(super) gone: BitSet<{ MAX_CELLS.div_ceil(64) }>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.fixed, &other.fixed);
        self.gone == other.gone
            && (Arc::ptr_eq(a, b)
                || (a.game, a.lattice, &a.walls) == (b.game, b.lattice, &b.walls)
                    && self.pieces().eq(other.pieces()))
    }
}

impl Eq for Board {}

impl Board {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.fixed.lattice.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.fixed.lattice.height
    }

    /// The number of layers; 1 on a flat board.
    pub fn depth(&self) -> usize {
        self.fixed.lattice.depth
    }

    /// The piece with this index, unless it has left.
    pub fn piece(&self, index: usize) -> Option<&Piece> {
        self.fixed.pieces.get(index)?.as_ref().filter(|_| !self.gone.has(index))
    }

    /// The pieces that are still there, each with its index.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, &Piece)> {
        (0..self.fixed.pieces.len()).filter_map(|index| Some((index, self.piece(index)?)))
    }

    /// The fixed cells.
    pub fn walls(&self) -> &[Spot] {
        &self.fixed.walls
    }

    /// The index of the piece that covers a cell.
    pub fn piece_at(&self, spot: Spot) -> Option<usize> {
        let lattice = self.fixed.lattice;
        lattice.holds(spot).then(|| self.owner(lattice.index(spot)))?
    }

    fn owner(&self, cell: usize) -> Option<usize> {
        let owner = self.fixed.owners[cell];
        (owner != NOBODY && !self.gone.has(owner.into())).then_some(owner.into())
    }

    /// The owner of each covered cell in a piece's lane, nearest first.
    pub(super) fn blockers(&self, piece: &Piece) -> impl Iterator<Item = usize> {
        self.fixed.lattice.lane(piece.head(), piece.arrow).filter_map(|cell| self.owner(cell))
    }
}
