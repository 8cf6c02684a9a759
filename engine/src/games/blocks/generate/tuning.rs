//! How the search is run for each kind of board.

use super::demands::Demands;
use super::frames::Frames;
use crate::blocks::variant::Variant;

/// Scores count in parts of a move.
pub const MOVE: i64 = 1_000;

/// Klotski is small up to the traditional 4×5.
const SMALL_KLOTSKI_CELLS: usize = 20;
/// Lower pars turn up in the first few hundred positions, so a whole map would be wasted on them.
const WHOLE_MAP_PAR: usize = 11;

pub struct Tuning {
    /// The largest basin that is mapped whole. Larger ones admit more boards, and slow each attempt.
    pub capacity: usize,
    /// The positions mapped round a fresh board. The limit doubles with each pool that found no win.
    pub fresh_capacity: usize,
    /// Whether the estimated pars of a partial map count. They lead away from the win where no
    /// basin fits in a map, but some starts then fail their proof.
    pub follows_estimates: bool,
    /// What a basin's score loses each time that its size doubles.
    pub doubling_cost: i64,
    /// What a member's score loses each time that it is changed. More spreads the search wider.
    pub wear: i64,
    /// The work without a better score after which a pool is dropped.
    pub longest_stall: usize,
}

const GRIDLOCK: Tuning = Tuning {
    capacity: 10_000,
    fresh_capacity: 600,
    follows_estimates: false,
    doubling_cost: MOVE,
    wear: 60,
    longest_stall: 2_000_000,
};
const KLOTSKI: Tuning = Tuning {
    capacity: 15_000,
    fresh_capacity: 600,
    follows_estimates: true,
    doubling_cost: 3 * MOVE,
    wear: 300,
    longest_stall: 300_000,
};
/// The deep starts of a small board lie in basins of tens of thousands of positions, and such basins
/// are common. Mapping fresh boards whole finds one far sooner than breeding small basins does.
const SMALL_KLOTSKI: Tuning = Tuning { capacity: 90_000, fresh_capacity: 90_000, ..KLOTSKI };

impl Tuning {
    pub fn of(demands: &Demands, frames: &Frames) -> Self {
        let is_small = frames.most_cells() <= SMALL_KLOTSKI_CELLS;
        match demands.variant {
            Variant::Gridlock => GRIDLOCK,
            Variant::Klotski if is_small && demands.aim.least >= WHOLE_MAP_PAR => SMALL_KLOTSKI,
            Variant::Klotski => KLOTSKI,
        }
    }
}
