//! Solving sliding tiles.
//!
//! A board near its goal is solved by IDA* without tables, at any size. Otherwise one of at most 16
//! cells gets IDA* with pattern databases, and a beam search by them if it outlasts the budget. A
//! larger one gets a beam search by a learned ranking. Such a solution comes with the bound that IDA*
//! had reached, and is claimed to be the shortest only if it meets that.

mod answer;
mod batches;
mod beam;
mod ida_star;
mod large;
mod layers;
mod lines;
mod manhattan;
mod memory;
mod pattern;
mod ranking;
mod shapes;
mod table_beam;
mod tables;
mod task;
mod trail;

pub use large::LargeTables;
#[cfg(feature = "train")]
pub use ranking::train::train_ranking;

use super::Board;
use crate::recipes::window::UNBOUNDED;
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Direction};
use ida_star::Ending;
use lines::Lines;
use manhattan::Manhattan;
use tables::{MAX_CELLS, Sums, Tables};

/// For the search without tables, where nothing stronger follows it.
const LARGE_BOARD_BUDGET: u64 = 2_000_000;
/// For the last 16 cells of a larger board.
const CORNER_BUDGET: u64 = 5_000_000;
/// Up to this Manhattan distance, a small board is tried without tables first.
const NEAR: usize = 12;
/// The budget of that try. Budgets are looked at only now and then, so it ends at the first look.
const NEAR_BUDGET: u64 = 1;
/// Positions that take about as long to search as the tables take to build.
const CHEAPER_THAN_TABLES: u64 = 10_000_000;
/// The corner left to search on a small board. Search failed on the whole, so it must be smaller.
const SMALL_CORNER_CELLS: usize = 10;

/// Whether pattern databases exist for the board's size.
pub(super) fn is_small(board: &Board) -> bool {
    board.cells().len() <= MAX_CELLS
}

/// Some solution of a solvable board, at once.
pub(super) fn constructive(board: &Board) -> Vec<Direction> {
    Lines::new(board).solve()
}

/// A shortest solution of a solvable board, if the budget allows.
pub(super) fn shortest(
    board: &Board,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    if !is_small(board) {
        return without_tables(board, UNBOUNDED, &mut LARGE_BOARD_BUDGET.min(*budget), progress);
    }
    if board.manhattan_distance() <= NEAR
        && let Some(moves) = without_tables(board, UNBOUNDED, &mut { NEAR_BUDGET }, progress)?
    {
        return Ok(Some(moves));
    }
    with_tables(board, UNBOUNDED, budget, progress)
}

/// The par of a solvable board of at most 16 cells, unless it is over `longest`.
pub(super) fn par_up_to(
    board: &Board,
    longest: usize,
    progress: &mut ProgressSink,
) -> Result<Option<usize>, Cancelled> {
    let mut budget = CHEAPER_THAN_TABLES;
    let mut moves = without_tables(board, longest, &mut budget, progress)?;
    if moves.is_none() && budget == 0 {
        moves = with_tables(board, longest, &mut { u64::MAX }, progress)?;
    }
    Ok(moves.map(|moves| moves.len()))
}

/// A shortest solution of at most `longest` moves, if the budget allows.
pub(super) fn without_tables(
    board: &Board,
    longest: usize,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    ida_star::shortest(board, Manhattan::new(board), longest, budget, progress).map(Ending::moves)
}

fn with_tables(
    board: &Board,
    longest: usize,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    let size = (board.width(), board.height());
    if size.0 > size.1 {
        let moves = with_tables(&board.transposed(), longest, budget, progress)?;
        return Ok(moves.map(|moves| moves.into_iter().map(task::transposed).collect()));
    }
    let tables = Tables::standard(size, progress)?;
    one_by_one(board, &tables, longest, budget, progress).map(Ending::moves)
}

/// Plain IDA*, on a board that is no wider than it is high.
fn one_by_one(
    board: &Board,
    tables: &Tables,
    longest: usize,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Ending, Cancelled> {
    match board.width() == board.height() {
        true => ida_star::shortest(board, Sums::mirrored(tables, board), longest, budget, progress),
        false => ida_star::shortest(board, Sums::plain(tables, board), longest, budget, progress),
    }
}

/// By beam search. Where that loses its way, the shorter of going on and starting over line by line.
fn short_solution(
    board: &Board,
    budget: u64,
    progress: &mut ProgressSink,
) -> Result<Vec<Direction>, Cancelled> {
    let mut by_beam = beam::toward_goal(board, budget, progress)?;
    let rest = board.after(&by_beam);
    if rest.manhattan_distance() == 0 {
        return Ok(by_beam);
    }
    by_beam.extend(by_lines(&rest, progress)?);
    Ok(std::cmp::min_by_key(by_lines(board, progress)?, by_beam, Vec::len))
}

/// Line by line, but the last corner by search.
fn by_lines(board: &Board, progress: &mut ProgressSink) -> Result<Vec<Direction>, Cancelled> {
    let (mut moves, corner) =
        Lines::new(board).reduce(if is_small(board) { SMALL_CORNER_CELLS } else { MAX_CELLS });
    let ending = shortest(&corner, &mut { CORNER_BUDGET }, progress)?;
    moves.extend(ending.unwrap_or_else(|| constructive(&corner)));
    Ok(moves)
}
