//! What a grade or a win rate asks of a deal, and the layout that suits a grade.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::grade::{self, LEAST_TILES, SCALE};
use super::{Board, Layout, built_in, random_layout};
use crate::campaign::design::{DesignLevels, Setting};
use crate::recipes::grade::{GRADE_COUNT, GRADES, along, grade_miss};
use crate::util::random::{CERTAIN, Random};
use crate::{Dial, Miss, Recipe, RecipeError, Report};

/// The tiles and the win rate of each grade, where the recipe leaves them open.
const USUAL: [(RangeInclusive<usize>, f64); GRADE_COUNT] = [
    (8..=18, 1.0),
    (26..=36, 0.95),
    (34..=52, 0.8),
    (44..=70, 0.65),
    (60..=92, 0.5),
    (70..=110, 0.38),
    (90..=130, 0.27),
    (96..=150, 0.18),
    (100..=160, 0.1),
    (120..=160, 0.04),
];
/// The tiles of a random layout without a grade.
const UNGRADED_TILES: RangeInclusive<usize> = 96..=144;
/// A grade chooses among this many layouts, nearest to its number of tiles. More give more variety,
/// and a less steady rise in size.
const NEAREST_LAYOUTS: usize = 6;
/// The chance that wide layouts are among them, out of [`CERTAIN`]. A phone shows those turned.
const WIDE_CHANCE: usize = 330;
/// A measured rate that is further than this from the one asked for is a fallback.
const PROMISED_ERROR: f64 = 0.1;
/// Tuning ends within this of it, which leaves room for the error of measuring.
const ACCEPTED_ERROR: f64 = 0.04;
/// Near zero it ends within this share of the rate, or a lone game in a hundred.
const ACCEPTED_SHARE: f64 = 0.3;
const LEAST_ERROR: f64 = 0.01;

pub(super) struct Target {
    pub rate: f64,
    is_rate_asked: bool,
    grade: Option<u32>,
    tiles: usize,
}

impl Target {
    /// `None` if the recipe asks for neither.
    pub fn of(recipe: &Recipe, tiles: usize) -> Result<Option<Self>, RecipeError> {
        let rate = match (recipe.win_rate, recipe.grade) {
            (None, None) => return Ok(None),
            _ if recipe.difficulty.is_some() => {
                let reason = "ask for a difficulty, or for a grade and a win rate, not both";
                return Err(RecipeError::Conflict(reason.into()));
            }
            (Some(rate), _) => rate,
            (None, Some(grade)) => {
                let natural = tiles as f64 / USUAL[grade as usize - 1].1;
                (tiles as f64 / SCALE.aim(grade, natural)).min(1.0)
            }
        };
        let is_rate_asked = recipe.win_rate.is_some();
        let target = Self { rate, is_rate_asked, grade: recipe.grade, tiles };
        target.check().map_err(RecipeError::Conflict)?;
        Ok(Some(target))
    }

    fn check(&self) -> Result<(), String> {
        let (Some(grade), tiles) = (self.grade, self.tiles) else { return Ok(()) };
        let least = LEAST_TILES[grade as usize - 1];
        let implied = grade::of(tiles, self.rate);
        if tiles < least {
            Err(format!("grade {grade} needs at least {least} tiles, and this layout has {tiles}"))
        } else if grade::of(tiles, 1.0) > grade {
            let most = SCALE.band(grade).most;
            Err(format!("grade {grade} has at most {most} tiles, and this layout has {tiles}"))
        } else if implied != grade {
            let rate = self.rate;
            Err(format!(
                "{tiles} tiles with a win rate of {rate} make grade {implied}, not {grade}"
            ))
        } else {
            Ok(())
        }
    }

    pub fn tolerance(&self) -> f64 {
        (ACCEPTED_SHARE * self.rate).clamp(LEAST_ERROR, ACCEPTED_ERROR)
    }

    pub fn is_met(&self, rate: f64) -> bool {
        // The first grade teaches, so none of its games should be lost.
        let is_teaching = self.grade == Some(*GRADES.start()) && !self.is_rate_asked;
        (rate - self.rate).abs() <= if is_teaching { 0.0 } else { self.tolerance() }
            && self.grade.is_none_or(|grade| grade == grade::of(self.tiles, rate))
    }

