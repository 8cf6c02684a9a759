//! The positions that a search has met, on a board of at most 16 cells. A new one may push an old
//! one out, which costs only time.

use crate::tiles::Board;
use crate::util::hash::GOLDEN_RATIO;

/// The most positions remembered. The table grows with the search, so that it stays in cache.
const MAX_SLOTS: usize = 1 << 18;
/// Its first size, and the factor by which it grows once the search has visited that many times
/// its size. Growing forgets all that it held.
const FIRST_SLOTS: usize = 1 << 10;
const GROWTH: usize = 4;
/// A tile of a packed position: 16 of them fill a word.
const TILE_BITS: u32 = 4;
const TILE_MASK: u64 = (1 << TILE_BITS) - 1;
/// The low bits of a remembered position, which hold the moves that were left there.
const LEFT_BITS: u32 = 8;
pub(super) const MAX_LEFT: usize = (1 << LEFT_BITS) - 1;

/// A whole position in a word. Of a larger board it keeps nothing useful.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Packed(u64);

impl Packed {
    pub fn of(board: &Board) -> Self {
        let tiles = board.cells().iter().rev();
        Self(tiles.fold(0, |packed, &tile| packed << TILE_BITS | u64::from(tile)))
    }

    #[inline]
    pub fn tile(self, cell: usize) -> u8 {
        (self.0.wrapping_shr(TILE_BITS * cell as u32) & TILE_MASK) as u8
    }

    #[inline]
    pub fn slid(self, tile: u8, from: usize, to: usize) -> Self {
        let shifted = |cell: usize| u64::from(tile).wrapping_shl(TILE_BITS * cell as u32);
        Self(self.0 ^ shifted(from) ^ shifted(to))
    }
}

pub(super) struct Memory(Vec<u64>);

impl Memory {
    pub fn new() -> Self {
        Self(vec![0; FIRST_SLOTS])
    }

    /// Whether this position was met before with as many moves left; if not, it is remembered.
    #[inline]
    pub fn has_met(&mut self, position: Packed, left: usize) -> bool {
        // An odd factor loses nothing, so the slot and the bits kept in it name the position exactly.
        let mixed = position.0.wrapping_mul(GOLDEN_RATIO);
        let index = mixed >> (u64::BITS - self.0.len().trailing_zeros());
        let slot = &mut self.0[index as usize];
        let entry = mixed << LEFT_BITS | left as u64;
        let known = ((*slot ^ entry) >> LEFT_BITS == 0) & (*slot >= entry);
        *slot = if known { *slot } else { entry };
        known
    }

    /// Grows if a search of this many positions has outgrown it.
    pub fn keep_up_with(&mut self, states: u64) {
        if self.0.len() < MAX_SLOTS && states > (GROWTH * self.0.len()) as u64 {
            self.0 = vec![0; GROWTH * self.0.len()];
        }
    }
}
