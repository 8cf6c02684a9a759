use super::{Board, Shuffle, grade, graded, par, shuffle};
use crate::recipes::window::Window;
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Progress, Puzzle, Recipe, RecipeError};

/// Where a recipe does not say: the 15 puzzle, shuffled by a walk of this many steps.
const CLASSIC_SIDE: u32 = 4;
const CLASSIC_STEPS: u32 = 100;

fn size(recipe: &Recipe) -> (usize, usize) {
    let side = |dial: Option<u32>| dial.unwrap_or(CLASSIC_SIDE) as usize;
    (side(recipe.width), side(recipe.height))
}

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        let conflict = match (recipe.asks_for_difficulty(), recipe.shuffle, recipe.steps) {
            (true, None, None) if let Some(grade) = recipe.grade => {
                return graded::check(recipe, grade).map(|()| None);
            }
            (true, ..) if recipe.grade.is_some() => {
                "ask for a grade, or for a shuffle and its steps, not both"
            }
            (true, None, None) => return par::foresee(size(recipe), recipe),
            (true, ..) => "ask for a par, or for a shuffle and its steps, not both",
            (_, Some(Shuffle::Uniform), Some(_)) => "only a walk has steps",
            _ => return Ok(None),
        };
        Err(RecipeError::Conflict(conflict.into()))
    }

    fn band(recipe: &Recipe, stars: usize) -> Option<Window> {
        Some(par::band(stars, par::limits(size(recipe)).ok()?.0))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        Self::foresee(recipe)?;
        let (width, height) = size(recipe);
        let goal = Board::goal(width, height);
        progress.tell(Progress::Attempt(1))?;
        let mut puzzle = match recipe.shuffle {
            _ if let Some(grade) = recipe.grade => {
                graded::generate(recipe, grade, random, progress)?
            }
            _ if recipe.asks_for_difficulty() => par::generate(&goal, recipe, random, progress)?,
            Some(Shuffle::Uniform) => shuffle::with_solution(shuffle::uniform(&goal, random)),
            _ => shuffle::walk(&goal, recipe.steps.unwrap_or(CLASSIC_STEPS), random),
        };
        if let (crate::Board::Tiles(board), None) = (&puzzle.board, puzzle.report.grade) {
            puzzle.report.grade = Some(grade::measure(board, progress)?);
        }
        Ok(puzzle.with_picture(recipe.picture))
    }
}
