//! Solving blocks, by breadth-first search.
//!
//! The first layer with a winning move gives par. Each position carries the number of shortest ways
//! to it, so finishing that layer counts the shortest solutions too. Merging mirror images changes
//! neither figure: a position's moves and its image's match one to one.

mod answer;
mod basin;
mod beam;
mod compact;
mod fewer;
mod guide;
mod lot;
mod map;
mod obstacles;
mod seen;
mod shape;
mod shorten;
mod space;
mod tray;
mod walk;

pub(super) use basin::Basin;
pub(super) use map::{Distances, PositionMap};

use super::scale::scale;
use super::variant::Variant;
use super::{Board, Move, grid};
use crate::games::game::Game;
use crate::recipes::window::{UNBOUNDED, Window};
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress, Report};
use lot::Lot;
use seen::{Lookup, Seen};
use space::{EVERY_BLOCK, NOWHERE, Slide, Space, State, all_but, with_words};
use tray::Tray;

/// The default budget keeps the positions to this many bytes, and a whole search under 256 MB.
const POSITION_BYTES: usize = 112_000_000;
/// Positions, unless they would take more bytes than that.
const DEFAULT_BUDGET: usize = 3_000_000;
/// Room for a cell or [`NOWHERE`].
const MOVED_BITS: u32 = 7;
const MOVED_MASK: usize = (1 << MOVED_BITS) - 1;
/// A position's number must fit beside that in 32 bits.
const MAX_BUDGET: u64 = 1 << (u32::BITS - MOVED_BITS);
/// Positions between two calls of the progress callback: a cancellation waits for the next.
const PROGRESS_INTERVAL: usize = 8_192;
/// Children looked up together, so that their waits for memory overlap.
const BATCH: usize = 128;
/// The greatest par of no stars, of one, and so on to five.
const GRIDLOCK_BANDS: [usize; 6] = [0, 4, 8, 13, 19, UNBOUNDED];
const KLOTSKI_BANDS: [usize; 6] = [0, 10, 25, 45, 70, UNBOUNDED];

pub(super) enum SearchResult {
    /// A shortest solution, and how many there are; `u128::MAX` if more than that.
    Solved(Vec<Move>, u128),
    Unsolvable,
    /// No solution has fewer moves than this.
    BudgetSpent(usize),
}

/// The pars of a star.
pub(super) fn band(variant: Variant, stars: usize) -> Window {
    let ends = match variant {
        Variant::Gridlock => GRIDLOCK_BANDS,
        Variant::Klotski => KLOTSKI_BANDS,
    };
    Window::new(ends[stars - 1] + 1, ends[stars])
}

pub(super) fn report(variant: Variant, par: usize, solutions: u128) -> Report {
    uncounted_report(variant, par).counting(solutions)
}

fn uncounted_report(variant: Variant, par: usize) -> Report {
    let report = Report::proven(par, |stars| band(variant, stars));
    Report { grade: Some(scale(variant).grade(par)), ..report }
}

/// Like [`search`], but it may choose another of the shortest solutions. Released recipes pin that
/// choice, so generators cannot use it.
fn search_fastest(
    board: &Board,
    budget: Option<usize>,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    let positions = budget.unwrap_or(DEFAULT_BUDGET);
    if board.is_won() {
        search(board, budget, progress)
    } else if let Some(lot) = Lot::new(board) {
        compact::search(&lot, board, positions, progress)
    } else if let Some(tray) = Tray::new(board) {
        compact::search(&tray, board, positions, progress)
    } else {
        search(board, budget, progress)
    }
}

/// Searches at most `budget` positions, and tells how many it met.
pub(super) fn search(
    board: &Board,
    budget: Option<usize>,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    if board.is_won() {
        return Ok((SearchResult::Solved(Vec::new(), 1), 1));
    }
    with_words!(board, breadth_first(board, budget, progress))
}

