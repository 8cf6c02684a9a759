//! Counting removal orders, which are the linear extensions of "is blocked by".
//!
//! A set of pieces that falls into unrelated parts is counted part by part, and the parts are
//! interleaved. Otherwise each free piece is tried first, with the counts of sets remembered.

use std::collections::HashMap;

use super::Board;
use crate::util::bits::members;
use crate::util::hash::{Unhashed, scramble};

/// The sets to remember may double with each piece, and every generated board is counted.
const MAX_PIECES: usize = 16;
/// Room taken at once, which saves the first few regrowths of the table.
const FIRST_SETS: usize = 200;

#[derive(Default)]
struct Counter {
    blockers: [u64; MAX_PIECES],
    related: [u64; MAX_PIECES],
    known: HashMap<u64, u64, Unhashed>,
}

/// `None` if the board has too many pieces.
pub(super) fn count(board: &Board) -> Option<u64> {
    let pieces: Vec<_> = board.pieces().take(MAX_PIECES + 1).collect();
    if pieces.len() > MAX_PIECES {
        return None;
    }
    let mut counter = Counter::default();
    counter.known.reserve(FIRST_SETS);
    for (number, (_, piece)) in pieces.iter().enumerate() {
        for blocker in board.blockers(piece) {
            let other = pieces.iter().position(|(index, _)| *index == blocker)?;
            counter.blockers[number] |= 1 << other;
            counter.related[number] |= 1 << other;
            counter.related[other] |= 1 << number;
        }
    }
    Some(counter.orders((1 << pieces.len()) - 1))
}

impl Counter {
    fn orders(&mut self, mut rest: u64) -> u64 {
        let mut orders = 1;
        let mut placed = 0;
        while rest != 0 {
            let part = self.part(rest);
            rest ^= part;
            // The ways to interleave this part with those before: a binomial, built up exactly.
            for taken in 1..=u64::from(part.count_ones()) {
                placed += 1;
                orders = orders * placed / taken;
            }
            orders *= self.connected_orders(part);
        }
        orders
    }

    /// The lowest piece of `set`, and all that are linked to it within `set`.
    fn part(&self, set: u64) -> u64 {
        let mut part = 0;
        let mut fresh = set & set.wrapping_neg();
        while fresh != 0 {
            part |= fresh;
            fresh = members(fresh).fold(0, |near, piece| near | self.related[piece]) & set & !part;
        }
        part
    }

    fn connected_orders(&mut self, set: u64) -> u64 {
        // Of two linked pieces, one waits for the other.
        if set.count_ones() <= 2 {
            return 1;
        }
        if let Some(&orders) = self.known.get(&scramble(set)) {
            return orders;
        }
        let free = members(set).filter(|&piece| self.blockers[piece] & set == 0);
        let free: u64 = free.map(|piece| 1 << piece).sum();
        let orders = members(free).map(|piece| self.orders(set ^ 1 << piece)).sum();
        self.known.insert(scramble(set), orders);
        orders
    }
}
