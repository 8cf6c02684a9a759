//! A board's part of a code. Stability: see `crate::formats::code`.

use super::setup::Setup;
use super::{Board, Metric, Piece, grid};
use crate::formats::code::{BitReader, BitWriter};
use crate::{Cell, CodeError};

/// A width or a height, up to 8.
const SIDE_BITS: u32 = 4;
/// A position in [`Metric::ALL`].
const METRIC_BITS: u32 = 2;
const _: () = assert!(Metric::ALL.len() <= 1 << METRIC_BITS);
/// One of the 64 cells of the grid, whatever the board's size.
pub(super) const CELL_BITS: u32 = 6;
/// A number of walls, plates or pieces, from none to all 64.
const COUNT_BITS: u32 = 7;
/// A piece's rows or columns, less one.
const LENGTH_BITS: u32 = 3;

pub(super) fn write(board: &Board, bits: &mut BitWriter) {
    bits.put(board.width(), SIDE_BITS);
    bits.put(board.height(), SIDE_BITS);
    bits.put(board.metric() as usize, METRIC_BITS);
    bits.put(grid::index(board.target()), CELL_BITS);
    for cells in [board.walls(), board.plates()] {
        bits.put(cells.len(), COUNT_BITS);
        cells.into_iter().for_each(|cell| bits.put(grid::index(cell), CELL_BITS));
    }
    bits.put(board.pieces.len(), COUNT_BITS);
    for piece in &board.pieces {
        bits.put(grid::index(piece.at), CELL_BITS);
        bits.put(piece.rows() - 1, LENGTH_BITS);
        bits.put(piece.columns() - 1, LENGTH_BITS);
    }
    bits.put_text(&board.fixed.names.iter().collect::<String>());
}

pub(super) fn read(bits: &mut BitReader) -> Result<Setup, CodeError> {
    let piece = |bits: &mut BitReader| {
        Ok(Piece::new(
            bits.take(CELL_BITS)?,
            bits.take(LENGTH_BITS)? + 1,
            bits.take(LENGTH_BITS)? + 1,
        ))
    };
    Ok(Setup {
        width: bits.take(SIDE_BITS)?,
        height: bits.take(SIDE_BITS)?,
        metric: Some(bits.take_choice(Metric::ALL, METRIC_BITS)?),
        target: Some(cell(bits)?),
        walls: Some(bits.take_list(COUNT_BITS, cell)?),
        plates: Some(bits.take_list(COUNT_BITS, cell)?),
        pieces: bits.take_list(COUNT_BITS, piece)?,
        names: Some(bits.take_text()?).filter(|names| !names.is_empty()),
    })
}

fn cell(bits: &mut BitReader) -> Result<Cell, CodeError> {
    bits.take(CELL_BITS).map(grid::cell)
}
