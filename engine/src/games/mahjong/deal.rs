//! Emptying a layout that has no faces yet, two free places at a time.
//!
//! Random play with backtracking nearly always does it. Where many fresh starts fail, a search that
//! takes the tallest piles first and remembers its dead ends has the last word.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::graph::{Blockers, Graph};
use crate::pairs::RedealError;
use crate::util::bits::BitSet;
use crate::util::random::Random;
use crate::{RecipeError, Spot};

/// Random starts, and the pairs that each may try: an early mistake is cheaper to restart than to
/// backtrack from.
const FRESH_STARTS: usize = 8;
const STEPS_A_START: usize = 4_000;
/// The pairs that the last search may try before it gives up. It may remember a position for each.
const LAST_STEPS: usize = 200_000;

pub(super) struct Dealer {
    pub graph: Graph,
    piles: Vec<usize>,
}

struct Attempt<'a> {
    dealer: &'a Dealer,
    random: &'a mut Random,
    counts: Vec<Blockers>,
    record: Vec<[usize; 2]>,
    steps_left: usize,
    /// Kept only by the last search.
    dead_ends: Option<HashSet<BitSet>>,
}

impl Dealer {
    pub fn new(places: &[Spot]) -> Self {
        let graph = Graph::new(places);
        Self { piles: graph.piles(places), graph }
    }

    /// Like [`Dealer::record`], where a layout that cannot be emptied is the recipe's fault.
    pub fn record_for_recipe(&self, random: &mut Random) -> Result<Vec<[usize; 2]>, RecipeError> {
        self.record(random).map_err(|error| RecipeError::Conflict(format!("layout: {error}")))
    }

    /// Pairs of places, in an order that empties the layout.
    pub fn record(&self, random: &mut Random) -> Result<Vec<[usize; 2]>, RedealError> {
        for is_last in (0..=FRESH_STARTS).map(|start| start == FRESH_STARTS) {
            let mut attempt = Attempt {
                dealer: self,
                random,
                counts: self.graph.start.clone(),
                record: Vec::new(),
                steps_left: if is_last { LAST_STEPS } else { STEPS_A_START },
                dead_ends: is_last.then(HashSet::new),
            };
            match attempt.empty(self.graph.free().collect(), BitSet::default()) {
                Some(true) => return Ok(attempt.record),
                Some(false) => return Err(RedealError::Hopeless),
                None => {}
            }
        }
        Err(RedealError::GaveUp)
    }
}

impl Attempt<'_> {
    /// Whether the rest can be emptied; `None` once the steps run out.
    fn empty(&mut self, mut free: Vec<usize>, gone: BitSet) -> Option<bool> {
        let Dealer { graph, piles } = self.dealer;
        let moves_left = piles.len() / 2 - self.record.len();
        if moves_left == 0 {
            return Some(true);
        }
        let is_known = self.dead_ends.as_mut().is_some_and(|dead_ends| !dead_ends.insert(gone));
        if is_known || free.iter().any(|&tile| piles[tile] > moves_left) {
            return Some(false);
        }
        if self.dead_ends.is_some() {
            self.random.shuffle(&mut free);
            free.sort_by_key(|&tile| Reverse(piles[tile]));
        }
        for second in 0..free.len() {
            // The shuffle goes only as far as the search does.
            if self.dead_ends.is_none() {
                let drawn = second + self.random.below(free.len() - second);
                free.swap(second, drawn);
            }
            for first in 0..second {
                self.steps_left = self.steps_left.checked_sub(1)?;
                let pair = [free[first], free[second]];
                let mut next = free.clone();
                let mut gone = gone;
                next.swap_remove(second);
                next.swap_remove(first);
                for tile in pair {
                    graph.remove(tile, &mut self.counts, &mut next);
                    gone.add(tile);
                }
                self.record.push(pair);
                if self.empty(next, gone)? {
                    return Some(true);
                }
                self.record.pop();
                pair.into_iter().for_each(|tile| graph.put_back(tile, &mut self.counts));
            }
        }
        Some(false)
    }
}
