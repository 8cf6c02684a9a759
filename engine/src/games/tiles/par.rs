//! Boards of a given par, proved by search.
//!
//! Every position on a shortest solution has exactly the rest of that solution as its par. So a
//! board that is at least as deep as the request is enough, and it is found by climbing: disturb the
//! deepest board so far, solve it, and keep it unless it is shallower.

use super::{Board, grade, shuffle, solve};
use crate::games::dispatch::any_moves;
use crate::recipes::window::{MAX_STARS, Window};
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{
    Cancelled, Direction, GenerateError, Miss, Progress, Puzzle, Recipe, RecipeError, Report,
};

/// States that one attempt may search, and that all of them may.
const ATTEMPT_BUDGET: u64 = 20_000_000;
const TOTAL_BUDGET: u64 = 300_000_000;
/// Where a recipe sets no limit. The budget of states may end the climb sooner.
const DEFAULT_ATTEMPTS: u32 = 200_000;
/// One attempt in this many may step down by up to [`STEP_DOWN`] moves, which leads off a local
/// peak at the cost of some height.
const STEP_DOWN_ODDS: usize = 4;
const STEP_DOWN: usize = 2;

/// For a size of at most 16 cells: the highest par that is met reliably, and the highest that any
/// board has, as published.
pub(super) fn limits((width, height): (usize, usize)) -> Result<(usize, usize), RecipeError> {
    let too_large = "a par can be asked for only on boards of at most 16 cells, such as 4×4";
    Ok(match (width.min(height), width.max(height)) {
        (2, 2) => (6, 6),
        (2, 3) => (21, 21),
        (2, 4) => (36, 36),
        (2, 5) => (55, 55),
        (2, 6) => (80, 80),
        (2, 7) => (95, 108),
        (2, 8) => (95, 140),
        (3, 3) => (31, 31),
        (3, 4) => (53, 53),
        (3, 5) => (60, 84),
        (4, 4) => (60, 80),
        _ => return Err(RecipeError::Conflict(too_large.into())),
    })
}

/// The pars of a star: a fifth of those that are met.
pub(super) fn band(stars: usize, reach: usize) -> Window {
    Window::new((stars - 1) * reach / MAX_STARS + 1, stars * reach / MAX_STARS)
}

/// The report on a board whose par was proved.
pub(super) fn report(board: &Board, par: usize) -> Report {
    let report = match limits((board.width(), board.height())).ok() {
        Some((reach, _)) => Report::proven(par, |stars| band(stars, reach)),
        None => Report::fixed(par),
    };
    Report { grade: Some(grade::of_par(board, par)), ..report }
}

pub(super) fn foresee(
    size: (usize, usize),
    recipe: &Recipe,
) -> Result<Option<String>, RecipeError> {
    let (_, deepest) = limits(size)?;
    let is_beyond = recipe.min_moves.is_some_and(|least| least as usize > deepest);
    Ok(is_beyond
        .then(|| format!("No {}×{} board needs more than {deepest} moves.", size.0, size.1)))
}

pub(super) fn generate(
    goal: &Board,
    recipe: &Recipe,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, GenerateError> {
    let (reach, _) = limits((goal.width(), goal.height()))?;
    let window = Window::of(recipe, |stars| band(stars, reach));
    within(goal, window, recipe, random, progress)
}

/// A board whose par is drawn evenly from the window, as far as the size reaches.
pub(super) fn within(
    goal: &Board,
    window @ Window { least, most }: Window,
    recipe: &Recipe,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, GenerateError> {
    let (reach, deepest) = limits((goal.width(), goal.height()))?;
    let wanted = least + random.below(most.min(reach).saturating_sub(least) + 1);

    let attempts = recipe.max_attempts.unwrap_or(DEFAULT_ATTEMPTS);
    // A par that no board has is not worth a long search.
    let depth = if wanted > deepest { reach } else { wanted };
    let (board, moves) = climb(goal, depth, attempts, random, progress)?;
    let (spare, moves) = moves.split_at(moves.len().saturating_sub(wanted));
    let board = board.after(spare);
    let par = moves.len();

    let report = report(&board, par);
    let report = match par {
        _ if window.miss(par) == 0 => report,
        _ if least > deepest => report.missed(
            Miss::Difficulty,
            format!(
                "No {}×{} board needs more than {deepest} moves; this one needs {par}.",
                goal.width(),
                goal.height()
            ),
        ),
        _ => Report { budget_spent: true, ..report }.missed(
            Miss::Difficulty,
            format!("No board of {least} moves or more turned up; the deepest needs {par}."),
        ),
    };
    Ok(Puzzle { report, ..Puzzle::built(board.into(), any_moves(moves.to_vec())) })
}

/// A board that needs `depth` moves or more, or else the deepest met, with a shortest solution.
fn climb(
    goal: &Board,
    depth: usize,
    attempts: u32,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<(Board, Vec<Direction>), Cancelled> {
    let mut best = (goal.after(&[Direction::Left]), vec![Direction::Right]);
    let (mut current, mut current_par) = (goal.clone(), 0);
    let mut total = TOTAL_BUDGET;
    for attempt in 1..=attempts {
        progress.tell(Progress::Attempt(attempt))?;
        let board =
            if attempt == 1 { shuffle::uniform(goal, random) } else { disturbed(&current, random) };
        let mut budget = ATTEMPT_BUDGET;
        let moves = solve::shortest(&board, &mut budget, progress)?;
        total = total.saturating_sub(ATTEMPT_BUDGET - budget);
        if let Some(moves) = moves
            && moves.len() + STEP_DOWN * usize::from(random.below(STEP_DOWN_ODDS) == 0)
                >= current_par
        {
            (current, current_par) = (board.clone(), moves.len());
            if moves.len() >= best.1.len() {
                best = (board, moves);
            }
        }
        if best.1.len() >= depth && current_par > 0 || total == 0 {
            break;
        }
    }
    Ok(best)
}

/// A solvable board that differs from `board` in three cells.
fn disturbed(board: &Board, random: &mut Random) -> Board {
    loop {
        let mut cells = board.cells().to_vec();
        let [a, b, c] = [(); 3].map(|()| random.below(cells.len()));
        cells.swap(a, b);
        cells.swap(b, c);
        let changed = Board::permuted(board.width(), board.height(), cells);
        if changed.is_solvable() && changed != *board {
            return changed;
        }
    }
}
