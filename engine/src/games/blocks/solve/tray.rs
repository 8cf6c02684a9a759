//! Klotski positions in one word, for the traditional tray: four cells wide, with two of them empty.
//!
//! The word has three planes of four bits a row: the empty cells, the cells that are joined to the
//! one on their right, and those joined to the one below. Every move that two given empty cells
//! could allow is listed beforehand, with the joins that show its block to be there. So making a
//! move is one comparison and one exclusive or. The hero is the only block of its size, and needs no
//! name.

use super::basin::Outcome;
use super::compact::Compact;
use super::shape::Shape;
use super::space::{State, is_symmetric, sizes};
use crate::blocks::grid::{self, SIDE};
use crate::blocks::{Board, Piece};
use crate::util::bits::members;
use crate::util::hash::GOLDEN_RATIO;

const WIDTH: usize = 4;
/// Three planes of that many rows fit in a word.
const MAX_HEIGHT: usize = 5;
const PLANE: usize = WIDTH * MAX_HEIGHT;
const EMPTIES: u64 = (1 << PLANE) - 1;
const ACROSS: u64 = EMPTIES << PLANE;
/// With more, the lists would cost more than they save.
const GAPS: u32 = 2;
/// Room for the moves of a position: a gap has four neighbours, and each may reach either gap.
const MAX_MOVES: usize = 16;

/// Some bits of a position, and the values that they must have.
#[derive(Clone, Copy)]
struct Pattern {
    mask: u64,
    bits: u64,
}

impl Pattern {
    /// That just these cells are one block, unless they are empty.
    fn block(cells: u64) -> Self {
        let cells = narrowed(cells);
        let mask = (cells | cells >> 1) << PLANE | (cells | cells >> WIDTH) << (2 * PLANE);
        Self { mask, bits: joins(cells) }
    }

    #[inline(always)]
    fn is_in(self, position: u64) -> bool {
        position & self.mask == self.bits
    }
}

struct Candidate {
    block: Pattern,
    /// The bits that the move flips, in the position and in its image.
    changes: [u64; 2],
}

pub struct Tray {
    floor: u64,
    win: Pattern,
    is_symmetric: bool,
    /// The candidates for each [`gap_index`].
    candidates: Vec<Vec<Candidate>>,
}

impl Tray {
    /// `None` for any other board, and if the hero is a single cell or has a twin.
    pub fn new(board: &Board) -> Option<Self> {
        let (fixed, hero) = (&board.fixed, board.pieces[0]);
        let floor = fixed.floor();
        let sizes = sizes(board);
        let is_traditional = fixed.width == WIDTH
            && fixed.height <= MAX_HEIGHT
            && (floor & !board.covered()).count_ones() == GAPS
            && hero.size != [1, 1]
            && !sizes[1..].contains(&hero.size);
        if !is_traditional {
            return None;
        }
        let mut win = Pattern::block(Piece { at: fixed.target, ..hero }.cells());
        win.mask |= narrowed(fixed.plates);
        let candidates = (0..PLANE * PLANE).map(|_| Vec::new()).collect();
        let mut tray = Self { floor, win, is_symmetric: is_symmetric(board), candidates };
        let shapes: Vec<_> = sizes.iter().map(|&size| Shape::new(fixed, size)).collect();
        for last in members(floor) {
            for first in members(floor & ((1 << last) - 1)) {
                tray.list_candidates(board, &shapes, 1 << first | 1 << last);
            }
        }
        Some(tray)
    }

    fn list_candidates(&mut self, board: &Board, shapes: &[Shape], empty: u64) {
        let mut listed = Vec::with_capacity(MAX_MOVES);
        for shape in shapes {
            for from in members(shape.can_step(empty) & shape.fits(self.floor & !empty)) {
                let block = Pattern::block(shape.cells << from);
                let before = narrowed(shape.cells << from);
                for to in members(shape.destinations(board.metric(), from, empty)) {
                    let after = narrowed(shape.cells << to);
                    let change = before ^ after ^ joins(before) ^ joins(after);
                    listed.push(Candidate { block, changes: [change, self.image(change)] });
                }
            }
        }
        self.candidates[gap_index(narrowed(empty))] = listed;
    }

    /// The mirror image where that counts as the same position, and else the position itself.
    #[inline(always)]
    fn image(&self, position: u64) -> u64 {
        const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
        const EVEN_PAIRS: u64 = 0x3333_3333_3333_3333;
        if !self.is_symmetric {
            return position;
        }
        let swapped = (position & EVEN_BITS) << 1 | position >> 1 & EVEN_BITS;
        let reversed = (swapped & EVEN_PAIRS) << 2 | swapped >> 2 & EVEN_PAIRS;
        // A join belongs to the left one of its cells, which was the right one.
        reversed & !ACROSS | (reversed & ACROSS) >> 1
    }

    #[inline(always)]
    fn outcome(&self, position: u64) -> Outcome<1> {
        if self.win.is_in(position) {
            return Outcome::Goal;
        }
        let mixed = (position ^ position >> u32::BITS).wrapping_mul(GOLDEN_RATIO);
        Outcome::Position([position], mixed >> u32::BITS)
    }
}

impl Compact<1> for Tray {
    const MOVES_TO_WIN: usize = 0;

    fn read(&self, pieces: &[Piece]) -> Outcome<1> {
        let blocks = pieces.iter().map(|piece| narrowed(piece.cells()));
        let position = blocks.fold(narrowed(self.floor), |word, cells| word ^ cells ^ joins(cells));
        self.outcome(position.min(self.image(position)))
    }

    #[inline(always)]
    fn children(&self, [position]: State<1>, mut visit: impl FnMut(Outcome<1>)) {
        let image = self.image(position);
        let mut children = [0; MAX_MOVES];
        let mut count = 0;
        // Whether a candidate applies cannot be predicted, so each is written and only some counted.
        for Candidate { block, changes } in &self.candidates[gap_index(position & EMPTIES)] {
            children[count % MAX_MOVES] = (position ^ changes[0]).min(image ^ changes[1]);
            count += usize::from(block.is_in(position));
        }
        for &child in &children[..count] {
            visit(self.outcome(child));
        }
    }
}

/// A number for each pair of empty cells.
#[inline(always)]
fn gap_index(empties: u64) -> usize {
    let second = empties & empties.wrapping_sub(1);
    empties.trailing_zeros() as usize * PLANE + second.trailing_zeros() as usize
}

/// Cells of the grid as a plane.
fn narrowed(cells: u64) -> u64 {
    let row = |row: usize| (cells >> (row * SIDE) & grid::rectangle(1, WIDTH)) << (row * WIDTH);
    (0..MAX_HEIGHT).map(row).sum()
}

/// The joins within the block that covers these cells of a plane.
fn joins(cells: u64) -> u64 {
    const LAST_COLUMN: u64 = 0x8_8888;
    (cells & cells >> 1 & !LAST_COLUMN) << PLANE | (cells & cells >> WIDTH) << (2 * PLANE)
}
