//! Gridlock positions in two words, for lots that hold only cars and trucks.
//!
//! A bit of the first word says that a cell and the one to its right are parts of one car, and a bit
//! of the second says so of the cell below. Shifting such a word onto the empty cells finds every car
//! that can go that way at once. Cars cannot pass each other in a lane, so none needs a name, and the
//! hero is the one that lies in its row.

use super::basin::{Moves, Outcome};
use super::compact::Compact;
use super::space::State;
use crate::blocks::grid::{self, FIRST_COLUMN, SIDE};
use crate::blocks::variant::Variant;
use crate::blocks::{Board, Metric, Piece};
use crate::util::hash::GOLDEN_RATIO;

const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);
/// The rows and columns of a car and of a truck, each way round.
const VEHICLES: [[u8; 2]; 4] = [[1, 2], [1, 3], [2, 1], [3, 1]];

pub struct Lot {
    floor: u64,
    /// The hero's row.
    lane: u64,
    hero_size: [u8; 2],
    start: State<2>,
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
        let start = joins(&board.pieces);
        let is_alone = start[0] & lane & !hero.cells() == 0;
        is_alone.then_some(Self { floor: fixed.floor(), lane, hero_size: hero.size, start })
    }

    #[inline(always)]
    fn outcome(&self, position @ [across, down]: State<2>) -> Outcome<2> {
        let crossing = (down | down << SIDE) & self.lane;
        // Cells further right are higher bits, so this says that nothing crosses ahead of the hero.
        if crossing < across & self.lane {
            return Outcome::Goal;
        }
        let mixed = across.wrapping_mul(GOLDEN_RATIO).rotate_left(u32::BITS) ^ down;
        Outcome::Position(position, mixed.wrapping_mul(GOLDEN_RATIO) >> u32::BITS)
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

impl Compact<2> for Lot {
    const MOVES_TO_WIN: usize = Self::MOVES_AFTER_GOAL as usize;

    fn read(&self, pieces: &[Piece]) -> Outcome<2> {
        self.outcome(joins(pieces))
    }

    #[inline(always)]
    fn children(&self, position: State<2>, visit: impl FnMut(Outcome<2>)) {
        self.expand(position, visit);
    }
}

impl Moves<2> for Lot {
    /// A clear lane counts as the goal, which spares the search all that lies beyond it.
    const MOVES_AFTER_GOAL: u16 = 1;

    fn start(&self) -> Outcome<2> {
        self.outcome(self.start)
    }

    #[inline(always)]
    fn expand(&self, [across, down]: State<2>, mut visit: impl FnMut(Outcome<2>)) -> u64 {
        let covered = across | across << 1 | down | down << SIDE;
        let empty = self.floor & !covered;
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
        covered
    }

    fn by_shape(&self, _: &Board, positions: Vec<State<2>>) -> (Vec<[u8; 2]>, usize, Vec<u64>) {
        let by_length = |joins: u64, step: usize| {
            let fronts = joins & !(joins << step);
            (fronts & !(joins >> step), fronts & joins >> step)
        };
        let mut words = Vec::with_capacity(positions.len() * (1 + VEHICLES.len()));
        for [across, down] in positions {
            let (cars, trucks) = by_length(across, 1);
            let (upright_cars, upright_trucks) = by_length(down, SIDE);
            let hero = (cars | trucks) & self.lane;
            words.extend([hero, cars & !hero, trucks & !hero, upright_cars, upright_trucks]);
        }
        let sizes: Vec<_> = [self.hero_size].into_iter().chain(VEHICLES).collect();
        (sizes, 1 + VEHICLES.len(), words)
    }
}
