//! The positions round a board and the moves between them, for generators to choose a start from.
//!
//! A breadth-first search lists them, up to a capacity, with each one's neighbours. Distances to
//! any set of goals then cost one more pass over those lists, and no move is worked out again.

use super::seen::{Lookup, Seen};
use super::space::{EVERY_BLOCK, Space, sizes, with_words};
use crate::blocks::{Board, Piece};
use crate::util::bits::members;

/// Positions are numbered nearest first; the board itself is 0.
pub struct PositionMap {
    /// Whether it holds every position that can be reached, so that its distances are exact.
    pub is_complete: bool,
    /// The cells that blocks cover, in each position.
    pub covered: Vec<u64>,
    pub(super) sizes: Vec<[u8; 2]>,
    pub(super) words: usize,
    pub(super) states: Vec<u64>,
    /// The neighbours of position `i` are `moves[first_move[i]..first_move[i + 1]]`.
    pub(super) first_move: Vec<u32>,
    pub(super) moves: Vec<u32>,
}

/// For each position, the fewest moves to any goal, and whether only one way is that short.
pub struct Distances {
    pub moves: Vec<u16>,
    pub is_unique: Vec<bool>,
}

impl Distances {
    pub const UNREACHED: u16 = u16::MAX;
}

impl PositionMap {
    pub fn explore(board: &Board, capacity: usize, merge_mirrors: bool) -> Self {
        with_words!(board, explore(board, capacity, merge_mirrors))
    }

    pub fn len(&self) -> usize {
        self.covered.len()
    }

    /// The hero's top-left cell in a position.
    pub fn hero(&self, position: usize) -> usize {
        self.states[position * self.words].trailing_zeros() as usize
    }

    /// The blocks of a position: the hero, then the others in reading order.
    pub fn pieces(&self, position: usize) -> Vec<Piece> {
        let words = self.states[position * self.words..].iter().zip(&self.sizes);
        let placed = words.flat_map(|(&word, &[rows, columns])| {
            members(word).map(move |at| Piece::new(at, rows.into(), columns.into()))
        });
        let mut pieces: Vec<_> = placed.collect();
        pieces[1..].sort_by_key(|piece| (piece.at.row, piece.at.column));
        pieces
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, position: usize) -> impl Iterator<Item = usize> {
        let moves = self.first_move[position] as usize..self.first_move[position + 1] as usize;
        self.moves[moves].iter().map(|&other| other as usize)
    }

    /// Searches back from all goals at once. Moves can be undone, so the same lists serve.
    pub fn distances(&self, is_goal: impl Fn(usize) -> bool) -> Distances {
        let goals = (0..self.len()).filter(|&position| is_goal(position));
        self.distances_from(goals.map(|goal| (goal, true)), 0)
    }

    /// The same from positions that are `distance` from a goal, each with whether by only one way.
    pub(super) fn distances_from(
        &self,
        nearest: impl IntoIterator<Item = (usize, bool)>,
        distance: u16,
    ) -> Distances {
        let mut moves = vec![Distances::UNREACHED; self.len()];
        let mut is_unique = vec![true; self.len()];
        let mut queue = Vec::with_capacity(self.len());
        for (position, has_one_way) in nearest {
            moves[position] = distance;
            is_unique[position] = has_one_way;
            queue.push(position);
        }
        let mut next = 0;
        while let Some(&position) = queue.get(next) {
            let mut ways = 0;
            let distance = moves[position];
            for other in self.neighbours(position) {
                if moves[other] == Distances::UNREACHED {
                    moves[other] = distance + 1;
                    queue.push(other);
                } else if moves[other] < distance {
                    // Only one way or several matters, so 2 stands for several.
                    ways += if is_unique[other] { 1 } else { 2 };
                }
            }
            is_unique[position] &= ways <= 1;
            next += 1;
        }
        Distances { moves, is_unique }
    }
}

fn explore<const N: usize>(board: &Board, capacity: usize, merge_mirrors: bool) -> PositionMap {
    let space = Space::<N>::new(board, merge_mirrors);
    let mut seen = Seen::new(capacity);
    let (start, hash) = space.stored(space.start);
    seen.insert(&start, hash);
    let mut covered = Vec::new();
    let mut first_move = vec![0];
    let mut moves = Vec::new();
    let mut is_complete = true;
    while let Some(&state) = seen.states.get(covered.len()) {
        let parent = space.parent(state);
        space.moves(&parent, EVERY_BLOCK, |slide| {
            let (child, hash, _) = space.child(&parent, slide);
            match seen.insert(&child, hash) {
                Lookup::New(other) | Lookup::Known(other) => moves.push(other as u32),
                Lookup::Full => is_complete = false,
            }
        });
        covered.push(parent.covered);
        first_move.push(moves.len() as u32);
    }
    let states = seen.states.into_flattened();
    PositionMap { is_complete, covered, sizes: sizes(board), words: N, states, first_move, moves }
}
