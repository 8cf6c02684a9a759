//! The positions that a breadth-first search has met, numbered in that order.
//!
//! Moves can be undone, so a move leads to the layer before, the same layer or the next. Positions
//! with one hash are chained newest first, and a look-up stops where the chain leaves those three
//! layers. The table then need only be as large as they are, and stays in the processor's cache.
//! Positions are compared whole, so no collision of hashes can spoil a proof.

use std::hint::black_box;
use std::ops::Range;

use super::moves::State;

/// Past this many positions, room for all is taken at once: growing by copies would double the peak.
const LARGE: usize = 1 << 17;
/// Chains at first: enough for the layers of most boards.
const FIRST_CHAINS: usize = 1 << 12;
/// Chains for each position of the three layers, so that most look-ups meet no stranger.
const SPARSENESS: usize = 4;
/// Up to this many chains, the table and its positions are in the cache anyway.
const CACHED_CHAINS: usize = 1 << 16;
/// Longer chains are the lesser evil once the table takes 32 MB.
const MAX_CHAINS: usize = 1 << 23;

/// A position's number plus one, or 0 at the end of a chain.
type Link = u32;

struct Entry<const N: usize> {
    state: State<N>,
    hash: u32,
    older: Link,
}

pub struct Seen<const N: usize> {
    entries: Vec<Entry<N>>,
    capacity: usize,
    /// The start of each chain.
    newest: Vec<Link>,
    /// The positions whose moves are being made.
    layer: Range<usize>,
    /// The first position that those moves can lead to.
    horizon: usize,
}

pub enum Lookup {
    Known(usize),
    New(usize),
    /// It is new, but there is no room for it.
    Full,
}

impl<const N: usize> Seen<N> {
    /// Holds the start, as position 0.
    pub fn new(start: State<N>, hash: u32, capacity: usize) -> Self {
        let mut seen = Self {
            // Untouched room costs nothing, and growing into it saves copies and page faults.
            entries: Vec::with_capacity(capacity.min(LARGE)),
            capacity: capacity.max(1),
            newest: vec![0; FIRST_CHAINS],
            layer: 0..0,
            horizon: 0,
        };
        seen.insert(&start, hash);
        seen
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    pub fn state(&self, position: usize) -> State<N> {
        self.entries[position].state
    }

    /// Turns to the positions that were met since the last call, and gives their numbers.
    pub fn next_layer(&mut self) -> Range<usize> {
        let layer = self.layer.end..self.len();
        let before = std::mem::replace(&mut self.layer, layer.clone());
        self.horizon = before.start;
        // The layer after this is likely to grow as this one did.
        let coming = layer.len() * layer.len().div_ceil(before.len().max(1));
        let in_reach = (self.len() + coming).min(self.capacity) - self.horizon;
        let chains = (in_reach * SPARSENESS).min(MAX_CHAINS);
        if chains > self.newest.len() {
            self.rechain(chains.next_power_of_two());
        }
        layer
    }

    fn rechain(&mut self, chains: usize) {
        self.newest = vec![0; chains];
        for (position, entry) in self.entries.iter_mut().enumerate().skip(self.horizon) {
            let newest = &mut self.newest[entry.hash as usize & (chains - 1)];
            entry.older = std::mem::replace(newest, position as Link + 1);
        }
    }

    #[inline(always)]
    fn chain(&self, hash: u32) -> usize {
        hash as usize & (self.newest.len() - 1)
    }

    #[inline(always)]
    pub fn insert(&mut self, state: &State<N>, hash: u32) -> Lookup {
        let chain = self.chain(hash);
        let newest = self.newest[chain];
        let mut link = newest as usize;
        while link > self.horizon {
            let entry = &self.entries[link - 1];
            if (0..N).fold(0, |differs, word| differs | entry.state[word] ^ state[word]) == 0 {
                return Lookup::Known(link - 1);
            }
            link = entry.older as usize;
        }
        let position = self.len();
        if position >= self.capacity {
            return Lookup::Full;
        }
        if position == LARGE {
            self.entries.reserve_exact(self.capacity - position);
        }
        self.entries.push(Entry { state: *state, hash, older: newest });
        self.newest[chain] = position as Link + 1;
        Lookup::New(position)
    }

    /// Reads what looking up these hashes will read first, so that it is in the cache by then. No
    /// branch waits for these reads, so the processor makes many at once.
    pub fn warm(&self, hashes: impl Iterator<Item = u32> + Clone) {
        if self.newest.len() <= CACHED_CHAINS {
            return;
        }
        let links = hashes.map(|hash| self.newest[self.chain(hash)]);
        black_box(links.clone().fold(0, |read, link| read ^ link));
        black_box(links.fold(0, |read, link| {
            let entry = &self.entries[link.saturating_sub(1) as usize];
            read ^ entry.state[0] ^ u64::from(entry.older)
        }));
    }
}
