//! A board's part of a code. Stability: see `crate::formats::code`.

use super::lattice::{Lattice, between};
use super::setup::Setup;
use super::{Arrow, Board, Piece};
use crate::CodeError;
use crate::formats::code::{BitReader, BitWriter};

/// In place of an arrow: the piece has left.
const GONE: usize = 7;

pub(super) fn write(board: &Board, bits: &mut BitWriter) {
    let lattice = board.layout.lattice;
    [lattice.width, lattice.height, lattice.depth].iter().for_each(|side| bits.put(side - 1, 4));
    bits.put(board.walls().len(), 9);
    board.walls().iter().for_each(|&wall| bits.put_below(lattice.index(wall), lattice.len()));
    bits.put(board.layout.pieces.len(), 10);
    for index in 0..board.layout.pieces.len() {
        let piece = board.piece(index);
        bits.put(piece.map_or(GONE, |piece| piece.arrow as usize), 3);
        let Some(piece) = piece else { continue };
        bits.put_below(lattice.index(piece.head()), lattice.len());
        for pair in piece.cells.windows(2) {
            let link = between(pair[0], pair[1]).expect("a piece's cells touch");
            bits.put(1, 1);
            bits.put_below(link as usize, lattice.arrows().len());
        }
        bits.put(0, 1);
    }
}

pub(super) fn read(bits: &mut BitReader) -> Result<Setup, CodeError> {
    let (width, height, depth) = (bits.take(4)? + 1, bits.take(4)? + 1, bits.take(4)? + 1);
    let lattice = Lattice { width, height, depth };
    let spot = |bits: &mut BitReader| Ok(lattice.spot(bits.take_below(lattice.len())?));
    let arrow = |number: usize| Arrow::ALL.get(number).copied().ok_or(CodeError::NotCanonical);
    let piece = |bits: &mut BitReader| {
        let pointing = bits.take(3)?;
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
    let walls = Some(bits.take_list(9, spot)?);
    Ok(Setup { width, height, depth: Some(depth), walls, pieces: bits.take_list(10, piece)? })
}
