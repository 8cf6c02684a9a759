//! Boards for recipes that set a grade, `minimal`, `spread`, or one side of the hero.
//!
//! The recipe gives its [`Demands`] and the frames that a board may have: its size, hero and target.
//! The [`Search`] then breeds boards in one frame after another, until one meets the demands.

mod demands;
mod frames;
mod limits;
mod pool;
mod proof;
mod search;
mod vary;

use super::request::Request;
use super::search::ProvenStart;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Recipe, RecipeError};
use demands::Demands;
pub use demands::spread_window;
use frames::Frames;
use search::Search;

pub fn is_asked_for(recipe: &Recipe) -> bool {
    recipe.grade.or(recipe.hero_width).or(recipe.hero_height).is_some()
        || recipe.minimal == Some(true)
        || recipe.spread == Some(true)
}

/// Refuses what no seed could give.
pub fn check(recipe: &Recipe) -> Result<(), RecipeError> {
    Frames::new(recipe).map(|_| ())
}

/// The best board that turned up, and the request that it answers.
pub fn generate(
    recipe: &Recipe,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Option<(ProvenStart, Request)>, GenerateError> {
    let frames = Frames::new(recipe)?;
    let demands = Demands::new(recipe, random)?;
    Ok(Search::new(demands, random, progress).run(&frames)?)
}
