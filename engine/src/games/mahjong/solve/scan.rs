//! The relaxed scan: can the board be emptied if only the chosen pairs must leave together?
//!
//! The tiles of a group that have no partner yet are its pool. Once two of a pool are free, all of
//! it may leave singly. That allows every real game and more, so a failed scan refutes the choice.

use crate::mahjong::graph::{Blockers, Graph};
use crate::pairs::GROUPS;
use crate::util::random::Random;

/// Setting up a scan only copies, which is this many times as fast as its other steps.
const TILES_A_STEP: usize = 8;

#[derive(Clone, Copy)]
enum Pool {
    Shut,
    Waiting(usize),
    Open,
}

pub(super) struct Scan {
    graph: Graph,
    pub groups: Vec<usize>,
    pub partners: Vec<Option<usize>>,
    /// The tiles in the order that the last scan took them, with a pair's two side by side.
    pub order: Vec<usize>,
    /// The work of all scans so far: tiles set up, met and taken, and counts lowered.
    pub steps: u64,
    first_free: Vec<usize>,
    counts: Vec<Blockers>,
    waits: Vec<bool>,
    free: Vec<usize>,
}

impl Scan {
    pub fn new(graph: Graph, groups: Vec<usize>) -> Self {
        Self {
            partners: vec![None; groups.len()],
            order: Vec::new(),
            steps: 0,
            first_free: graph.free().collect(),
            counts: graph.start.clone(),
            waits: vec![false; groups.len()],
            free: Vec::new(),
            graph,
            groups,
        }
    }

    pub fn set(&mut self, [a, b]: [usize; 2], is_chosen: bool) {
        (self.partners[a], self.partners[b]) = (is_chosen.then_some(b), is_chosen.then_some(a));
    }

    pub fn empties(&mut self) -> bool {
        self.run(Pool::Open, |_| {})
    }

    /// A real game, in which tiles are taken up in a random order and pair as soon as they can.
    pub fn plays_out(&mut self, random: &mut Random) -> bool {
        self.run(Pool::Shut, |free| free.swap(0, random.below(free.len())))
    }

    /// `after_pair` is what a pool becomes when two of it have left. `choose` may put another free
    /// tile first.
    fn run(&mut self, after_pair: Pool, mut choose: impl FnMut(&mut [usize])) -> bool {
        self.counts.copy_from_slice(&self.graph.start);
        self.free.clone_from(&self.first_free);
        self.waits.fill(false);
        self.order.clear();
        let mut pools = [Pool::Shut; GROUPS];
        let mut steps = self.groups.len() / TILES_A_STEP;
        let mut next = 0;
        while next < self.free.len() {
            choose(&mut self.free[next..]);
            let tile = self.free[next];
            next += 1;
            let pool = &mut pools[self.groups[tile]];
            let other = match (self.partners[tile], *pool) {
                (Some(partner), _) if self.waits[partner] => Some(partner),
                (Some(_), _) => {
                    self.waits[tile] = true;
                    continue;
                }
                (None, Pool::Shut) => {
                    *pool = Pool::Waiting(tile);
                    continue;
                }
                (None, Pool::Waiting(other)) => {
                    *pool = after_pair;
                    Some(other)
                }
                (None, Pool::Open) => None,
            };
            for leaving in other.into_iter().chain([tile]) {
                self.order.push(leaving);
                steps += 1 + self.graph.links(leaving);
                self.graph.remove(leaving, &mut self.counts, &mut self.free);
            }
        }
        self.steps += (steps + next) as u64;
        self.order.len() == self.groups.len()
    }
}
