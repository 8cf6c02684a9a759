//! Growing one piece backward from its head.

use super::grid::Lane;
use super::peel::Peeler;
use crate::util::random::CERTAIN;

/// Tries at a piece that strands no cell. The first half also turn down a short rope, and the last
/// is kept whatever it strands.
const TRIES: usize = 6;

impl Peeler<'_> {
    /// Claims up to `length` cells, and leaves them in `self.body`.
    pub(super) fn grow(&mut self, lane: Lane, length: usize, is_rope: bool) {
        let shortest = (*self.request.lengths(is_rope).start()).min(length);
        for tries in 0..if length == 1 { 1 } else { TRIES } {
            if tries > 0 {
                self.body.iter().for_each(|&cell| self.grid.release(cell));
            }
            // Another length may leave a better remainder.
            let length = if tries % 2 == 0 { length } else { self.redraw_length(is_rope) };
            self.walk(lane, length, is_rope);
            let is_short = is_rope && self.body.len() < shortest && tries < TRIES / 2;
            if length == 1 || !is_short && !self.strands_a_cell() {
                return;
            }
        }
    }

    fn walk(&mut self, lane: Lane, length: usize, is_rope: bool) {
        let mut cell = lane.head;
        let mut way = lane.arrow as usize ^ 1;
        self.body.clear();
        loop {
            self.grid.claim(cell, lane.depth);
            self.body.push(cell);
            if self.body.len() == length {
                return;
            }
            let next = self.grid.info(cell).next;
            let is_open = |way: usize| self.grid.remains(next[way]) && self.allows(next[way], lane);
            // The neck lies straight behind the head, so that the arrow is plain to see.
            let may_turn = is_rope && self.body.len() > 1;
            // Arrows come in opposite pairs, so this is the first of the other flat axis.
            let side = (way ^ 2) & 2;
            let [ahead, left, right] =
                [is_open(way), may_turn && is_open(side), may_turn && is_open(side + 1)];
            if (left || right) && (!ahead || self.random.below(CERTAIN) < self.request.bendiness) {
                way = side + if left && right { self.random.below(2) } else { usize::from(right) };
            } else if !ahead {
                return;
            }
            cell = next[way];
        }
    }

    fn strands_a_cell(&self) -> bool {
        let grid = &self.grid;
        let mut around = self.body.iter().flat_map(|&cell| &grid.info(cell).next[..grid.arrows]);
        around.any(|&cell| grid.remains(cell) && grid.is_stranded(cell))
    }
}
