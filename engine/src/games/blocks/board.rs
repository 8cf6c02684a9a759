use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grid;
use super::variant::Variant;
use crate::Cell;
use crate::util::bits::members;
use crate::util::choice::choice;

/// A name for each cell of the largest board; `o` and `x` stand for empty cells and walls.
pub(super) const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz0123456789αβγδ";

choice! {
    /// What counts as one move.
    Metric {
        /// One block's whole way, corners included.
        Path = "path",
        /// One block in a straight line, any distance.
        Slide = "slide",
        /// One block by one cell.
        Step = "step",
    }
}

impl Metric {
    pub(super) fn usual(variant: Variant) -> Self {
        match variant {
            Variant::Gridlock => Self::Slide,
            Variant::Klotski => Self::Path,
        }
    }
}

/// A rectangular block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "Block"))]
pub struct Piece {
    /// Its top-left cell.
    pub at: Cell,
    /// Its rows and columns.
    pub size: [u8; 2],
}

impl Piece {
    pub(super) fn new(at: usize, rows: usize, columns: usize) -> Self {
        Self { at: grid::cell(at), size: [rows as u8, columns as u8] }
    }

    pub(super) fn rows(self) -> usize {
        self.size[0].into()
    }

    pub(super) fn columns(self) -> usize {
        self.size[1].into()
    }

    pub(super) fn fits(self, width: usize, height: usize) -> bool {
        let (row, column) = (usize::from(self.at.row), usize::from(self.at.column));
        !self.size.contains(&0) && row + self.rows() <= height && column + self.columns() <= width
    }

    /// The cells of a piece that fits its board.
    pub(super) fn cells(self) -> u64 {
        grid::rectangle(self.rows(), self.columns()) << grid::index(self.at)
    }
}

/// All of a board that no move changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct FixedParts {
    pub variant: Variant,
    pub width: usize,
    pub height: usize,
    pub metric: Metric,
    pub walls: u64,
    pub plates: u64,
    pub target: Cell,
    /// The names that typed text gave the pieces; empty if they are the usual ones.
    pub names: Vec<char>,
}

impl FixedParts {
    /// The cells that are no wall.
    pub fn floor(&self) -> u64 {
        grid::rectangle(self.height, self.width) & !self.walls
    }

    /// Whether a block of this size may slide sideways, and whether up and down.
    pub fn axes(&self, [rows, columns]: [u8; 2]) -> (bool, bool) {
        match self.variant {
            Variant::Gridlock => (columns >= rows, rows >= columns),
            Variant::Klotski => (true, true),
        }
    }
}

/// A position of Gridlock or Klotski.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "super::setup::Setup", rename = "BlocksBoard")
)]
pub struct Board {
    pub(super) pieces: Vec<Piece>,
    pub(super) fixed: Arc<FixedParts>,
}

pub(super) fn is_name(symbol: char) -> bool {
    // Unicode's tables of letters would outweigh this whole module in the page.
    let is_letter = symbol.is_ascii_alphanumeric()
        || matches!(symbol, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='я' | '一'..='鿿');
    is_letter && !matches!(symbol, 'o' | 'x')
}

/// Where a name comes among the usual ones.
pub(super) fn name_rank(name: char) -> usize {
    NAMES.chars().position(|usual| usual == name).unwrap_or(name as usize)
}

impl Board {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.fixed.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.fixed.height
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.fixed.metric
    }

    /// The same position under another metric.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        Arc::make_mut(&mut self.fixed).metric = metric;
        self
    }

    /// The blocks, the hero first.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// A piece's name in drawings and steps.
    pub fn name(&self, piece: usize) -> char {
        self.fixed.names.get(piece).copied().or_else(|| NAMES.chars().nth(piece)).unwrap_or('?')
    }

    /// The fixed cells.
    pub fn walls(&self) -> Vec<Cell> {
        members(self.fixed.walls).map(grid::cell).collect()
    }

    /// The cells that must be covered at the win.
    pub fn plates(&self) -> Vec<Cell> {
        members(self.fixed.plates).map(grid::cell).collect()
    }

    /// Where the hero's top-left cell must go.
    pub fn target(&self) -> Cell {
        self.fixed.target
    }

    /// The piece that covers a cell.
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        let cell = Piece { at: cell, size: [1, 1] };
        let cell = cell.fits(self.width(), self.height()).then(|| cell.cells())?;
        self.pieces.iter().position(|piece| piece.cells() & cell != 0)
    }

    pub(super) fn covered(&self) -> u64 {
        self.pieces.iter().map(|piece| piece.cells()).sum()
    }
}
