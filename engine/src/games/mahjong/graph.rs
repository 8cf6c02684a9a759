//! Who blocks whom, as counts that a removal lowers.
//!
//! Only free tiles are removed, so a pile leaves from the top. A tile that lies above another one
//! above a third is then never the last to cover that third, and is not counted.

use super::board::{Contact, contact};
use crate::Spot;

/// Three counts share a word, and each has room for all the tiles of a layout.
const COUNT_BITS: u32 = 10;
const COUNT_MASK: u32 = (1 << COUNT_BITS) - 1;

/// What one tile on that side adds to a [`Blockers`].
const fn unit(side: Contact) -> u32 {
    1 << (COUNT_BITS * side as u32)
}

/// How many tiles lie next above a tile, to its left and to its right.
#[derive(Clone, Copy, Default)]
pub(super) struct Blockers(u32);

impl Blockers {
    pub fn is_free(self) -> bool {
        let [above, left, right] =
            [0, COUNT_BITS, 2 * COUNT_BITS].map(|shift| self.0 >> shift & COUNT_MASK == 0);
        above & (left | right)
    }
}

pub(super) struct Graph {
    pub start: Vec<Blockers>,
    /// For each tile, those that it blocks and what it adds to their counts.
    edges: Vec<Vec<(u16, u32)>>,
}

impl Graph {
    pub fn new(places: &[Spot]) -> Self {
        let mut start = vec![Blockers::default(); places.len()];
        let mut edges = vec![Vec::new(); places.len()];
        let mut above = Vec::new();
        for (blocked, &place) in places.iter().enumerate() {
            let mut link = |blocker: usize, side| {
                start[blocked].0 += unit(side);
                edges[blocker].push((blocked as u16, unit(side)));
            };
            above.clear();
            for (blocker, &other) in places.iter().enumerate() {
                match contact(place, other) {
                    Some(Contact::Above) => above.push(blocker),
                    Some(side) => link(blocker, side),
                    None => {}
                }
            }
            for &upper in &above {
                let is_under =
                    |&it: &usize| contact(places[it], places[upper]) == Some(Contact::Above);
                if !above.iter().any(is_under) {
                    link(upper, Contact::Above);
                }
            }
        }
        Self { start, edges }
    }

    pub fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.start.len()).filter(|&tile| self.start[tile].is_free())
    }

    /// Takes a tile away, and adds those that this frees to `freed`.
    #[inline]
    pub fn remove(&self, tile: usize, counts: &mut [Blockers], freed: &mut Vec<usize>) {
        for &(other, unit) in &self.edges[tile] {
            let count = &mut counts[usize::from(other)];
            let was_free = count.is_free();
            count.0 -= unit;
            if count.is_free() & !was_free {
                freed.push(other.into());
            }
        }
    }

    /// How many counts the tile's removal lowers.
    pub fn links(&self, tile: usize) -> usize {
        self.edges[tile].len()
    }

    pub fn put_back(&self, tile: usize, counts: &mut [Blockers]) {
        self.edges[tile].iter().for_each(|&(other, unit)| counts[usize::from(other)].0 += unit);
    }

    /// For each tile, the most tiles in a pile from it downward. Each needs a move of its own.
    pub fn piles(&self, places: &[Spot]) -> Vec<usize> {
        let mut upward: Vec<_> = (0..places.len()).collect();
        upward.sort_by_key(|&tile| places[tile].layer);
        let mut piles = vec![0; places.len()];
        for tile in upward {
            let beneath = self.edges[tile].iter().filter(|&&(_, it)| it == unit(Contact::Above));
            piles[tile] = 1 + beneath.map(|&(it, _)| piles[usize::from(it)]).max().unwrap_or(0);
        }
        piles
    }
}
