//! Short names for stored things.
//!
//! Stability: stored keys hold these hashes, so the function never changes.

use std::hash::Hasher;

use unshuffle_engine::Puzzle;

/// 64-bit FNV-1a.
pub fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Names a puzzle, whatever picture, seed or par its code carries beside the board.
pub fn puzzle_id(puzzle: &Puzzle) -> String {
    let bare = Puzzle::new(puzzle.board().clone(), puzzle.solution().to_vec());
    format!("{:016x}", hash(&bare.as_ref().unwrap_or(puzzle).code()))
}
