//! Gridlock positions in two words, for lots that hold only cars and trucks.
//!
//! A bit of the first word says that a cell and the one to its right are parts of one car, and a bit
//! of the second says so of the cell below. Shifting such a word onto the empty cells finds every car
//! that can go that way at once. Cars cannot pass each other in a lane, so none needs a name, and the
//! hero is the one that lies in its row.

use super::moves::{Moves, NOWHERE, Outcome, State};
use crate::blocks::grid::{self, FIRST_COLUMN, SIDE};
use crate::blocks::variant::Variant;
use crate::blocks::{Board, Metric, Piece};
use crate::util::bits::members;
use crate::util::hash::GOLDEN_RATIO;

const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);
/// The rows and columns of a car and of a truck, each way round.
const VEHICLES: [[u8; 2]; 4] = [[1, 2], [1, 3], [2, 1], [3, 1]];

pub struct Lot {
    floor: u64,
    /// The hero's row.
    lane: u64,
}

impl Lot {
    /// `None` for a board with more to it: other blocks, plates, moves of one step, a second car
    /// in the hero's row, or an exit that is not on the right.
    pub fn new(board: &Board) -> Option<Self> {
        let fixed = &board.fixed;
        let hero = board.pieces[0];
        let lane = grid::rectangle(1, fixed.width) << (SIDE * usize::from(hero.at.row));
        let is_gridlock = match fixed.variant {
            Variant::Gridlock => true,
            Variant::Klotski => false,
        };
        let is_plain = is_gridlock
            && fixed.metric != Metric::Step
            && fixed.plates == 0
            && fixed.walls & lane == 0
            && hero.rows() == 1
            && usize::from(fixed.target.column) + hero.columns() == fixed.width
            && board.pieces.iter().all(|piece| VEHICLES.contains(&piece.size));
        if !is_plain {
            return None;
        }
        let [across, _] = joins(&board.pieces);
        let is_alone = across & lane & !hero.cells() == 0;
        is_alone.then_some(Self { floor: fixed.floor(), lane })
    }

    #[inline(always)]
    fn outcome(&self, state @ [across, down]: State<2>) -> Outcome<2> {
        let crossing = (down | down << SIDE) & self.lane;
        // Cells further right are higher bits, so this says that nothing crosses ahead of the hero.
        if crossing < across & self.lane {
            return Outcome::Goal;
        }
        let mixed = across.wrapping_mul(GOLDEN_RATIO).rotate_left(u32::BITS) ^ down;
        let hash = (mixed.wrapping_mul(GOLDEN_RATIO) >> u32::BITS) as u32;
        Outcome::Position { state, hash, resting: NOWHERE }
    }
}

fn joins(pieces: &[Piece]) -> State<2> {
    pieces.iter().map(|piece| piece.cells()).fold([0; 2], |[across, down], cells| {
        [across | cells & cells >> 1, down | cells & cells >> SIDE]
    })
}

/// Calls `visit` with `joins` after each slide in one direction. `ahead` moves cells one step that
/// way and `back` the other way, and `reach` is the steps from a car's front join to the next cell.
#[inline(always)]
fn slides(
    joins: u64,
    empty: u64,
    reach: usize,
    ahead: impl Fn(u64, usize) -> u64,
    back: impl Fn(u64, usize) -> u64,
    mut visit: impl FnMut(u64),
) {
    let mut openings = ahead(joins, reach) & empty;
    while openings != 0 {
        let mut opening = openings & openings.wrapping_neg();
        openings ^= opening;
        let mut car = back(opening, reach) | back(opening, reach + 1) & joins;
        let others = joins ^ car;
        while opening & empty != 0 {
            car = ahead(car, 1);
            opening = ahead(opening, 1);
            visit(others | car);
        }
    }
}

#[inline(always)]
fn covered([across, down]: State<2>) -> u64 {
    across | across << 1 | down | down << SIDE
}

impl Moves<2> for Lot {
    /// A clear lane counts as the goal, which spares the search all that lies beyond it.
    const MOVES_AFTER_GOAL: usize = 1;

    fn read(&self, pieces: &[Piece]) -> Outcome<2> {
        self.outcome(joins(pieces))
    }

    fn pieces(&self, [across, down]: State<2>) -> Vec<Piece> {
        let fronts = |joins: u64, step: usize| members(joins & !(joins << step));
        // A truck has a second join, one step on from its first.
        let length = |joins: u64, second: usize| 2 + (joins >> second & 1) as usize;
        let mut pieces = Vec::new();
        for joins in [across & self.lane, across & !self.lane] {
            pieces.extend(fronts(joins, 1).map(|at| Piece::new(at, 1, length(joins, at + 1))));
        }
        pieces.extend(fronts(down, SIDE).map(|at| Piece::new(at, length(down, at + SIDE), 1)));
        pieces
    }

    fn hero_and_covered(&self, state @ [across, _]: State<2>) -> (usize, u64) {
        ((across & self.lane).trailing_zeros() as usize, covered(state))
    }

    #[inline(always)]
    fn expand(&self, [across, down]: State<2>, _: usize, mut visit: impl FnMut(Outcome<2>)) {
        let empty = self.floor & !covered([across, down]);
        let right = |cells: u64, steps: usize| cells << steps;
        let left = |cells: u64, steps: usize| cells >> steps;
        let lower = |cells: u64, steps: usize| cells << (SIDE * steps);
        let higher = |cells: u64, steps: usize| cells >> (SIDE * steps);
        let mut sideways = |across| visit(self.outcome([across, down]));
        slides(across, empty & !FIRST_COLUMN, 2, right, left, &mut sideways);
        slides(across, empty & !LAST_COLUMN, 1, left, right, &mut sideways);
        let mut upright = |down| visit(self.outcome([across, down]));
        slides(down, empty, 2, lower, higher, &mut upright);
        slides(down, empty, 1, higher, lower, &mut upright);
    }
}
