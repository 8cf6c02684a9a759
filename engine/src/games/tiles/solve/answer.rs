//! What a [`Solver`] says of a board: which searches it tries, and what it then claims.

use super::ida_star::{self, Ending};
use super::manhattan::Manhattan;
use super::tables::Tables;
use super::task::Task;
use super::{LARGE_BOARD_BUDGET, NEAR, NEAR_BUDGET, batches, is_small, large, table_beam};
use crate::games::dispatch::any_moves;
use crate::recipes::window::UNBOUNDED;
use crate::search::progress::ProgressSink;
use crate::search::solve::Solve;
use crate::tiles::{Board, Goal, grade, par};
use crate::{Answer, Cancelled, Direction, Report, Solver};

/// Enough for any uniform 4×4 board; under a minute on one core.
const DEFAULT_BUDGET: u64 = 1_000_000_000;
/// For the beam search of a larger board: about half a second on 5×5.
const BEAM_BUDGET_A_CELL: u64 = 80_000;

/// A solution, and the fewest moves that any can have.
struct Found {
    moves: Vec<Direction>,
    lower_bound: usize,
}

impl Found {
    fn shortest(task: &Task, moves: Vec<Direction>) -> Self {
        Self { lower_bound: moves.len(), moves: task.restored(moves) }
    }
}

impl Solve for Board {
    fn solve(&self, solver: &Solver, progress: &mut ProgressSink) -> Result<Answer, Cancelled> {
        let goal = match &solver.goal {
            Goal::Board(goal) => goal.clone(),
            named => named.on(self).expect("a named goal fits any size"),
        };
        let answer = match self.why_not_to(&goal) {
            Some(reason) => Answer::unsolvable(self.clone(), reason),
            None if solver.method => by_the_method(self, &Task::forward(self, &goal)),
            None => solved(self, &Task::new(self, &goal), solver, progress)?,
        };
        Ok(Answer { goal: Some(goal), ..answer })
    }
}

fn by_the_method(board: &Board, task: &Task) -> Answer {
    let moves = task.board.by_the_method().expect("the board can reach its goal");
    let moves = task.restored(task.with_walk(moves));
    Answer {
        reason: Some("the method goes a row at a time, and does not look for a short way".into()),
        ..Answer::solved(board.clone(), any_moves(moves), Report::default())
    }
}

fn solved(
    board: &Board,
    task: &Task,
    solver: &Solver,
    progress: &mut ProgressSink,
) -> Result<Answer, Cancelled> {
    let Found { moves, lower_bound } = search(task, solver, progress)?;
    let is_proven = moves.len() == lower_bound;
    let mut report = match is_proven {
        true => par::report(&task.board, lower_bound),
        false => Report {
            lower_bound: Some(lower_bound as u32),
            budget_spent: is_small(board),
            grade: unproven_grade(task, lower_bound, moves.len(), progress)?,
            ..Report::default()
        },
    };
    // A large board is graded by its distance from the usual goal.
    report.grade = report.grade.filter(|_| is_small(board) || task.walk.is_empty());
    let reason = match is_small(board) {
        true => "the search for a shortest solution ran out of its budget",
        false => "a shortest solution is proved only up to 16 cells, or close to the goal",
    };
    Ok(Answer {
        reason: (!is_proven).then(|| reason.into()),
        ..Answer::solved(board.clone(), any_moves(moves), report)
    })
}

/// The grade of a board whose par is from `least` to `most`. Mostly those settle it.
fn unproven_grade(
    task: &Task,
    least: usize,
    most: usize,
    progress: &mut ProgressSink,
) -> Result<Option<u32>, Cancelled> {
    let grade = grade::of_par(&task.board, least);
    if grade == grade::of_par(&task.board, most) {
        return Ok(Some(grade));
    }
    task.walk.is_empty().then(|| grade::measure(&task.board, progress)).transpose()
}

fn search(task: &Task, solver: &Solver, progress: &mut ProgressSink) -> Result<Found, Cancelled> {
    let Task { board, target, .. } = task;
    let budget = solver.budget.unwrap_or(DEFAULT_BUDGET);
    let mut without_tables = |mut budget| {
        ida_star::shortest(
            board,
            Manhattan::toward(board, target),
            UNBOUNDED,
            &mut budget,
            progress,
        )
    };
    if !is_small(board) {
        return match without_tables(LARGE_BOARD_BUDGET.min(budget))? {
            Ending::Shortest(moves) => Ok(Found::shortest(task, moves)),
            Ending::AtLeast(lower_bound) => {
                let budget = solver.budget.unwrap_or_else(|| beam_budget(board));
                let moves = task.with_walk(super::short_solution(board, budget, progress)?);
                Ok(Found { moves: task.restored(moves), lower_bound })
            }
        };
    }
    if board.manhattan_distance_to(target) <= NEAR
        && let Ending::Shortest(moves) = without_tables(NEAR_BUDGET)?
    {
        return Ok(Found::shortest(task, moves));
    }
    with_tables(&task.upright(), solver, budget, progress)
}

fn with_tables(
    task: &Task,
    solver: &Solver,
    mut budget: u64,
    progress: &mut ProgressSink,
) -> Result<Found, Cancelled> {
    let size = (task.board.width(), task.board.height());
    let large = solver.large_tables.as_deref().filter(|_| size == large::SIZE);
    let standard;
    let tables = match large {
        Some(large) => &large.0,
        None => {
            standard = Tables::standard(size, progress)?;
            &standard
        }
    };
    // Batches gain little on tables that fit in the cache.
    let ending = match large.is_none() && task.walk.is_empty() {
        true => super::one_by_one(&task.board, tables, UNBOUNDED, &mut budget, progress)?,
        false => batches::shortest(task, tables, budget, progress)?,
    };
    let lower_bound = match ending {
        Ending::Shortest(moves) => return Ok(Found::shortest(task, moves)),
        Ending::AtLeast(lower_bound) => lower_bound,
    };
    let moves = match table_beam::solution(task, tables, lower_bound, progress)? {
        Some(moves) => moves,
        None => {
            task.with_walk(super::short_solution(&task.board, beam_budget(&task.board), progress)?)
        }
    };
    Ok(Found { moves: task.restored(moves), lower_bound })
}

fn beam_budget(board: &Board) -> u64 {
    BEAM_BUDGET_A_CELL * board.cells().len() as u64
}
