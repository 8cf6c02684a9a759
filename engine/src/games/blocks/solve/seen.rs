//! The positions that a search has met, numbered in that order. Hashes only find them: positions
//! are compared whole, so no collision can spoil a proof.

use std::hint::{black_box, select_unpredictable};

use super::space::State;

/// Past this many positions, room for all is taken at once: growing by copies would double the peak.
const LARGE: usize = 1 << 17;
/// Slots at first: few, since a generator makes a table for each attempt.
const FIRST_SLOTS: usize = 1_024;
/// The quarters of the slots that may be full, and the factor by which they then grow. A small
/// table is kept sparse for speed, and a large one dense for memory.
const SMALL_LOAD_QUARTERS: usize = 1;
const SMALL_GROWTH: usize = 4;
const LARGE_LOAD_QUARTERS: usize = 3;
const LARGE_GROWTH: usize = 2;
/// The low bits of a slot, which hold a position's number as a `u32`.
const NUMBER_BITS: u32 = u32::BITS;

pub struct Seen<const N: usize> {
    pub states: Vec<State<N>>,
    /// Open addressing. A slot holds 32 bits of the hash, then the position's number plus one.
    slots: Vec<u64>,
    capacity: usize,
}

pub enum Lookup {
    Known(usize),
    New(usize),
    /// It is new, but there is no room for it.
    Full,
}

impl<const N: usize> Seen<N> {
    pub fn new(capacity: usize) -> Self {
        // Untouched room costs nothing, and growing into it saves copies and page faults.
        Self {
            states: Vec::with_capacity(capacity.min(LARGE)),
            slots: vec![0; FIRST_SLOTS],
            capacity,
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, state: &State<N>, hash: u64) -> Lookup {
        let tag = hash << NUMBER_BITS;
        let mask = self.slots.len() - 1;
        let mut at = hash as usize & mask;
        while self.slots[at] != 0 {
            let index = (self.slots[at] as u32 - 1) as usize;
            if (self.slots[at] ^ tag) >> NUMBER_BITS == 0
                && (0..N).fold(0, |differs, word| differs | self.states[index][word] ^ state[word])
                    == 0
            {
                return Lookup::Known(index);
            }
            at = (at + 1) & mask;
        }
        let index = self.states.len();
        if index >= self.capacity {
            return Lookup::Full;
        }
        self.states.push(*state);
        self.slots[at] = tag | (index as u64 + 1);
        let quarters = if index < LARGE { SMALL_LOAD_QUARTERS } else { LARGE_LOAD_QUARTERS };
        if index * 4 > self.slots.len() * quarters {
            self.grow();
        }
        Lookup::New(index)
    }

    /// Reads what looking up these hashes will read first, so that it is in the cache by then. No
    /// branch waits for these reads, so the processor makes many at once.
    pub fn warm(&self, hashes: impl Iterator<Item = u64> + Clone) {
        if self.states.len() < LARGE {
            return;
        }
        let slots = hashes.map(|hash| (hash, self.slots[hash as usize & (self.slots.len() - 1)]));
        black_box(slots.clone().fold(0, |read, (_, slot)| read ^ slot));
        black_box(slots.fold(0, |read, (hash, slot)| {
            let is_match = slot >> NUMBER_BITS == u64::from(hash as u32);
            let number = select_unpredictable(is_match, slot as u32, 0);
            let state = &self.states[number.saturating_sub(1) as usize];
            read ^ state[0] ^ state[N - 1]
        }));
    }

    #[cold]
    fn grow(&mut self) {
        let count = self.states.len();
        if count >= LARGE {
            self.states.reserve_exact(self.capacity - count);
        }
        let growth = if count < LARGE { SMALL_GROWTH } else { LARGE_GROWTH };
        let mut slots = vec![0; self.slots.len() * growth];
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = (slot >> NUMBER_BITS) as usize & mask;
            while slots[at] != 0 {
                at = (at + 1) & mask;
            }
            slots[at] = slot;
        }
        self.slots = slots;
    }
}
