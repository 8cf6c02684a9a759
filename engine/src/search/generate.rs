use std::ops::ControlFlow;

use crate::games::dispatch::on_rules;
use crate::recipes::window::{MAX_STARS, Window};
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{Cancelled, Progress, Puzzle, Recipe, RecipeError};

/// The generator of a set of rules, implemented by its board.
pub(crate) trait Generate {
    /// See [`Recipe::foresee`].
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError>;

    /// See [`Recipe::band`].
    fn band(_recipe: &Recipe, _stars: usize) -> Option<Window> {
        None
    }

    /// Builds a puzzle from a recipe that passed [`Recipe::check`].
    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError>;
}

/// Why no puzzle was made. A request that is merely missed gives a marked fallback instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The recipe cannot be used.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The progress callback asked to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Recipe {
    /// The least and the greatest par, or chain depth, that earn `stars` (1 to 5) in this game and at
    /// this size. The last band may have no greatest. `None` where stars do not apply.
    pub fn band(&self, stars: u32) -> Option<(u32, Option<u32>)> {
        let stars = Some(stars as usize).filter(|stars| (1..=MAX_STARS).contains(stars))?;
        let band = on_rules!(self.game, Rules => Rules::band(self, stars))?;
        Some((band.least as u32, band.is_bounded().then_some(band.most as u32)))
    }

    /// Looks for trouble without generating anything. It gives a sentence if the puzzle is sure to be
    /// a fallback; silence is no promise that it will not be one.
    ///
    /// # Errors
    /// If the recipe cannot be used at all.
    pub fn foresee(&self) -> Result<Option<String>, RecipeError> {
        self.check()?;
        on_rules!(self.game, Rules => Rules::foresee(self))
    }
}

/// Makes the puzzle that `recipe` describes.
///
/// # Errors
/// If the recipe cannot be used.
pub fn generate(recipe: &Recipe) -> Result<Puzzle, GenerateError> {
    generate_with(recipe, |_| ControlFlow::Continue(()))
}

/// Like [`generate`], with a callback that hears of progress and can cancel.
///
/// # Errors
/// If the recipe cannot be used, or the callback cancels.
pub fn generate_with(
    recipe: &Recipe,
    mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Puzzle, GenerateError> {
    recipe.check()?;
    let generator = Some(recipe.game.generator());
    let recipe = Recipe { seed: recipe.seed.trim().into(), generator, ..recipe.clone() };
    let mut random = Random::new(&recipe.seed);
    let mut progress = ProgressSink(&mut on_progress);
    let puzzle =
        on_rules!(recipe.game, Rules => Rules::generate(&recipe, &mut random, &mut progress))?;
    Ok(Puzzle { seed: Some(recipe.seed.clone()), recipe: Some(Box::new(recipe)), ..puzzle })
}

/// The puzzles of [`Recipe::nth`] from 0 to `count`, each made when it is asked for. The callback
/// hears the puzzle's index and its progress. The first error, a cancellation included, is the last
/// item. For several threads, share the indices out: the puzzles are the same.
///
/// ```
/// use std::ops::ControlFlow;
/// use unshuffle_engine::{GameKind, Recipe, generate_batch};
///
/// let recipe = Recipe::new(GameKind::Clear, "levels");
/// let stop_after_three =
///     |index, _| if index < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
/// assert_eq!(generate_batch(&recipe, 50, stop_after_three).flatten().count(), 3);
/// ```
pub fn generate_batch(
    recipe: &Recipe,
    count: usize,
    mut on_progress: impl FnMut(usize, Progress) -> ControlFlow<()>,
) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
    let mut has_failed = false;
    (0..count).map_while(move |index| {
        let made = (!has_failed)
            .then(|| generate_with(&recipe.nth(index), |it| on_progress(index, it)))?;
        has_failed = made.is_err();
        Some(made)
    })
}
