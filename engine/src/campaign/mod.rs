//! Campaigns: levels that rise through the grades, from one seed.
//!
//! Each level has a place in the plan, and a row of recipes for that place. It is the first of them
//! that is met and is unlike every earlier level. Only that last test looks at other levels, so
//! first drafts can be made on any number of threads, and the levels come out the same.

pub(crate) mod design;
mod likeness;
mod plan;

use std::ops::{ControlFlow, RangeInclusive};

use crate::{GRADES, GenerateError, Progress, Puzzle, Recipe, RecipeError, generate_with};
use likeness::Likeness;
use plan::{MAX_TRIES, Place};

/// The most levels: their likeness is held in memory.
const MAX_LEVELS: usize = 10_000;
/// Fallbacks after which one is taken. Each has used up a generator's whole budget.
const MAX_FALLBACKS: usize = 2;

/// A plan of levels that rise through some grades. No level repeats another, and in Gridlock and
/// Klotski none shares half of its solution's positions with another, or with a mirror image.
///
/// ```
/// use std::ops::ControlFlow;
/// use unshuffle_engine::{Campaign, GameKind, Recipe};
///
/// let campaign = Campaign::new(Recipe::new(GameKind::Clear, "spring"), 12, 1..=4)?;
/// let levels = campaign.generate(|_level, _progress| ControlFlow::Continue(()))?;
/// let grades: Vec<_> = levels.iter().filter_map(|level| level.report().grade).collect();
/// assert_eq!(grades, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Campaign {
    recipe: Recipe,
    places: Vec<Place>,
}

impl Campaign {
    /// Plans `count` levels. The recipe gives the game, the seed, and dials that hold for them all.
    /// With fewer levels than grades, some grades between the first and the last are left out.
    ///
    /// # Errors
    /// If the count or the grades are out of range, or the dials rule out one of the grades.
    pub fn new(
        recipe: Recipe,
        count: usize,
        grades: RangeInclusive<u32>,
    ) -> Result<Self, RecipeError> {
        let (from, to) = (*grades.start(), *grades.end());
        let conflict = if !(1..=MAX_LEVELS).contains(&count) {
            format!("a campaign has 1 to {MAX_LEVELS} levels, not {count}")
        } else if let Some(grade) = [from, to].iter().find(|grade| !GRADES.contains(grade)) {
            format!("a grade is from {} to {}, not {grade}", GRADES.start(), GRADES.end())
        } else if from > to {
            format!("a campaign rises, so it cannot run from grade {from} to grade {to}")
        } else if recipe.grade.is_some() || recipe.stars.unwrap_or(0) > 0 {
            "a campaign runs from one grade to another, so it takes no grade and no stars".into()
        } else {
            recipe.check()?;
            let places = plan::places(&recipe, count, grades)?;
            return Ok(Self { recipe, places });
        };
        Err(RecipeError::Conflict(conflict))
    }

    /// The number of levels.
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Makes every level on this thread. The callback hears the level's index and its progress.
    ///
    /// # Errors
    /// If the dials allow too few different boards, or the callback cancels.
    pub fn generate(
        &self,
        mut on_progress: impl FnMut(usize, Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Puzzle>, GenerateError> {
        let mut levels = self.levels();
        let level = |index| {
            let draft = self.draft(index, |it| on_progress(index, it))?;
            levels.next(draft, |it| on_progress(index, it))
        };
        (0..self.count()).map(level).collect()
    }

    /// The first try at the level at `index`, from 0. It depends on no other level, so any thread
    /// may make it. [`Levels::next`] turns it into the level.
    ///
    /// # Errors
    /// If the callback cancels, or no board has the recipe's dials.
    ///
    /// # Panics
    /// If `index` is not below [`Campaign::count`].
    pub fn draft(
        &self,
        index: usize,
        on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Puzzle, GenerateError> {
        generate_with(&self.places[index].recipe(&self.recipe, 0, false), on_progress)
    }

    /// Begins to collect the levels, for drafts that are made elsewhere.
    pub fn levels(&self) -> Levels<'_> {
        Levels { campaign: self, earlier: Likeness::default(), least_grade: *GRADES.start() }
    }
}

/// The levels of a [`Campaign`] so far.
#[derive(Debug)]
pub struct Levels<'a> {
    campaign: &'a Campaign,
    earlier: Likeness,
    /// Those below it have run out of boards.
    least_grade: u32,
}

impl Levels<'_> {
    /// The next level, given its draft: the draft itself, unless that is a fallback or too like an
    /// earlier level, when others are made in its place. A grade that has run out of boards gives the
    /// rest of its levels to the next.
    ///
    /// # Errors
    /// If the dials allow too few different boards, or the callback cancels.
    ///
    /// # Panics
    /// If every level has been given.
    pub fn next(
        &mut self,
        draft: Puzzle,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Puzzle, GenerateError> {
        let Campaign { recipe, places } = self.campaign;
        let planned = &places[self.earlier.count()];
        let last_grade = places[places.len() - 1].grade;
        let mut draft = (planned.grade >= self.least_grade).then_some(draft);
        for grade in planned.grade.max(self.least_grade)..=last_grade {
            self.least_grade = grade;
            let place = planned.raised_to(grade);
            let first = match draft.take() {
                Some(draft) => draft,
                None => generate_with(&place.recipe(recipe, 0, false), &mut on_progress)?,
            };
            if let Some(level) = self.unlike_earlier(&place, first, &mut on_progress)? {
                return Ok(level);
            }
        }
        Err(RecipeError::Conflict(format!(
            "level {} would repeat an earlier one, as these dials allow too few boards of grade \
             {last_grade}; ask for fewer levels, or leave more to the campaign",
            planned.index + 1,
        ))
        .into())
    }

    /// The first of a place's tries that is met and new, if any is.
    fn unlike_earlier(
        &mut self,
        place: &Place,
        first: Puzzle,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Puzzle>, GenerateError> {
        let mut puzzle = first;
        let mut fallbacks = 0;
        for next_try in 1..=MAX_TRIES {
            let is_fallback = puzzle.report.fallback;
            fallbacks += usize::from(is_fallback);
            if (!is_fallback || fallbacks >= MAX_FALLBACKS) && self.earlier.admit(&puzzle) {
                return Ok(Some(puzzle));
            }
            if fallbacks > 2 * MAX_FALLBACKS {
                break;
            }
            let next = place.recipe(&self.campaign.recipe, next_try, fallbacks > 0);
            puzzle = generate_with(&next, &mut on_progress)?;
        }
        Ok(None)
    }
}
