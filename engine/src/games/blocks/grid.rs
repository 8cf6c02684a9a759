//! Sets of cells as 64-bit words, eight bits a row, whatever the board's width.

use crate::{Cell, Direction};

/// The bits of a row, and so the longest side of a board: a square of them fills a word.
pub(super) const SIDE: usize = 8;
pub(super) const CELLS: usize = SIDE * SIDE;
pub(super) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub(super) fn index(cell: Cell) -> usize {
    usize::from(cell.row) * SIDE + usize::from(cell.column)
}

pub(super) fn cell(index: usize) -> Cell {
    Cell { row: (index / SIDE) as u8, column: (index % SIDE) as u8 }
}

/// A rectangle at the top left.
pub(super) fn rectangle(rows: usize, columns: usize) -> u64 {
    (FIRST_COLUMN >> (CELLS - SIDE * rows)) * ((1 << columns) - 1)
}

/// Each cell one step on. Cells that leave the 8×8 square are lost.
#[inline(always)]
pub(super) fn shifted(set: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Up => set >> SIDE,
        Direction::Down => set << SIDE,
        Direction::Left => (set & !FIRST_COLUMN) >> 1,
        Direction::Right => set << 1 & !FIRST_COLUMN,
    }
}

/// The cells and their neighbours.
pub(super) fn grown(set: u64) -> u64 {
    Direction::ALL.iter().fold(set, |grown, &way| grown | shifted(set, way))
}
