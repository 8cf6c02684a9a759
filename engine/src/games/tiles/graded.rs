//! Boards of a given grade.
//!
//! A walk that mostly takes tiles further from home ends on a board whose par is close to their
//! distances, so a search proves it without tables. The higher grades are even shuffles of larger
//! boards.

use std::ops::RangeInclusive;

use super::board::SIDES;
use super::grade::{self, HIGHEST_BY_PAR, PARS};
use super::{Board, Picture, par, shuffle, solve};
use crate::campaign::design::{DesignLevels, Feature};
use crate::games::dispatch::any_moves;
use crate::recipes::grade::{GRADE_COUNT, along, grade_miss};
use crate::recipes::window::Window;
use crate::search::progress::ProgressSink;
use crate::util::random::{CERTAIN, Random};
use crate::{
    Cancelled, Dial, Direction, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError,
};

type Size = (usize, usize);

/// The widths and heights of each grade, from its easier boards to its harder ones.
const USUAL_SIZES: [&[Size]; GRADE_COUNT] = [
    &[(3, 3)],
    &[(3, 3)],
    &[(3, 3), (3, 3), (3, 4)],
    &[(3, 3), (4, 3), (3, 4)],
    &[(3, 4), (4, 4), (3, 5), (4, 4)],
    &[(4, 4), (3, 5), (4, 4)],
    &[(4, 4)],
    &[(4, 5), (5, 5), (5, 5)],
    &[(5, 6), (5, 7), (6, 6)],
    &[(6, 7), (7, 7), (7, 8), (8, 8)],
];
/// One move teaches nothing about making room.
const LEAST_PAR: usize = 2;
/// The last band of pars is dealt up to this par, a little under that of an average even shuffle.
const GREATEST_PAR: usize = 50;
/// Walks before a slower climb takes over, as it must near the greatest par of a size.
const WALKS: u32 = 40;
/// Positions that the proof of a walk may visit. More would admit boards that hide their par better.
const PROOF_BUDGET: u64 = 400_000;
/// How much likelier a step is if it takes a tile away from home.
const OUTWARD_WEIGHT: usize = 12;
/// A walk is this many times as long as the par, and stops sooner once its tiles are far enough.
const WALK_FACTOR: usize = 3;
const FAR_ENOUGH_PERCENT: usize = 80;

/// All but the photo, which only its owner has.
const PICTURES: &[&str] = Picture::NAMES.split_at(1).1;
const FEATURES: &[Feature] =
    &[Feature { grades: 2..=8, dial: Dial::Picture, values: PICTURES, chance: 300 }];

/// The pars to deal, or `None` where the grade goes by size.
fn pars(recipe: &Recipe, grade: u32) -> Result<Option<RangeInclusive<usize>>, RecipeError> {
    if grade <= HIGHEST_BY_PAR {
        let Window { least, most } = PARS.pars(grade, recipe)?;
        let least = least.max(LEAST_PAR.min(most));
        return Ok(Some(
            least..=most.min(recipe.max_moves.map_or(GREATEST_PAR, |_| most).max(least)),
        ));
    }
    if recipe.min_moves.or(recipe.max_moves).is_some() {
        let reason = format!("grade {grade} goes by size, so it takes no min_moves or max_moves");
        return Err(RecipeError::Conflict(reason));
    }
    Ok(None)
}

/// The size nearest to the usual one that has the grade and the sides that are given.
fn size(recipe: &Recipe, grade: u32, rise: usize) -> Result<Size, RecipeError> {
    let least_par = pars(recipe, grade)?.map_or(0, |pars| *pars.start());
    let has_grade = |&(width, height): &Size| match par::limits((width, height)) {
        Ok((_, deepest)) => grade <= HIGHEST_BY_PAR && least_par <= deepest,
        Err(_) => grade < HIGHEST_BY_PAR || grade == grade::of_size(width * height),
    };
    let usual = USUAL_SIZES[grade as usize - 1];
    let usual = usual[along(&(0..=usual.len() - 1), rise)];
    let sides = |given: Option<u32>| given.map_or(SIDES, |side| side as usize..=side as usize);
    let sizes =
        sides(recipe.width).flat_map(|width| sides(recipe.height).map(move |it| (width, it)));
    let distance = |&(width, height): &Size| {
        ((width * height).abs_diff(usual.0 * usual.1), width.abs_diff(usual.0))
    };
    sizes.filter(has_grade).min_by_key(distance).ok_or_else(|| {
        let needs = match grade {
            ..=HIGHEST_BY_PAR => format!("at most 16 cells and room for a par of {least_par}"),
            _ => {
                let cells: Vec<_> = (1..=100).filter(|&it| grade::of_size(it) == grade).collect();
                format!("{} to {} cells", cells[0], cells[cells.len() - 1])
            }
        };
        RecipeError::Conflict(format!("grade {grade} needs {needs}, so it cannot have this size"))
    })
}

