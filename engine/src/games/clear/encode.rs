//! A board's part of a code. Stability: see `crate::formats::code`.

use super::lattice::{Lattice, between};
use super::setup::Setup;
use super::{Arrow, Board, Piece};
use crate::CodeError;
use crate::formats::code::{BitReader, BitWriter};

/// A width, height or depth of up to 16, less one.
const SIDE_BITS: u32 = 4;
/// The number of walls, up to the 256 cells of a flat board.
const WALL_COUNT_BITS: u32 = 9;
/// The number of pieces, up to the 512 cells of a cube.
const PIECE_COUNT_BITS: u32 = 10;
/// One of the six arrows, or [`GONE`].
const ARROW_BITS: u32 = 3;
/// In place of an arrow: the piece has left.
const GONE: usize = (1 << ARROW_BITS) - 1;

pub(super) fn write(board: &Board, bits: &mut BitWriter) {
    let lattice = board.fixed.lattice;
    [lattice.width, lattice.height, lattice.depth]
        .iter()
        .for_each(|side| bits.put(side - 1, SIDE_BITS));
    bits.put(board.walls().len(), WALL_COUNT_BITS);
    board.walls().iter().for_each(|&wall| bits.put_below(lattice.index(wall), lattice.len()));
    bits.put(board.fixed.pieces.len(), PIECE_COUNT_BITS);
    for index in 0..board.fixed.pieces.len() {
        let piece = board.piece(index);
        bits.put(piece.map_or(GONE, |piece| piece.arrow as usize), ARROW_BITS);
        let Some(piece) = piece else { continue };
        bits.put_below(lattice.index(piece.head()), lattice.len());
        // Each further cell is a set bit and the way to it; a clear bit ends the piece.
        for pair in piece.cells.windows(2) {
            let link = between(pair[0], pair[1]).expect("a piece's cells touch");
            bits.put(1, 1);
            bits.put_below(link as usize, lattice.arrows().len());
        }
        bits.put(0, 1);
    }
}

pub(super) fn read(bits: &mut BitReader) -> Result<Setup, CodeError> {
    let (width, height, depth) =
        (bits.take(SIDE_BITS)? + 1, bits.take(SIDE_BITS)? + 1, bits.take(SIDE_BITS)? + 1);
    let lattice = Lattice { width, height, depth };
    let spot = |bits: &mut BitReader| Ok(lattice.spot(bits.take_below(lattice.len())?));
    let arrow = |number: usize| Arrow::ALL.get(number).copied().ok_or(CodeError::NotCanonical);
    let piece = |bits: &mut BitReader| {
        let pointing = bits.take(ARROW_BITS)?;
        if pointing == GONE {
            return Ok(None);
        }
        let mut cells = vec![spot(bits)?];
        while bits.take(1)? == 1 {
            let link = arrow(bits.take_below(lattice.arrows().len())?)?;
            cells.push(link.beside(cells[cells.len() - 1]));
        }
        Ok(Some(Piece { cells, arrow: arrow(pointing)? }))
    };
    let walls = Some(bits.take_list(WALL_COUNT_BITS, spot)?);
    Ok(Setup {
        width,
        height,
        depth: Some(depth),
        walls,
        pieces: bits.take_list(PIECE_COUNT_BITS, piece)?,
    })
}
