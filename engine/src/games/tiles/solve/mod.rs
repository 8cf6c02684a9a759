//! Solving sliding tiles.
//!
//! A board near its goal is solved by IDA* without tables, at any size. Otherwise one of at most 16
//! cells gets IDA* with pattern databases. A larger one, or one that outlasts the budget, gets the
//! shortest of several quick methods' solutions, which is not claimed to be the shortest there is.

mod beam;
mod ida_star;
mod large;
mod lines;
mod manhattan;
mod pattern;
mod shapes;
mod tables;

pub use large::LargeTables;

use super::{Board, grade, par};
use crate::games::dispatch::any_moves;
use crate::recipes::window::UNBOUNDED;
use crate::search::progress::ProgressSink;
use crate::{Answer, Cancelled, Direction, Report, Solver};
use lines::Lines;
use manhattan::Manhattan;
use tables::{MAX_CELLS, Sums, Tables};

/// Enough for any uniform 4×4 board; under a minute on one core.
const DEFAULT_BUDGET: u64 = 1_000_000_000;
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

pub(super) fn answer(
    board: &Board,
    solver: &Solver,
    progress: &mut ProgressSink,
) -> Result<Answer, Cancelled> {
    if let Some(parity) = board.wrong_parity() {
        return Ok(Answer::unsolvable(board.clone(), parity));
    }
    let mut budget = solver.budget.unwrap_or(DEFAULT_BUDGET);
    if let Some(moves) = shortest(board, solver.large_tables.as_deref(), &mut budget, progress)? {
        let report = par::report(board, moves.len());
        return Ok(Answer::solved(board.clone(), any_moves(moves), report));
    }
    let budget_spent = is_small(board);
    let reason = match budget_spent {
        true => "the search for a shortest solution ran out of its budget",
        false => "a shortest solution is proved only up to 16 cells, or close to the goal",
    };
    let moves = short_solution(board, progress)?;
    let grade = Some(grade::measure(board, progress)?);
    let report = Report { budget_spent, grade, ..Report::default() };
    Ok(Answer {
        reason: Some(reason.into()),
        ..Answer::solved(board.clone(), any_moves(moves), report)
    })
}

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
    large: Option<&LargeTables>,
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
    with_tables(board, large, UNBOUNDED, budget, progress)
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
        moves = with_tables(board, None, longest, &mut { u64::MAX }, progress)?;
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
    ida_star::shortest(board, Manhattan::new(board), longest, budget, progress)
}

fn with_tables(
    board: &Board,
    large: Option<&LargeTables>,
    longest: usize,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    let size = (board.width(), board.height());
    if size.0 > size.1 {
        let moves = with_tables(&board.transposed(), large, longest, budget, progress)?;
        return Ok(moves.map(transposed));
    }
    let standard;
    let tables = match large {
        Some(large) if size == large::SIZE => &large.0,
        _ => {
            standard = Tables::standard(size, progress)?;
            &standard
        }
    };
    match size.0 == size.1 {
        true => ida_star::shortest(board, Sums::mirrored(tables, board), longest, budget, progress),
        false => ida_star::shortest(board, Sums::plain(tables, board), longest, budget, progress),
    }
}

/// The shorter of two solutions: line by line, and by beam search as far as that gets.
fn short_solution(board: &Board, progress: &mut ProgressSink) -> Result<Vec<Direction>, Cancelled> {
    let by_lines = by_lines(board, progress)?;
    let mut by_beam = beam::toward_goal(board, by_lines.len(), progress)?;
    by_beam.extend(self::by_lines(&board.after(&by_beam), progress)?);
    Ok(if by_beam.len() < by_lines.len() { by_beam } else { by_lines })
}

/// Line by line, but the last corner by search.
fn by_lines(board: &Board, progress: &mut ProgressSink) -> Result<Vec<Direction>, Cancelled> {
    let (mut moves, corner) =
        Lines::new(board).reduce(if is_small(board) { SMALL_CORNER_CELLS } else { MAX_CELLS });
    let ending = shortest(&corner, None, &mut { CORNER_BUDGET }, progress)?;
    moves.extend(ending.unwrap_or_else(|| constructive(&corner)));
    Ok(moves)
}

/// Up and left change places, and so do down and right.
fn transposed(moves: Vec<Direction>) -> Vec<Direction> {
    moves.into_iter().map(|way| Direction::ALL[way as usize ^ 2]).collect()
}
