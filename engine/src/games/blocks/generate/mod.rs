//! Boards of a given par, whether that is asked for by a grade, by stars or by a window.
//!
//! A recipe gives its [`Demands`], and the [`Frames`] that a board may have: its size, hero and
//! target. The [`Search`] then breeds boards in one frame after another, until one has a start that
//! meets the demands, and proves that start.

mod arrange;
mod demands;
mod frames;
mod limits;
mod pool;
mod proof;
mod request;
mod search;
mod stock;
mod tuning;

use super::scale::scale;
use super::variant::Variant;
use super::{Board, solve};
use crate::games::dispatch::any_moves;
use crate::recipes::grade::grade_miss;
use crate::recipes::window::Window;
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Miss, Puzzle, Recipe, RecipeError};
use demands::Demands;
pub(super) use demands::spread_window;
use frames::Frames;
use proof::ProvenStart;
use search::Search;

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        let frames = Frames::new(recipe)?;
        Ok(frames.sure_miss.map(|reason| format!("No board can meet this: {reason}.")))
    }

    fn band(recipe: &Recipe, stars: usize) -> Option<Window> {
        Some(solve::band(Variant::of(recipe.game), stars))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        let frames = Frames::new(recipe)?;
        let demands = Demands::new(recipe, random)?;
        let best = Search::new(demands, &frames, random, progress).run(&frames)?;
        let none = "no playable board has that many pieces, obstacles and plates at this size";
        let best = best.ok_or(RecipeError::Conflict(none.into()))?;
        Ok(best.into_puzzle(request::window(recipe)?, recipe.grade))
    }
}

impl ProvenStart {
    fn into_puzzle(self, window: Window, grade: Option<u32>) -> Puzzle {
        let Self { board, flaws, solution, solutions } = self;
        let variant = board.fixed.variant;
        let par = solution.len();
        let off_par = format!("No board with a par of {window} turned up; the closest has {par}.");
        let not_unique = format!("It has {solutions} shortest solutions, not one.");
        let not_minimal =
            format!("It is not minimal: {} of its pieces may not matter.", flaws.idle_pieces);
        let poor_start = "Its hero starts close to home, or with a clear way.";
        let misses = [
            grade_miss(grade, scale(variant).grade(par))
                .or((flaws.miss > 0).then_some((Miss::Difficulty, off_par))),
            flaws.not_unique.then_some((Miss::Uniqueness, not_unique)),
            flaws.idle_plates.then(|| (Miss::Quality, "Its plates do not raise its par.".into())),
            (flaws.idle_pieces > 0).then_some((Miss::Quality, not_minimal)),
            (flaws.poor_start > 0).then(|| (Miss::Quality, poor_start.into())),
        ];
        let report = solve::report(variant, par, solutions).missing(misses);
        Puzzle { report, ..Puzzle::built(board.into(), any_moves(solution)) }
    }
}
