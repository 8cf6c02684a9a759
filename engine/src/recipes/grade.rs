//! Grades: the one scale of difficulty that every game shares.

use std::ops::RangeInclusive;

use super::window::{UNBOUNDED, Window};
use crate::util::random::CERTAIN;
use crate::{Miss, Recipe, RecipeError};

/// The grades, from one that teaches the rule to one that tests an expert.
pub const GRADES: RangeInclusive<u32> = 1..=GRADE_COUNT as u32;
pub(crate) const GRADE_COUNT: usize = 10;
/// The share by which an aim stays off the ends of its band.
const AIM_MARGIN: f64 = 0.12;

/// How a game's measure gives a grade: the greatest measure of each grade but the last.
pub(crate) struct Scale(pub [usize; GRADE_COUNT - 1]);

impl Scale {
    pub fn grade(&self, measure: usize) -> u32 {
        1 + self.0.partition_point(|&greatest| greatest < measure) as u32
    }

    /// The measures of a grade. The first band begins at 1, and the last has no end.
    pub fn band(&self, grade: u32) -> Window {
        let index = grade as usize - 1;
        let least = index.checked_sub(1).map_or(1, |below| self.0[below] + 1);
        Window::new(least, self.0.get(index).copied().unwrap_or(UNBOUNDED))
    }

    /// The measure to aim at for `grade`: the nearest to `natural` that is well inside the band,
    /// since a generator does not hit its aim exactly.
    pub fn aim(&self, grade: u32, natural: f64) -> f64 {
        let band = self.band(grade);
        let least = band.least as f64 * (1.0 + AIM_MARGIN);
        let most = if band.is_bounded() { band.most as f64 * (1.0 - AIM_MARGIN) } else { f64::MAX };
        natural.clamp(least, most)
    }

    /// The pars of `grade` that also lie in the recipe's own window.
    pub fn pars(&self, grade: u32, recipe: &Recipe) -> Result<Window, RecipeError> {
        let band = self.band(grade);
        let least = recipe.min_moves.map_or(0, |least| least as usize);
        let most = recipe.max_moves.map_or(UNBOUNDED, |most| most as usize);
        let pars = Window::new(band.least.max(least), band.most.min(most));
        if pars.least > pars.most {
            let asked = Window::new(least, most);
            return Err(RecipeError::Conflict(format!(
                "grade {grade} has a par of {band}, so it cannot have one of {asked}"
            )));
        }
        Ok(pars)
    }
}

/// The sentence for a board that is not of the grade that was asked for.
pub(crate) fn grade_miss(asked: Option<u32>, measured: u32) -> Option<(Miss, String)> {
    let asked = asked.filter(|&asked| asked != measured)?;
    let sentence =
        format!("No board of grade {asked} turned up; the closest has grade {measured}.");
    Some((Miss::Grade, sentence))
}

/// The measure of a game in which no move takes thought, but each must be found: about how many
/// pieces a player looks at. Half of them are left at an average move.
pub(crate) fn looks(pieces: usize, moves: usize, mean_on_offer: f64) -> f64 {
    (pieces * moves) as f64 / (2.0 * mean_on_offer.max(1.0))
}

/// A mean as a report gives it: rounded down to two decimals.
pub(crate) fn mean(sum: usize, count: usize) -> f64 {
    (100 * sum as u64 / count.max(1) as u64) as f64 / 100.0
}

/// The number that lies `rise` out of [`CERTAIN`] through `range`. Each has an equal share.
pub(crate) fn along(range: &RangeInclusive<usize>, rise: usize) -> usize {
    range.start() + rise * (range.end() + 1 - range.start()) / CERTAIN
}