fn breadth_first<const N: usize>(
    board: &Board,
    budget: Option<usize>,
    progress: &mut ProgressSink,
) -> Result<(SearchResult, usize), Cancelled> {
    let space = Space::<N>::new(board, true);
    let mut seen = Seen::new(
        budget.unwrap_or(DEFAULT_BUDGET.min(POSITION_BYTES / size_of::<State<N>>())).max(1),
    );
    let (start, hash) = space.stored(space.start);
    seen.insert(&start, hash);
    // For each position: the one that it came from, and in the low bits the block that moved.
    let mut origins = vec![NOWHERE as u32];
    let (mut ways, mut next_ways) = (vec![1_u128], Vec::<u128>::new());
    // Children that wait to be looked up, each with its hash and origin.
    let mut batch = Vec::new();
    let mut first = 0;
    let mut is_full = false;
    for depth in 1.. {
        let next_first = seen.states.len();
        let mut winner = None;
        let mut solutions = 0_u128;
        for index in first..next_first {
            if index % PROGRESS_INTERVAL == PROGRESS_INTERVAL - 1 {
                progress.tell(Progress::Searching { depth, states: seen.states.len() as u64 })?;
            }
            let parent = space.parent(seen.states[index]);
            let mut movers = all_but(origins[index] as usize & MOVED_MASK);
            let is_listing = winner.is_none() && !is_full;
            if !is_listing {
                movers &= space.finishers(&parent);
            }
            space.moves(&parent, movers, |slide| {
                if space.wins(&parent, slide) {
                    winner.get_or_insert(index);
                    solutions = solutions.saturating_add(ways[index - first]);
                } else if is_listing && winner.is_none() {
                    let (child, hash, moved) = space.child(&parent, slide);
                    batch.push((child, hash, (index << MOVED_BITS | moved) as u32));
                }
            });
            if batch.len() < BATCH && index + 1 < next_first {
                continue;
            }
            seen.warm(batch.iter().map(|&(_, hash, _)| hash));
            for (child, hash, origin) in &batch {
                let ways = ways[(*origin as usize >> MOVED_BITS) - first];
                match seen.insert(child, *hash) {
                    Lookup::New(_) => {
                        origins.push(*origin);
                        next_ways.push(ways);
                    }
                    Lookup::Known(known) => {
                        if let Some(total) = next_ways.get_mut(known.wrapping_sub(next_first)) {
                            *total = total.saturating_add(ways);
                        }
                    }
                    Lookup::Full => is_full = true,
                }
            }
            batch.clear();
        }
        let found = match winner {
            Some(last) => {
                let back = std::iter::successors(Some(last), |&at| {
                    Some(origins[at] as usize >> MOVED_BITS)
                });
                let line: Vec<_> =
                    back.take_while(|&at| at != 0).map(|at| seen.states[at]).collect();
                SearchResult::Solved(moves_along(board, &space, line), solutions)
            }
            None if is_full => SearchResult::BudgetSpent(depth as usize + 1),
            None if next_ways.is_empty() => SearchResult::Unsolvable,
            None => {
                std::mem::swap(&mut ways, &mut next_ways);
                next_ways.clear();
                first = next_first;
                continue;
            }
        };
        return Ok((found, seen.states.len()));
    }
    unreachable!("the layers end before the numbers do")
}

/// The moves of the board's own pieces through stored positions, given last first, and on to a win.
fn moves_along<const N: usize>(
    board: &Board,
    space: &Space<N>,
    mut line: Vec<State<N>>,
) -> Vec<Move> {
    let mut state = space.start;
    let mut pieces = board.pieces.clone();
    let mut moves = Vec::new();
    loop {
        let parent = space.parent(state);
        let next = line.pop();
        let mut chosen = None;
        space.moves(&parent, EVERY_BLOCK, |slide| {
            if next.map_or(space.wins(&parent, slide), |next| space.child(&parent, slide).0 == next)
            {
                chosen.get_or_insert(slide);
            }
        });
        let Slide { shape, from, to } =
            chosen.expect("each position was reached from the one before");
        state[shape] ^= 1 << from | 1 << to;
        let piece = pieces.iter().position(|piece| piece.at == grid::cell(from));
        let piece = piece.expect("a block stands where its move begins");
        pieces[piece].at = grid::cell(to);
        moves.push(Move { piece, to: pieces[piece].at });
        if next.is_none() {
            return moves;
        }
    }
}
