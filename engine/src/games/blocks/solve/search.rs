//! The shortest solutions of a board, by breadth-first search.
//!
//! The first layer with a winning move gives par. Each position carries the number of shortest ways
//! to it, so finishing that layer counts the shortest solutions too. Merging mirror images changes
//! neither figure: a position's moves and its image's match one to one.

use super::moves::{Moves, NOWHERE, Outcome, State, with_moves};
use super::seen::{Lookup, Seen};
use super::walk::Walk;
use crate::blocks::{Board, Move};
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress};

/// The default budget keeps the positions to this many bytes, and a whole search under 256 MB.
const POSITION_BYTES: usize = 112_000_000;
/// Positions, unless they would take more bytes than that.
pub const DEFAULT_BUDGET: usize = 3_000_000;
/// Room for a cell or [`NOWHERE`].
const CELL_BITS: u32 = 7;
/// A position's number must fit beside that in an [`Origin`].
pub const MAX_BUDGET: u64 = 1 << (u32::BITS - CELL_BITS);
/// Positions between two calls of the progress callback: a cancellation waits for the next.
const PROGRESS_INTERVAL: usize = 8_192;
/// Children looked up together, so that their waits for memory overlap.
const BATCH: usize = 128;

pub enum SearchResult {
    /// A shortest solution, and how many there are; `u128::MAX` if more than that.
    Solved(Vec<Move>, u128),
    Unsolvable,
    /// No solution has fewer moves than this.
    BudgetSpent(usize),
}

/// The position that another was first reached from, and the block that may rest after that move.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    fn new(parent: usize, resting: usize) -> Self {
        Self((parent << CELL_BITS | resting) as u32)
    }

    fn parent(self) -> usize {
        (self.0 >> CELL_BITS) as usize
    }

    fn resting(self) -> usize {
        (self.0 % (1 << CELL_BITS)) as usize
    }
}

/// Searches at most `budget` positions, and tells how many it met.
pub fn search(
    board: &Board,
    budget: Option<usize>,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    with_moves!(board, breadth_first(board, budget, progress))
}

fn breadth_first<const N: usize, M: Moves<N>>(
    rules: M,
    board: &Board,
    budget: Option<usize>,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    let Outcome::Position { state: start, hash, .. } = rules.read(&board.pieces) else {
        let moves = Walk::new(board).move_after_goal().into_iter().collect();
        return Ok((SearchResult::Solved(moves, 1), 1));
    };
    let budget = budget.unwrap_or(DEFAULT_BUDGET.min(POSITION_BYTES / size_of::<State<N>>()));
    let mut seen = Seen::new(start, hash, budget);
    let mut origins = vec![Origin::new(0, NOWHERE)];
    // The shortest ways to each position of this layer, and of the next.
    let mut ways: Vec<u128> = vec![1];
    let mut next_ways: Vec<u128> = Vec::new();
    // Children that wait to be looked up.
    let mut batch: Vec<(State<N>, u32, Origin)> = Vec::new();
    let mut depth = 0;
    let found = loop {
        depth += 1;
        let layer = seen.next_layer();
        let mut winner = None;
        let mut solutions: u128 = 0;
        let mut is_full = false;
        for position in layer.clone() {
            if position % PROGRESS_INTERVAL == PROGRESS_INTERVAL - 1 {
                progress.tell(Progress::Searching { depth, states: seen.len() as u64 })?;
            }
            let mut goals = 0;
            // If no layer will follow, only the winning moves matter.
            if winner.is_some() || is_full {
                goals = rules.goal_count(seen.state(position));
            } else {
                let resting = origins[position].resting();
                rules.expand(seen.state(position), resting, |outcome| match outcome {
                    Outcome::Goal => goals += 1,
                    Outcome::Position { state, hash, resting } => {
                        batch.push((state, hash, Origin::new(position, resting)));
                    }
                });
            }
            if goals > 0 {
                winner.get_or_insert(position);
                let wins = ways[position - layer.start].saturating_mul(goals.into());
                solutions = solutions.saturating_add(wins);
            }
            if batch.len() < BATCH && position + 1 < layer.end {
                continue;
            }
            seen.warm(batch.iter().map(|&(_, hash, _)| hash));
            for (state, hash, origin) in &batch {
                let ways = ways[origin.parent() - layer.start];
                match seen.insert(state, *hash) {
                    Lookup::New(_) => {
                        origins.push(*origin);
                        next_ways.push(ways);
                    }
                    Lookup::Known(known) => {
                        if let Some(total) = next_ways.get_mut(known.wrapping_sub(layer.end)) {
                            *total = total.saturating_add(ways);
                        }
                    }
                    Lookup::Full => is_full = true,
                }
            }
            batch.clear();
        }
        if let Some(last) = winner {
            let back = std::iter::successors(Some(last), |&at| Some(origins[at].parent()));
            let line = back.take_while(|&at| at != 0).map(|at| seen.state(at));
            break SearchResult::Solved(moves_along(&rules, board, line.collect()), solutions);
        }
        if is_full {
            break SearchResult::BudgetSpent(depth as usize + 1 + M::MOVES_AFTER_GOAL);
        }
        if next_ways.is_empty() {
            break SearchResult::Unsolvable;
        }
        std::mem::swap(&mut ways, &mut next_ways);
        next_ways.clear();
    };
    Ok((found, seen.len()))
}

/// The moves of the board's own pieces through positions, given last first, and on to a win.
fn moves_along<const N: usize>(
    rules: &impl Moves<N>,
    board: &Board,
    mut line: Vec<State<N>>,
) -> Vec<Move> {
    let mut walk = Walk::new(board);
    let mut moves = Vec::new();
    loop {
        let next = line.pop();
        let step = walk.take_move_to(&|pieces| match rules.read(pieces) {
            Outcome::Goal => next.is_none(),
            Outcome::Position { state, .. } => next == Some(state),
        });
        moves.push(step.expect("each position was reached from the one before"));
        if next.is_none() {
            moves.extend(walk.move_after_goal());
            return moves;
        }
    }
}
