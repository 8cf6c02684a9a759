use super::{Board, Shuffle, par, shuffle, solve};
use crate::generate::Maker;
use crate::progress::Watcher;
use crate::random::Random;
use crate::{
    Answer, Cancelled, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError, Solver,
    TextError,
};

const CLASSIC_SIDE: u32 = 4;
const CLASSIC_STEPS: u32 = 100;

impl Maker for Board {
    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        watcher: &mut Watcher,
    ) -> Result<Puzzle, GenerateError> {
        let side = |dial: Option<u32>| dial.unwrap_or(CLASSIC_SIDE) as usize;
        let goal = Board::goal(side(recipe.width), side(recipe.height));
        let conflict = |reason: &str| Err(RecipeError::Conflict(reason.into()).into());
        watcher.tell(Progress::Attempt(1))?;
        let puzzle = match (recipe.asks_for_difficulty(), recipe.shuffle, recipe.steps) {
            (true, None, None) => par::generate(&goal, recipe, random, watcher)?,
            (true, ..) => {
                return conflict("ask for a par, or for a shuffle and its steps, not both");
            }
            (_, Some(Shuffle::Uniform), Some(_)) => return conflict("only a walk has steps"),
            (_, Some(Shuffle::Uniform), None) => shuffle::uniform_puzzle(&goal, random),
            (_, _, steps) => shuffle::walk(&goal, steps.unwrap_or(CLASSIC_STEPS), random),
        };
        Ok(puzzle.with_picture(recipe.picture))
    }

    fn solve(&self, solver: &Solver, watcher: &mut Watcher) -> Result<Answer, Cancelled> {
        solve::answer(self, solver, watcher)
    }

    fn parse(_: GameKind, text: &str) -> Result<Self, TextError> {
        super::text::parse(text)
    }

    fn from_json(_: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        serde::Deserialize::deserialize(json)
    }

    fn is_whole_board(line: &str) -> bool {
        super::text::is_whole_board(line)
    }
}
