//! Breadth-first search for the boards whose positions fit in a word or two.
//!
//! Moves can be undone, so a move leads to the layer before, the same layer or the next. Positions
//! with one hash are chained newest first, and a look-up stops where the chain leaves those three
//! layers. The table then need only be as large as they are, and stays in the processor's cache.

use std::hint::black_box;

use super::basin::Outcome;
use super::space::State;
use super::walk::Walk;
use super::{BATCH, PROGRESS_INTERVAL, SearchResult};
use crate::blocks::{Board, Move, Piece};
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress};

/// Chains at first: enough for the layers of most boards.
const FIRST_CHAINS: usize = 1 << 13;
/// Chains for each position of the three layers, so that most look-ups meet no stranger.
const SPARSENESS: usize = 4;
/// Up to this many chains, the table and its positions are in the cache anyway.
const CACHED_CHAINS: usize = 1 << 16;
/// Longer chains are the lesser evil once the table takes 32 MB.
const MAX_CHAINS: usize = 1 << 23;

/// A board's positions in `N` words.
pub trait Compact<const N: usize> {
    /// 0 if a goal is a win, and 1 if the hero has yet to drive to its target.
    const MOVES_TO_WIN: usize;

    fn read(&self, pieces: &[Piece]) -> Outcome<N>;

    /// Calls `visit` for every move.
    fn children(&self, position: State<N>, visit: impl FnMut(Outcome<N>));
}

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    position: State<N>,
    hash: u32,
    /// The next entry of its chain.
    older: u32,
}

/// Positions in the order met. Entry 0 ends every chain, and is none of them.
struct Chains<const N: usize> {
    entries: Vec<Entry<N>>,
    newest: Vec<u32>,
    /// The first entry that a move may still lead to.
    horizon: usize,
}

impl<const N: usize> Chains<N> {
    fn new() -> Self {
        let end = Entry { position: [0; N], hash: 0, older: 0 };
        Self { entries: vec![end], newest: vec![0; FIRST_CHAINS], horizon: 1 }
    }

    #[inline(always)]
    fn find(&self, position: State<N>, hash: u32) -> Option<usize> {
        let mut at = self.newest[hash as usize & (self.newest.len() - 1)] as usize;
        while at >= self.horizon {
            let entry = &self.entries[at];
            if entry.position == position {
                return Some(at);
            }
            at = entry.older as usize;
        }
        None
    }

    #[inline(always)]
    fn add(&mut self, position: State<N>, hash: u32) {
        let chain = hash as usize & (self.newest.len() - 1);
        let older = std::mem::replace(&mut self.newest[chain], self.entries.len() as u32);
        self.entries.push(Entry { position, hash, older });
    }

    /// Reads what looking up these hashes will read first, many at once, to have it in the cache.
    fn warm(&self, hashes: impl Iterator<Item = u32> + Clone) {
        if self.newest.len() > CACHED_CHAINS {
            let newest = hashes.map(|hash| self.newest[hash as usize & (self.newest.len() - 1)]);
            black_box(newest.clone().fold(0, |read, at| read ^ at));
            black_box(newest.fold(0, |read, at| read ^ self.entries[at as usize].older));
        }
    }

    /// Forgets the entries before `horizon`, and makes room for `coming` more.
    fn advance(&mut self, horizon: usize, coming: usize) {
        self.horizon = horizon;
        let wanted = ((self.entries.len() - horizon + coming) * SPARSENESS).min(MAX_CHAINS);
        if wanted > self.newest.len() {
            self.newest = vec![0; wanted.next_power_of_two()];
            for (at, entry) in self.entries.iter_mut().enumerate().skip(horizon) {
                let chain = entry.hash as usize & (self.newest.len() - 1);
                entry.older = std::mem::replace(&mut self.newest[chain], at as u32);
            }
        }
    }
}

/// Searches at most `budget` positions of a board that is not won, and tells how many it met.
pub fn search<const N: usize, C: Compact<N>>(
    rules: &C,
    board: &Board,
    budget: usize,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    let Outcome::Position(start, hash) = rules.read(&board.pieces) else {
        return Ok((SearchResult::Solved(vec![last_move(board)], 1), 1));
    };
    let mut chains = Chains::new();
    chains.add(start, hash as u32);
    // For each entry, the one that it came from.
    let mut origins = vec![0_u32; 2];
    let (mut ways, mut next_ways) = (vec![1_u128], Vec::<u128>::new());
    // Children that wait to be looked up, each with its hash and origin.
    let mut batch = Vec::new();
    let mut first = 1;
    let mut is_full = false;
    for depth in 1.. {
        let next_first = chains.entries.len();
        let mut winner = None;
        let mut solutions = 0_u128;
        for index in first..next_first {
            if index % PROGRESS_INTERVAL == 0 {
                progress.tell(Progress::Searching { depth, states: origins.len() as u64 - 1 })?;
            }
            rules.children(chains.entries[index].position, |outcome| match outcome {
                Outcome::Goal => {
                    winner.get_or_insert(index);
                    solutions = solutions.saturating_add(ways[index - first]);
                }
                Outcome::Position(child, hash) => batch.push((child, hash as u32, index as u32)),
            });
            if is_full || winner.is_some() {
                batch.clear();
            }
            if batch.len() < BATCH && index + 1 < next_first {
                continue;
            }
            chains.warm(batch.iter().map(|&(_, hash, _)| hash));
            for &(child, hash, origin) in &batch {
                let ways = ways[origin as usize - first];
                match chains.find(child, hash) {
                    Some(known) => {
                        if let Some(total) = next_ways.get_mut(known.wrapping_sub(next_first)) {
                            *total = total.saturating_add(ways);
                        }
                    }
                    None if origins.len() > budget => is_full = true,
                    None => {
                        chains.add(child, hash);
                        origins.push(origin);
                        next_ways.push(ways);
                    }
                }
            }
            batch.clear();
        }
        let found = match winner {
            Some(last) => {
                let back = std::iter::successors(Some(last), |&at| Some(origins[at] as usize));
                let line = back.take_while(|&at| at > 1).map(|at| chains.entries[at].position);
                SearchResult::Solved(moves_along(rules, board, line.collect()), solutions)
            }
            None if is_full => SearchResult::BudgetSpent(depth as usize + 1 + C::MOVES_TO_WIN),
            None if next_ways.is_empty() => SearchResult::Unsolvable,
            None => {
                // The next layer is likely to grow as this one did.
                chains.advance(first, next_ways.len() * next_ways.len().div_ceil(ways.len()));
                std::mem::swap(&mut ways, &mut next_ways);
                next_ways.clear();
                first = next_first;
                continue;
            }
        };
        return Ok((found, origins.len() - 1));
    }
    unreachable!("the layers end before the numbers do")
}

fn last_move(board: &Board) -> Move {
    Move { piece: 0, to: board.target() }
}

/// The moves of the board's own pieces through positions, given last first, and on to a win.
fn moves_along<const N: usize>(
    rules: &impl Compact<N>,
    board: &Board,
    mut line: Vec<State<N>>,
) -> Vec<Move> {
    let mut walk = Walk::new(board);
    let mut moves = Vec::new();
    loop {
        let next = line.pop();
        let step = walk.take_move_to(&|pieces| match rules.read(pieces) {
            Outcome::Goal => next.is_none(),
            Outcome::Position(position, _) => next == Some(position),
        });
        moves.push(step.expect("each position was reached from the one before"));
        if next.is_none() {
            moves.extend((!walk.is_won()).then(|| last_move(board)));
            return moves;
        }
    }
}
