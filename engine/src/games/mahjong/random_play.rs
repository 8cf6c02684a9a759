//! Games in which each pair on offer is as likely to be taken as the next.

use super::graph::{Blockers, Graph};
use crate::pairs::GROUPS;
use crate::util::bits::members;
use crate::util::random::Random;

/// Keeps its lists from one game to the next, since thousands are played for one deal.
pub(super) struct RandomPlayer<'a> {
    graph: &'a Graph,
    free_at_start: Vec<usize>,
    counts: Vec<Blockers>,
    /// Tiles that have become free, and are not yet in `free`.
    freed: Vec<usize>,
    free: [Vec<usize>; GROUPS],
}

impl<'a> RandomPlayer<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            free_at_start: graph.free().collect(),
            counts: graph.start.clone(),
            freed: Vec::new(),
            free: std::array::from_fn(|_| Vec::new()),
        }
    }

    /// The share of `games` that are won, when each tile has this group.
    pub fn win_rate(&mut self, groups: &[usize], games: usize, random: &mut Random) -> f64 {
        (0..games).filter(|_| self.wins(groups, random)).count() as f64 / games as f64
    }

    fn wins(&mut self, groups: &[usize], random: &mut Random) -> bool {
        self.counts.copy_from_slice(&self.graph.start);
        self.freed.clone_from(&self.free_at_start);
        self.free.iter_mut().for_each(Vec::clear);
        let mut on_offer = 0;
        // A bit for each group that has a pair on offer.
        let mut offering = 0_u64;
        for _ in 0..groups.len() / 2 {
            for tile in self.freed.drain(..) {
                let free = &mut self.free[groups[tile]];
                on_offer += free.len();
                offering |= u64::from(!free.is_empty()) << groups[tile];
                free.push(tile);
            }
            if on_offer == 0 {
                return false;
            }
            let (group, pair) = self.nth_pair(offering, random.below(on_offer));
            let free = &mut self.free[group];
            for at in pair {
                let tile = free.swap_remove(at);
                on_offer -= free.len();
                self.graph.remove(tile, &mut self.counts, &mut self.freed);
            }
            offering &= !(u64::from(free.len() < 2) << group);
        }
        true
    }

    /// A pair on offer by its number: its group, and two places in that group's list, later first.
    fn nth_pair(&self, offering: u64, mut number: usize) -> (usize, [usize; 2]) {
        for group in members(offering) {
            for later in 1..self.free[group].len() {
                if number < later {
                    return (group, [later, number]);
                }
                number -= later;
            }
        }
        unreachable!("the number is below that of the pairs on offer")
    }
}
