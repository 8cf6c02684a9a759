//! Deals of a given grade: the size and the sliding rule first, and then the pairs on offer.

use std::ops::RangeInclusive;

use super::generate::{MAX_CELLS, check_size, finished};
use super::grade::{self, SCALE};
use super::grid::Grid;
use super::{Board, Slide, tune};
use crate::campaign::design::{DesignLevels, Feature};
use crate::pairs::deal::with_mean_choices;
use crate::recipes::grade::{GRADE_COUNT, along, grade_miss};
use crate::search::progress::ProgressSink;
use crate::util::random::{CERTAIN, Random};
use crate::{Dial, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError};

/// The tiles of each grade, and its pairs on offer at a time.
const USUAL: [(RangeInclusive<usize>, f64); GRADE_COUNT] = [
    (16..=20, 5.5),
    (20..=26, 4.8),
    (30..=36, 4.8),
    (36..=44, 4.6),
    (46..=56, 4.6),
    (54..=64, 4.2),
    (66..=80, 3.9),
    (78..=90, 3.4),
    (94..=110, 3.0),
    (116..=140, 2.7),
];
const SIDES: RangeInclusive<usize> = 4..=18;
/// Each attempt corrects the aim of the next, so one that can be met takes a few.
const ATTEMPTS: u32 = 30;
/// The most by which an attempt changes the aim.
const AIM_STEP: f64 = 1.5;
/// From this grade, half of the deals that name no sliding rule have one.
const SLIDES_FROM: u32 = 5;
/// Six tiles of one face make 15 pairs, and no face has more.
const MOST_PAIRS_A_TILE: f64 = 2.5;

const fn sliding(grade: u32, rule: &'static [&'static str]) -> Feature {
    Feature { grades: grade..=10, dial: Dial::Slide, values: rule, chance: 220 }
}

const FEATURES: &[Feature] = &[
    sliding(3, &["down"]),
    sliding(4, &["left"]),
    sliding(5, &["up"]),
    sliding(5, &["right"]),
    sliding(6, &["in-horizontal"]),
    sliding(7, &["out-horizontal"]),
    sliding(8, &["in-vertical"]),
    sliding(9, &["out-vertical"]),
];

/// The size with the sides that are given that is nearest to the grade's usual one.
fn size(recipe: &Recipe, grade: u32, rise: usize) -> Result<(usize, usize), RecipeError> {
    let sides = |given: Option<u32>| given.map_or(SIDES, |side| side as usize..=side as usize);
    let sizes =
        sides(recipe.width).flat_map(|width| sides(recipe.height).map(move |it| (width, it)));
    let is_free = recipe.width.or(recipe.height).is_none();
    // Upright like a phone, and at most half as high again as it is wide.
    let is_in_proportion =
        |&(width, height): &(usize, usize)| (width..=width * 3 / 2).contains(&height);
    let wanted = along(&USUAL[grade as usize - 1].0, rise);
    let rating = |&(width, height): &(usize, usize)| {
        let cells = width * height;
        (cells % 2 == 1 || cells > MAX_CELLS, cells.abs_diff(wanted))
    };
    let size = sizes.filter(|size| !is_free || is_in_proportion(size)).min_by_key(rating);
    check_size(size.expect("there is always a size"))
}

pub(super) fn check(recipe: &Recipe, grade: u32) -> Result<(), RecipeError> {
    let (width, height) = size(recipe, grade, 0)?;
    let tiles = width * height;
    let band = SCALE.band(grade);
    let looks =
        |on_offer| grade::looks(tiles, recipe.slide.unwrap_or(Slide::None), on_offer) as usize;
    let reason = if recipe.difficulty.is_some() {
        "ask for a grade or for a difficulty, not both".into()
    } else if looks(1.0) < band.least {
        format!(
            "{width}×{height} is too small for grade {grade}, even with one pair on offer at a time"
        )
    } else if looks(MOST_PAIRS_A_TILE * tiles as f64 / 2.0) > band.most {
        format!("{width}×{height} is too large for grade {grade}, even with every pair on offer")
    } else {
        return Ok(());
    };
    Err(RecipeError::Conflict(reason))
}

impl DesignLevels for Board {
    fn features(_: GameKind) -> &'static [Feature] {
        FEATURES
    }

    fn fit_level(recipe: &mut Recipe, rise: usize, _: &mut Random) {
        // Sliding is the campaign's to bring in.
        recipe.slide.get_or_insert(Slide::None);
        if let Some(Ok((width, height))) = recipe.grade.map(|grade| size(recipe, grade, rise)) {
            (recipe.width, recipe.height) = (Some(width as u32), Some(height as u32));
        }
    }
}

pub(super) fn generate(
    recipe: &Recipe,
    grade: u32,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, GenerateError> {
    check(recipe, grade)?;
    let (width, height) = size(recipe, grade, random.below(CERTAIN))?;
    let slides = grade >= SLIDES_FROM && random.below(2) == 1;
    let drawn = if slides { random.pick(&Slide::ALL[1..]) } else { Slide::None };
    let slide = recipe.slide.unwrap_or(drawn);
    let start = Grid::numbered((width, height), slide);
    let looks = |on_offer| grade::looks(width * height, slide, on_offer);
    let wanted = looks(1.0) / SCALE.aim(grade, looks(USUAL[grade as usize - 1].1));

    let mut aim = wanted;
    let mut best = None::<(u32, Puzzle)>;
    for attempt in 1..=ATTEMPTS {
        progress.tell(Progress::Attempt(attempt))?;
        let (record, faces) = tune::deal(&start, aim, random);
        let (board, deal) = finished(&start, (width, slide), &record, &faces);
        let puzzle = with_mean_choices(deal);
        let report = grade::measured(&board, puzzle.report.clone());
        let (Some(measured), Some(on_offer)) = (report.grade, report.mean_on_offer) else {
            continue;
        };
        let miss = measured.abs_diff(grade);
        let puzzle =
            Puzzle { report: report.missing([grade_miss(Some(grade), measured)]), ..puzzle };
        best = best.filter(|(least, _)| *least <= miss).or(Some((miss, puzzle)));
        if miss == 0 {
            break;
        }
        aim *= (wanted / on_offer).clamp(1.0 / AIM_STEP, AIM_STEP);
    }
    Ok(best.expect("there is always an attempt").1)
}
