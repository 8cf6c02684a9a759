//! A board's part of a code. Stability: see `crate::formats::code`.

use super::lattice::{Lattice, between};
use super::setup::{MAX_CELLS, Setup};
use super::variant::Variant;
use super::{Arrow, Board, Piece};
use crate::CodeError;
use crate::formats::code::{BitReader, BitWriter};

/// The bits of a side less one, of the number of walls, and of the number of pieces.
struct Widths {
    side: u32,
    walls: u32,
    pieces: u32,
}

/// Format 1 holds a board that is not large, and format 2 every other.
const SMALL: Widths = Widths { side: 4, walls: 9, pieces: 10 };
const LARGE: Widths = Widths { side: 6, walls: 11, pieces: 11 };
const _: () = assert!(MAX_CELLS < 1 << LARGE.pieces);
/// One of the six arrows, or [`GONE`].
const ARROW_BITS: u32 = 3;
/// In place of an arrow: the piece has left.
const GONE: usize = (1 << ARROW_BITS) - 1;

impl Board {
    /// Whether its code needs format 2.
    pub(crate) fn is_large(&self) -> bool {
        Variant::of(self.fixed.game).is_large(self.fixed.lattice)
    }
}

pub(super) fn write(board: &Board, bits: &mut BitWriter) {
    let lattice = board.fixed.lattice;
    let widths = if board.is_large() { LARGE } else { SMALL };
    [lattice.width, lattice.height, lattice.depth]
        .iter()
        .for_each(|side| bits.put(side - 1, widths.side));
    bits.put(board.walls().len(), widths.walls);
    board.walls().iter().for_each(|&wall| bits.put_below(lattice.index(wall), lattice.len()));
    bits.put(board.fixed.pieces.len(), widths.pieces);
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
    let widths = if bits.is_large { LARGE } else { SMALL };
    let mut side = || bits.take(widths.side).map(|side| side + 1);
    let (width, height, depth) = (side()?, side()?, side()?);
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
    let walls = Some(bits.take_list(widths.walls, spot)?);
    Ok(Setup {
        width,
        height,
        depth: Some(depth),
        walls,
        pieces: bits.take_list(widths.pieces, piece)?,
    })
}
