//! Deals made by playing a grid without faces under the real sliding rule, following each tile.

use super::grid::Grid;
use super::{Board, Slide, grade, graded};
use crate::games::dispatch::any_moves;
use crate::pairs::deal::{Redeal, choose, deal_faces};
use crate::pairs::{Difficulty, Face, ORDINARY, RedealError};
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Puzzle, Recipe, RecipeError};

/// Where a recipe gives no size.
const DEFAULT_WIDTH: u32 = 8;
const DEFAULT_HEIGHT: u32 = 6;
/// The largest deal: a table of 18×10.
pub(super) const MAX_CELLS: usize = 180;
/// Attempts at a redeal under Normal's quota of pairs side by side, before any number will do.
const STRICT_REDEALS: usize = 4;
/// Draws for one pair before its record is begun afresh.
const DRAWS_A_PAIR: usize = 2_000;

/// A pair of the record: the cells where its tiles began, and where they are when it goes.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub began: [usize; 2],
    pub goes: [usize; 2],
}

/// How many of a deal's pairs may begin side by side, where they are easiest to spot.
fn neighbour_quota(pairs: usize, difficulty: Difficulty) -> usize {
    let one_in = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Normal => 4,
        Difficulty::Hard => 8,
    };
    pairs / one_in
}

fn size(recipe: &Recipe) -> Result<(usize, usize), RecipeError> {
    let width = recipe.width.unwrap_or(DEFAULT_WIDTH);
    let height = recipe.height.unwrap_or(DEFAULT_HEIGHT);
    check_size((width as usize, height as usize))
}

pub(super) fn check_size((width, height): (usize, usize)) -> Result<(usize, usize), RecipeError> {
    match width * height {
        cells if cells % 2 == 0 && cells <= MAX_CELLS => Ok((width, height)),
        cells => Err(RecipeError::Conflict(format!(
            "a board needs an even number of cells up to {MAX_CELLS}, and {width}×{height} has {cells}"
        ))),
    }
}

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        match recipe.grade {
            Some(grade) => graded::check(recipe, grade).map(|()| None),
            None => size(recipe).map(|_| None),
        }
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        if let Some(grade) = recipe.grade {
            return graded::generate(recipe, grade, random, progress);
        }
        let (width, height) = size(recipe)?;
        let slide = recipe.slide.unwrap_or(Slide::None);
        let count = width * height / 2;
        let difficulty = recipe.difficulty.unwrap_or(Difficulty::Normal);
        let start = Grid::numbered((width, height), slide);
        let neighbours = neighbour_quota(count, difficulty);
        let puzzle = choose(difficulty, progress, || {
            let record = std::iter::repeat_with(|| record(&start, width, neighbours, random));
            let record = record.flatten().next().expect("the attempts never end");
            let faces = deal_faces(count, ORDINARY, difficulty, random);
            Ok(finished(&start, (width, slide), &record, &faces).1)
        })?;
        let crate::Board::Connect(board) = &puzzle.board else { unreachable!("it was dealt here") };
        Ok(Puzzle { report: grade::measured(board, puzzle.report.clone()), ..puzzle })
    }
}

impl Redeal for Board {
    fn redeal(&self, faces: &[[Face; 2]], random: &mut Random) -> Result<Puzzle, RedealError> {
        let cells = self.cells.iter().zip(0..).map(|(tile, at)| tile.map(|_| at));
        let start = Grid::new(cells.collect(), self.width, self.slide);
        let strict = neighbour_quota(faces.len(), Difficulty::Normal);
        // The last few tiles may have no way but side by side.
        let mut quotas = [strict; STRICT_REDEALS].into_iter().chain(std::iter::repeat(faces.len()));
        let record = quotas.find_map(|neighbours| record(&start, self.width, neighbours, random));
        Ok(dealt(&start, (self.width, self.slide), &record.expect("the attempts never end"), faces)
            .1)
    }
}

/// Empties the grid by random pairs, at most `neighbours` of which begin side by side. Some pair is
/// always open, since the outermost tiles meet in the margin; only the quota can end an attempt.
fn record(
    start: &Grid<u16>,
    width: usize,
    mut neighbours: usize,
    random: &mut Random,
) -> Option<Vec<Entry>> {
    let mut grid = start.clone();
    let mut record = Vec::new();
    let mut covered = Vec::new();
    loop {
        covered.clear();
        covered.extend(grid.covered());
        if covered.is_empty() {
            return Some(record);
        }
        let is_adjacent = |[a, b]: [usize; 2]| {
            a.abs_diff(b) == width || a.abs_diff(b) == 1 && a / width == b / width
        };
        let entry = (0..DRAWS_A_PAIR).find_map(|_| {
            let (a, b) = (random.pick(&covered), random.pick(&covered));
            let entry = Entry { goes: [a.0, b.0], began: [a.1, b.1] };
            let fits = a != b && grid.joins(entry.goes);
            (fits && (neighbours > 0 || !is_adjacent(entry.began))).then_some(entry)
        })?;
        neighbours -= usize::from(is_adjacent(entry.began));
        grid.remove(entry.goes);
        record.push(entry);
    }
}

/// The board of a record, and its puzzle with the sum of the pairs on offer over its steps.
pub(super) fn finished(
    start: &Grid<u16>,
    rule: (usize, Slide),
    record: &[Entry],
    faces: &[[Face; 2]],
) -> (Board, (Puzzle, usize)) {
    let (board, puzzle) = dealt(start, rule, record, faces);
    let mut grid = Grid::of(&board);
    let mut offered = 0;
    for entry in record {
        grid.each_match(|pair, _| offered += usize::from(grid.joins(pair)));
        grid.remove(entry.goes);
    }
    (board, (puzzle, offered))
}

fn dealt(
    start: &Grid<u16>,
    (width, slide): (usize, Slide),
    record: &[Entry],
    faces: &[[Face; 2]],
) -> (Board, Puzzle) {
    let mut cells = vec![None; start.cells.len()];
    for (entry, pair) in record.iter().zip(faces) {
        entry.began.into_iter().for_each(|at| cells[at] = Some(pair[0]));
    }
    let board = Board::new(width, slide, cells);
    let solution = record.iter().map(|entry| start.move_of(entry.goes)).collect();
    (board.clone(), Puzzle::built(board.into(), any_moves(solution)))
}
