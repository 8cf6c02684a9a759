//! The boards that a search may change, best first.
//!
//! A board's score falls each time that it is taken. So the search stays with a good board for a
//! while, then turns to the next best, and no dead end holds it.

use std::collections::{BinaryHeap, HashSet};

use crate::blocks::{Board, Piece, grid};
use crate::util::hash::{Unhashed, scramble};

/// A solvable board, and what is known of its basin.
pub struct Member {
    /// Positions at which to change it. Never empty.
    pub sites: Vec<Board>,
    /// The par of the first site, which is the hardest.
    pub par: usize,
    /// The positions of its basin.
    pub size: usize,
}

#[derive(Default)]
pub struct Pool {
    members: Vec<Member>,
    /// Each member's score and index. No two are equal, so the order is the same everywhere.
    queue: BinaryHeap<(i64, usize)>,
    /// The par and size of each member. Boards that agree in both nearly always play alike.
    kinds: HashSet<u64, Unhashed>,
    tried: HashSet<u64, Unhashed>,
}

impl Pool {
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Notes a board, and tells whether it is the first with these blocks in these lanes.
    pub fn is_new(&mut self, board: &Board) -> bool {
        self.tried.insert(signature(board))
    }

    /// Notes a basin, and tells whether it is the first with this par and size.
    pub fn is_new_kind(&mut self, par: usize, size: usize) -> bool {
        self.kinds.insert(scramble((par as u64) << u32::BITS | size as u64))
    }

    pub fn add(&mut self, member: Member, score: i64) {
        self.queue.push((score, self.members.len()));
        self.members.push(member);
    }

    /// The member with the best score, which then falls by `wear`.
    pub fn take(&mut self, wear: i64) -> Option<&Member> {
        let mut best = self.queue.peek_mut()?;
        best.0 -= wear;
        Some(&self.members[best.1])
    }
}

/// A hash that no move of a car changes: of each car's size, lane, and rank in that lane. A block
/// that is free to go both ways counts with its place.
fn signature(board: &Board) -> u64 {
    let lane = |piece: &Piece| match board.fixed.axes(piece.size) {
        (true, false) => usize::from(piece.at.row),
        (false, true) => grid::SIDE + usize::from(piece.at.column),
        (true, true) | (false, false) => 2 * grid::SIDE + grid::index(piece.at),
    };
    let mut lanes: Vec<_> =
        board.pieces.iter().map(|it| (lane(it), grid::index(it.at), it.size)).collect();
    lanes[1..].sort_unstable();
    let marks = scramble(scramble(board.fixed.walls) ^ board.fixed.plates);
    lanes.into_iter().fold(marks, |hash, (lane, _, [rows, columns])| {
        scramble(hash ^ u64::from(u32::from_le_bytes([lane as u8, rows, columns, 0])))
    })
}
