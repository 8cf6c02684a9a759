//! Cheap hashing for searches. No result may depend on the order of a hashed collection.

use std::hash::{BuildHasherDefault, Hasher};

/// 2⁶⁴ over the golden ratio. It is odd, so multiplying by it loses nothing.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Spreads a number over all 64 bits, with the shifts and factors of SplitMix64.
#[inline]
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(GOLDEN_RATIO);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// For keys that are well-spread `u64` hashes already.
pub(crate) type Unhashed = BuildHasherDefault<Identity>;

#[derive(Default)]
pub(crate) struct Identity(u64);

impl Hasher for Identity {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only u64 keys are hashed");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
