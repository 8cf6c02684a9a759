//! A guess at how far a position is from a win, cheap enough to make for every move.
//!
//! It counts the hero's steps to its target as if the other blocks were gone. Each empty cell takes
//! something off, the more the nearer it is to the cells that the hero must enter next, which draws
//! gaps in front of the hero. An empty plate adds to it.

use super::shape::Shape;
use crate::blocks::grid::{self, CELLS};
use crate::blocks::{Board, Metric};
use crate::util::bits::members;

/// A step of the hero. It must outweigh the gaps that the step leaves behind.
const STEP_COST: i32 = 48;
/// A gap that is 0, 1, 2 and more cells from the hero's front.
const GAP_WORTH: [i32; 10] = [24, 16, 12, 9, 7, 5, 4, 3, 2, 1];
/// A gap anywhere on the hero's shortest ways, where it will be needed later.
const WAY_WORTH: i32 = 6;
/// An empty plate. It must outweigh the gap, or plates before the hero would be left bare.
const PLATE_COST: i32 = 32;
/// A gap beside a plate, which draws blocks towards it.
const BESIDE_PLATE_COST: i32 = 2;

/// No position costs less.
pub const LEAST_COST: i32 = -(CELLS as i32) * (GAP_WORTH[0] + WAY_WORTH);

/// The costs that hold while the hero stands in one place.
#[derive(Clone)]
pub struct Costs {
    of_hero: i32,
    of_gap: [i32; CELLS],
}

impl Costs {
    pub fn of_position(&self, empty: u64) -> i32 {
        self.of_hero + self.of_gaps(empty)
    }

    #[inline(always)]
    pub fn of_gaps(&self, cells: u64) -> i32 {
        members(cells).map(|cell| self.of_gap[cell]).sum()
    }
}

/// The costs for each place of the hero, which can only ever stand within `range`.
pub fn costs(board: &Board, range: u64) -> Vec<Costs> {
    let fixed = &board.fixed;
    let hero = Shape::new(fixed, board.pieces[0].size);
    let mut costs = vec![Costs { of_hero: 0, of_gap: [0; CELLS] }; CELLS];
    // For each place, the cells of all shortest ways from there.
    let mut ways = [0; CELLS];
    let (mut nearer, mut ring) = (0, 1 << grid::index(fixed.target));
    let mut steps = 0;
    while ring != 0 {
        for place in members(ring) {
            let body = hero.cells << place;
            let onward = hero.reach(Metric::Step, 1 << place, nearer) & nearer;
            ways[place] = members(onward).fold(body, |cells, next| cells | ways[next]);
            let Costs { of_hero, of_gap } = &mut costs[place];
            *of_hero = steps * STEP_COST;
            let mut add = |cells: u64, cost| members(cells).for_each(|cell| of_gap[cell] += cost);
            add(ways[place], -WAY_WORTH);
            add(fixed.plates, PLATE_COST);
            add(grid::grown(fixed.plates), BESIDE_PLATE_COST);
            let (mut inner, mut near) = (0, hero.swept(onward) & !body);
            for worth in GAP_WORTH {
                add(near & !inner, -worth);
                (inner, near) = (near, grid::grown(near) & fixed.floor() & !body);
            }
        }
        nearer |= ring;
        ring = hero.reach(Metric::Step, ring, range) & !nearer;
        steps += 1;
    }
    costs
}
