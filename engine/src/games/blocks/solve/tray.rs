//! Klotski positions in one word, for the traditional tray: four cells wide, with two of them empty.
//!
//! The word has three planes of four bits a row: the empty cells, the cells that are joined to the
//! one on their right, and those joined to the one below. Every move that two given empty cells
//! could allow is listed when they first come up, with the joins that show its block to be there. So
//! making a move is one comparison and one exclusive or. The hero is the only block of its size, and
//! needs no name.

use std::cell::OnceCell;

use super::moves::{Moves, NOWHERE, Outcome, State};
use super::shape::Shape;
use super::space::{is_symmetric, sizes};
use crate::blocks::grid::{self, SIDE};
use crate::blocks::{Board, Metric, Piece};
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
    metric: Metric,
    /// The hero's comes first.
    shapes: Vec<Shape>,
    win: Pattern,
    is_symmetric: bool,
    /// The candidates for each [`gap_index`].
    candidates: Vec<OnceCell<Box<[Candidate]>>>,
}

impl Tray {
    /// `None` for any other board, and if the hero is a single cell or has a twin.
    pub fn new(board: &Board) -> Option<Self> {
        let fixed = &board.fixed;
        let hero = board.pieces[0];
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
        Some(Self {
            floor,
            metric: fixed.metric,
            shapes: sizes.iter().map(|&size| Shape::new(fixed, size)).collect(),
            win,
            is_symmetric: is_symmetric(board),
            candidates: (0..PLANE * PLANE).map(|_| OnceCell::new()).collect(),
        })
    }

    fn list_candidates(&self, empty: u64) -> Box<[Candidate]> {
        let mut listed = Vec::with_capacity(MAX_MOVES);
        for shape in &self.shapes {
            for from in members(shape.can_step(empty) & shape.fits(self.floor & !empty)) {
                let block = Pattern::block(shape.cells << from);
                let before = narrowed(shape.cells << from);
                for to in members(shape.destinations(self.metric, from, empty)) {
                    let after = narrowed(shape.cells << to);
                    let change = before ^ after ^ joins(before) ^ joins(after);
                    listed.push(Candidate { block, changes: [change, self.image(change)] });
                }
            }
        }
        listed.into()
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
        Outcome::Position { state: [position], hash: (mixed >> u32::BITS) as u32, resting: NOWHERE }
    }
}

impl Moves<1> for Tray {
    fn read(&self, pieces: &[Piece]) -> Outcome<1> {
        let blocks = pieces.iter().map(|piece| narrowed(piece.cells()));
        let position = blocks.fold(narrowed(self.floor), |word, cells| word ^ cells ^ joins(cells));
        self.outcome(position.min(self.image(position)))
    }

    fn pieces(&self, [position]: State<1>) -> Vec<Piece> {
        let covered = self.floor & !widened(position & EMPTIES);
        let mut pieces = Vec::new();
        for shape in &self.shapes {
            let places = members(shape.fits(covered));
            let taken = places.filter(|at| Pattern::block(shape.cells << at).is_in(position));
            pieces.extend(taken.map(|at| Piece::new(at, shape.rows, shape.columns)));
        }
        pieces
    }

    #[inline(always)]
    fn expand(&self, [position]: State<1>, _: usize, mut visit: impl FnMut(Outcome<1>)) {
        let empties = position & EMPTIES;
        let candidates = &self.candidates[gap_index(empties)];
        let candidates = candidates.get_or_init(|| self.list_candidates(widened(empties)));
        let image = self.image(position);
        let mut children = [0; MAX_MOVES];
        let mut count = 0;
        // Whether a candidate applies cannot be predicted, so each is written and only some counted.
        for Candidate { block, changes } in candidates {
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

/// Cells of a plane on the grid.
fn widened(cells: u64) -> u64 {
    members(cells).map(|at| 1 << (at / WIDTH * SIDE + at % WIDTH)).sum()
}

/// The joins within the block that covers these cells of a plane.
fn joins(cells: u64) -> u64 {
    const LAST_COLUMN: u64 = 0x8_8888;
    (cells & cells >> 1 & !LAST_COLUMN) << PLANE | (cells & cells >> WIDTH) << (2 * PLANE)
}
