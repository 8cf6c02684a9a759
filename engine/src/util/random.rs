//! The only randomness in the engine.
//!
//! Stability: released recipes depend on every draw made here. The stream is ChaCha8 keyed with
//! the SHA-256 of the seed; bounded integers and shuffles are ours, because `rand` changes its own
//! between releases.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};

/// Chances are whole numbers out of this.
pub(crate) const CERTAIN: usize = 1_000;
/// A salt, which breaks ties, has this many bits: the bound of a draw must fit in 32.
pub(crate) const SALT_BITS: usize = 30;

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: &str) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(seed).into()))
    }

    /// Draws evenly from `0..bound`, by Lemire's multiply-and-reject method.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("bounds are small");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> T {
        let mut drawn = self.below(items.iter().map(|(_, weight)| weight).sum());
        let is_hit = |(_, weight): &&(T, usize)| {
            drawn.checked_sub(*weight).map(|rest| drawn = rest).is_none()
        };
        items.iter().find(is_hit).expect("the draw is below the sum").0
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounded_draws_are_even() {
        // Three quarters of all words: without rejection, multiples of 3 would come twice as often.
        for bound in [3, 3 << 30] {
            let mut random = Random::new("even");
            let mut counts = [0; 3];
            (0..30_000).for_each(|_| counts[random.below(bound) % 3] += 1);
            assert!(
                counts.iter().all(|count| (9_700..10_300).contains(count)),
                "{bound}: {counts:?}"
            );
        }
    }
}