    /// How a measured deal misses it.
    pub fn misses(&self, report: &Report) -> [Option<(Miss, String)>; 2] {
        let asked = self.rate;
        let is_far = |rate: &f64| self.is_rate_asked && (rate - asked).abs() > PROMISED_ERROR;
        [
            report.grade.and_then(|measured| grade_miss(self.grade, measured)),
            report.win_rate.filter(is_far).map(|rate| {
                (
                    Miss::Difficulty,
                    format!(
                        "No deal with a win rate of {asked} turned up; the closest has {rate}."
                    ),
                )
            }),
        ]
    }
}

/// The recipe's layout; else under a grade one that suits it, and otherwise the Turtle.
pub(super) fn layout<'a>(
    recipe: &'a Recipe,
    random: &mut Random,
) -> Result<Cow<'a, Layout>, RecipeError> {
    match (&recipe.layout, recipe.grade) {
        (Some(layout), _) if layout.is_random() => {
            let tiles = random_tiles(recipe, random)?;
            Ok(Cow::Owned(random_layout::build(tiles, random)))
        }
        (Some(layout), _) => Ok(Cow::Borrowed(layout)),
        (None, None) => Ok(Cow::Borrowed(built_in::turtle())),
        (None, Some(grade)) => {
            let layouts = suitable(recipe, grade, random.below(CERTAIN), random)?;
            Ok(Cow::Borrowed(random.pick(&layouts).1))
        }
    }
}

impl DesignLevels for Board {
    /// The layouts that a level may have, unless its recipe has one.
    fn rotation(recipe: &Recipe, rise: usize, random: &mut Random) -> Vec<Setting> {
        let (None, Some(grade)) = (&recipe.layout, recipe.grade) else { return Vec::new() };
        let layouts = suitable(recipe, grade, rise, random).unwrap_or_default();
        layouts.into_iter().map(|(name, _)| (Dial::Layout, name)).collect()
    }
}

/// The few built-in layouts that allow the grade and are nearest to its usual size, nearest first.
fn suitable(
    recipe: &Recipe,
    grade: u32,
    rise: usize,
    random: &mut Random,
) -> Result<Vec<(&'static str, &'static Layout)>, RecipeError> {
    let usual = &USUAL[grade as usize - 1].0;
    let wanted = along(usual, rise);
    let allows_wide = random.below(CERTAIN) < WIDE_CHANCE;
    let mut layouts: Vec<_> = built_in::all().collect();
    // Layouts of one size get the same chance.
    random.shuffle(&mut layouts);
    layouts.sort_by_cached_key(|(_, layout)| {
        let tiles = layout.places().len();
        (!allows_wide && is_wide(layout), !usual.contains(&tiles), tiles.abs_diff(wanted))
    });
    layouts.retain(|(_, layout)| Target::of(recipe, layout.places().len()).is_ok());
    layouts.truncate(NEAREST_LAYOUTS);
    if layouts.is_empty() { Err(refusal(recipe, usual)) } else { Ok(layouts) }
}

fn is_wide(layout: &Layout) -> bool {
    layout.places().iter().any(|place| usize::from(place.column / 2) >= random_layout::MAX_SIDE)
}

/// The size of a random layout: a usual one that allows the grade, or else the nearest that does.
fn random_tiles(recipe: &Recipe, random: &mut Random) -> Result<usize, RecipeError> {
    let usual = recipe.grade.map_or(&UNGRADED_TILES, |grade| &USUAL[grade as usize - 1].0);
    let distance = |tiles: usize| tiles.abs_diff(tiles.clamp(*usual.start(), *usual.end()));
    let mut sizes: Vec<_> = random_layout::TILES.step_by(2).collect();
    sizes.retain(|&tiles| Target::of(recipe, tiles).is_ok());
    let nearest = sizes.iter().map(|&tiles| distance(tiles)).min();
    sizes.retain(|&tiles| Some(distance(tiles)) == nearest);
    if sizes.is_empty() { Err(refusal(recipe, usual)) } else { Ok(random.pick(&sizes)) }
}

/// Why no size on offer suits a recipe. The seed has no part in it.
fn refusal(recipe: &Recipe, usual: &RangeInclusive<usize>) -> RecipeError {
    let reason = usual.clone().step_by(2).find_map(|tiles| Target::of(recipe, tiles).err());
    reason.unwrap_or_else(|| RecipeError::Conflict("no built-in layout suits these dials".into()))
}
