//! Boards of a given par.
//!
//! An attempt arranges blocks, maps the positions that can be reached, measures each one's distance
//! to the nearest win, and takes the start that suits the request best. A forward search then proves
//! that start's par. Klotski arranges afresh each time. Good Gridlock boards are too rare for that,
//! so it climbs: it changes a car or two on its best board, and keeps the change if it is no worse.
//!
//! Released recipes fix every draw of that search. One that sets a grade or a dial that came with
//! grades goes to the faster search in [`graded`] instead.

mod arrange;
mod graded;
mod request;
mod search;
mod start;

use super::scale::scale;
use super::variant::Variant;
use super::{Board, solve};
use crate::games::dispatch::any_moves;
use crate::recipes::grade::grade_miss;
use crate::recipes::window::Window;
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Puzzle, Recipe, RecipeError};
pub(super) use graded::spread_window;
use request::Request;
use search::{ProvenStart, Search};
use start::Start;

/// Where a recipe sets no limit. The budget of positions may end the search sooner.
const DEFAULT_ATTEMPTS: u32 = 50_000;

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        if graded::is_asked_for(recipe) {
            return graded::check(recipe).map(|()| None);
        }
        Request::new(recipe).map(|_| None)
    }

    fn band(recipe: &Recipe, stars: usize) -> Option<Window> {
        Some(solve::band(Variant::of(recipe.game), stars))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        let best = if graded::is_asked_for(recipe) {
            graded::generate(recipe, random, progress)?
        } else {
            let request = Request::new(recipe)?;
            let search = Search::new(&request, random, progress);
            let best = search.run(recipe.max_attempts.unwrap_or(DEFAULT_ATTEMPTS))?;
            best.map(|best| (best, request))
        };
        let none = "no playable board has that many pieces, obstacles and plates at this size";
        let (best, request) = best.ok_or(RecipeError::Conflict(none.into()))?;
        Ok(best.into_puzzle(&request, recipe.grade))
    }
}

impl ProvenStart {
    fn into_puzzle(self, request: &Request, grade: Option<u32>) -> Puzzle {
        let Start { board, par, flaws } = self.start;
        let pieces = board.pieces.len();
        let walls = board.walls().len();
        let par_miss = (flaws.miss > 0).then(|| {
            format!("No board with a par of {} turned up; the closest has {par}.", request.window)
        });
        let misses = [
            grade_miss(grade, scale(request.fixed.variant).grade(par)).or(par_miss),
            flaws
                .not_unique
                .then(|| format!("It has {} shortest solutions, not one.", self.solutions)),
            flaws.idle_plates.then(|| "Its plates do not raise its par.".into()),
            (flaws.idle_pieces > 0).then(|| {
                format!("It is not minimal: {} of its pieces may not matter.", flaws.idle_pieces)
            }),
            (flaws.poor_start > 0)
                .then(|| "Its hero starts close to home, or with a clear way.".into()),
            request
                .pieces
                .filter(|&count| count != pieces)
                .map(|count| format!("It has {pieces} pieces, not {count}.")),
            (walls != request.obstacles)
                .then(|| format!("It has {walls} obstacles, not {}.", request.obstacles)),
        ];
        let report = solve::report(request.fixed.variant, par, self.solutions).missing(misses);
        Puzzle { report, ..Puzzle::built(board.into(), any_moves(self.solution)) }
    }
}