pub(super) fn check(recipe: &Recipe, grade: u32) -> Result<(), RecipeError> {
    size(recipe, grade, 0).map(drop)
}

impl DesignLevels for Board {
    fn features(_: GameKind) -> &'static [Feature] {
        FEATURES
    }

    fn fit_level(recipe: &mut Recipe, rise: usize, _: &mut Random) {
        let Some(grade) = recipe.grade else { return };
        let Ok((width, height)) = size(recipe, grade, rise) else { return };
        (recipe.width, recipe.height) = (Some(width as u32), Some(height as u32));
        if let Ok(Some(pars)) = pars(recipe, grade) {
            let reach = par::limits((width, height)).map_or(usize::MAX, |(reach, _)| reach);
            let par =
                along(&(*pars.start()..=reach.clamp(*pars.start(), *pars.end())), rise) as u32;
            (recipe.min_moves, recipe.max_moves) = (Some(par), Some(par));
        }
    }
}

pub(super) fn generate(
    recipe: &Recipe,
    grade: u32,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, GenerateError> {
    let (width, height) = size(recipe, grade, random.below(CERTAIN))?;
    let goal = Board::goal(width, height);
    let Some(pars) = pars(recipe, grade)? else {
        return Ok(well_shuffled(&goal, grade, random, progress)?);
    };
    let reach = par::limits((width, height)).map_or(usize::MAX, |(reach, _)| reach);
    let pars = *pars.start()..=reach.clamp(*pars.start(), *pars.end());
    let wanted = along(&pars, random.below(CERTAIN));
    for attempt in 1.. {
        // A large board has room for any par that it is asked for, so its walks soon succeed.
        if attempt > WALKS && solve::is_small(&goal) {
            break;
        }
        progress.tell(Progress::Attempt(attempt))?;
        let board = walked_out(&goal, wanted, random);
        let longest = WALK_FACTOR * wanted;
        let moves = solve::without_tables(&board, longest, &mut { PROOF_BUDGET }, progress)?;
        let Some(moves) = moves.filter(|moves| moves.len() >= wanted) else { continue };
        let (spare, moves) = moves.split_at(moves.len() - wanted);
        let board = board.after(spare);
        let report = par::report(&board, wanted);
        if report.grade == Some(grade) {
            return Ok(Puzzle { report, ..Puzzle::built(board.into(), any_moves(moves.to_vec())) });
        }
    }
    let mut puzzle = par::within(&goal, Window::new(wanted, wanted), recipe, random, progress)?;
    let miss = puzzle.report.grade.and_then(|measured| grade_miss(Some(grade), measured));
    puzzle.report = puzzle.report.missing([miss]);
    Ok(puzzle)
}

fn walked_out(goal: &Board, par: usize, random: &mut Random) -> Board {
    let far_enough =
        if solve::is_small(goal) { (FAR_ENOUGH_PERCENT * par).div_ceil(100) } else { par };
    let mut board = goal.clone();
    let mut last = None;
    for step in 0..WALK_FACTOR * par {
        let distance = board.manhattan_distance();
        if step >= par && distance >= far_enough {
            break;
        }
        let is_open = |way: &Direction| {
            Some(way.opposite()) != last && board.neighbour(board.blank(), *way).is_some()
        };
        let weighted = |way: Direction| {
            let is_outward = board.after(&[way]).manhattan_distance() > distance;
            (way, if is_outward { OUTWARD_WEIGHT } else { 1 })
        };
        let ways: Vec<_> = Direction::ALL.iter().copied().filter(is_open).map(weighted).collect();
        let way = random.weighted(&ways);
        (board, last) = (board.after(&[way]), Some(way));
    }
    board
}

/// An even shuffle, drawn again in the rare case that it leaves the tiles near home.
fn well_shuffled(
    goal: &Board,
    grade: u32,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, Cancelled> {
    loop {
        let board = shuffle::uniform(goal, random);
        if grade::measure(&board, progress)? == grade {
            let mut puzzle = shuffle::with_solution(board);
            puzzle.report.grade = Some(grade);
            return Ok(puzzle);
        }
    }
}
