//! A board's part of a code. Stability: see `crate::formats::code`.

use super::setup::Setup;
use super::{Board, Metric, Piece, grid};
use crate::formats::code::{BitReader, BitWriter};
use crate::{Cell, CodeError};

pub(super) fn write(board: &Board, bits: &mut BitWriter) {
    bits.put(board.width(), 4);
    bits.put(board.height(), 4);
    bits.put(board.metric() as usize, 2);
    bits.put(grid::index(board.target()), 6);
    for cells in [board.walls(), board.plates()] {
        bits.put(cells.len(), 7);
        cells.into_iter().for_each(|cell| bits.put(grid::index(cell), 6));
    }
    bits.put(board.pieces.len(), 7);
    for piece in &board.pieces {
        bits.put(grid::index(piece.at), 6);
        bits.put(piece.rows() - 1, 3);
        bits.put(piece.columns() - 1, 3);
    }
    bits.put_text(&board.ground.names.iter().collect::<String>());
}

pub(super) fn read(bits: &mut BitReader) -> Result<Setup, CodeError> {
    let piece =
        |bits: &mut BitReader| Ok(Piece::new(bits.take(6)?, bits.take(3)? + 1, bits.take(3)? + 1));
    Ok(Setup {
        width: bits.take(4)?,
        height: bits.take(4)?,
        metric: Some(bits.take_choice(Metric::ALL, 2)?),
        target: Some(cell(bits)?),
        walls: Some(bits.take_list(7, cell)?),
        plates: Some(bits.take_list(7, cell)?),
        pieces: bits.take_list(7, piece)?,
        names: Some(bits.take_text()?).filter(|names| !names.is_empty()),
    })
}

fn cell(bits: &mut BitReader) -> Result<Cell, CodeError> {
    bits.take(6).map(grid::cell)
}
