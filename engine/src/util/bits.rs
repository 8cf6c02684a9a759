//! Small sets as the bits of a word.

/// A set of numbers below 64 times `WORDS`; usually below 512.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BitSet<const WORDS: usize = 8>([u64; WORDS]);

impl<const WORDS: usize> Default for BitSet<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> BitSet<WORDS> {
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub fn add(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// Mirrors a 64×64 matrix of bits in its diagonal, by swapping ever smaller blocks.
pub(crate) fn transposed(mut rows: [u64; 64]) -> [u64; 64] {
    let mut mask = u64::from(u32::MAX);
    for size in [32, 16, 8, 4, 2, 1] {
        for row in (0..64).filter(|row| row & size == 0) {
            let differing = (rows[row] >> size ^ rows[row + size]) & mask;
            rows[row] ^= differing << size;
            rows[row + size] ^= differing;
        }
        mask ^= mask << (size / 2);
    }
    rows
}
