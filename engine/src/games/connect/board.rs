use std::fmt;

use serde::{Deserialize, Serialize};

use super::Slide;
use crate::Cell;
use crate::pairs::{Face, ORDINARY};

pub(super) const MAX_SIDE: usize = 18;

/// A tile, wherever it has slid to.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Tile {
    /// Its index: that of the cell where it began, by rows.
    pub index: u16,
    /// What it shows.
    pub face: Face,
}

/// A position of Connect. Boards are equal when they show the same, whichever tile is which.
#[derive(Debug, Clone)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "Setup", rename = "ConnectBoard")
)]
pub struct Board {
    pub(super) width: usize,
    pub(super) slide: Slide,
    pub(super) cells: Vec<Option<Tile>>,
}

/// Why some cells are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width and the height, one of which is out of range.
    #[error("a side has 1 to {MAX_SIDE} cells, and this board is {0}×{1}")]
    Size(usize, usize),
    /// The cells that the size asks for, and those given.
    #[error("its size needs {0} cells, and it has {1}")]
    Length(usize, usize),
    /// A flower or a season.
    #[error("Connect has no {0}")]
    Face(Face),
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub(super) struct Setup {
    pub width: usize,
    pub height: usize,
    pub slide: Option<Slide>,
    pub cells: Vec<Option<Face>>,
}

impl Setup {
    pub fn check(self) -> Result<Board, BoardError> {
        let Self { width, height, slide, cells } = self;
        if [width, height].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(BoardError::Size(width, height));
        }
        if cells.len() != width * height {
            return Err(BoardError::Length(width * height, cells.len()));
        }
        match cells.iter().flatten().find(|face| face.group() >= ORDINARY) {
            Some(&face) => Err(BoardError::Face(face)),
            None => Ok(Board::new(width, slide.unwrap_or(Slide::None), cells)),
        }
    }
}

impl Board {
    pub(super) fn new(width: usize, slide: Slide, faces: Vec<Option<Face>>) -> Self {
        let cells =
            faces.into_iter().zip(0..).map(|(face, index)| Some(Tile { index, face: face? }));
        Self { width, slide, cells: cells.collect() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// How its tiles close up.
    pub fn slide(&self) -> Slide {
        self.slide
    }

    /// The tiles that are left, by rows, each with its cell.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(at, tile)| Some((cell(at, self.width), (*tile)?)))
    }

    /// Where the tile with this index is now, unless it has left.
    pub fn find(&self, index: usize) -> Option<(Cell, Tile)> {
        self.tiles().find(|(_, tile)| usize::from(tile.index) == index)
    }

    pub(super) fn offset(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.column)
    }

    pub(super) fn at(&self, cell: Cell) -> Option<Tile> {
        self.cells.get(self.offset(cell))?.filter(|_| usize::from(cell.column) < self.width)
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = Option<Face>> {
        self.cells.iter().map(|tile| tile.map(|tile| tile.face))
    }

    /// The shortest path between two cells with at most two turns, as four points `[row, column]`
    /// that may coincide. It may run through the margin, whose first row and column are −1.
    pub fn path(&self, from: Cell, to: Cell) -> Option<[[i16; 2]; 4]> {
        let [from, to] = [from, to].map(|cell| <[u8; 2]>::from(cell).map(i16::from));
        let by_row =
            (-1..=self.height() as i16).map(|row| [from, [row, from[1]], [row, to[1]], to]);
        let by_column = (-1..=self.width as i16).map(|at| [from, [from[0], at], [to[0], at], to]);
        let is_open = |point: [i16; 2]| match point.map(u8::try_from) {
            [Ok(row), Ok(column)] => {
                [from, to].contains(&point) || self.at(Cell { row, column }).is_none()
            }
            _ => true,
        };
        let is_clear = |leg: &[[i16; 2]]| {
            let span =
                |axis: usize| leg[0][axis].min(leg[1][axis])..=leg[0][axis].max(leg[1][axis]);
            span(0).all(|row| span(1).all(|column| is_open([row, column])))
        };
        let length =
            |leg: &[[i16; 2]]| (leg[0][0] - leg[1][0]).abs() + (leg[0][1] - leg[1][1]).abs();
        let clear = by_row.chain(by_column).filter(|path| path.windows(2).all(is_clear));
        clear.min_by_key(|path| path.windows(2).map(length).sum::<i16>())
    }
}

pub(super) fn cell(offset: usize, width: usize) -> Cell {
    Cell { row: (offset / width) as u8, column: (offset % width) as u8 }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.slide) == (other.width, other.slide) && self.shown().eq(other.shown())
    }
}

impl Eq for Board {}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let slide = Some(self.slide);
        let cells = self.shown().collect();
        Setup { width: self.width, height: self.height(), slide, cells }.serialize(to)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  ")?;
        (0..self.width).try_for_each(|column| write!(f, "{column:3}"))?;
        for (row, cells) in self.cells.chunks(self.width).enumerate() {
            write!(f, "\n{row:2}")?;
            for tile in cells {
                write!(f, "{:>3}", tile.map_or("·".into(), |tile| tile.face.symbol()))?;
            }
        }
        writeln!(f, "\nd dots, b bamboo, c characters, W wind, D dragon; slide: {}", self.slide)
    }
}
