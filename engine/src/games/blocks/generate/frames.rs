//! The sizes, heroes and targets that a recipe leaves open, each as a request of its own.

use super::demands::is_long_and_unique;
use super::limits;
use super::request::Request;
use crate::blocks::grid;
use crate::blocks::variant::Variant;
use crate::recipes::grade::GRADE_COUNT;
use crate::util::random::Random;
use crate::{Cell, Recipe, RecipeError};

/// Widths and heights, and how often each is drawn.
type Sizes = &'static [((u32, u32), usize)];

/// By grade. Small lots run out of boards early, and at the last grade so does 6×6.
const GRIDLOCK_SIZES: [Sizes; GRADE_COUNT] = [
    &[((5, 5), 4), ((6, 5), 2), ((6, 6), 4)],
    &[((5, 5), 2), ((6, 5), 2), ((6, 6), 6)],
    &[((6, 5), 1), ((5, 6), 1), ((6, 6), 8)],
    &[((6, 5), 1), ((5, 6), 1), ((6, 6), 8)],
    &[((6, 6), 8), ((7, 6), 1), ((6, 7), 1)],
    &[((6, 6), 8), ((7, 6), 1), ((6, 7), 1)],
    &[((6, 6), 8), ((7, 6), 1), ((6, 7), 1)],
    &[((6, 6), 15), ((7, 6), 2), ((6, 7), 2), ((7, 7), 1)],
    &[((6, 6), 15), ((7, 6), 2), ((6, 7), 2), ((7, 7), 1)],
    &[((6, 6), 12), ((7, 6), 3), ((6, 7), 3), ((7, 7), 2)],
];
/// By grade. The traditional 4×5 has few long solutions that differ, so it fades towards the top.
const KLOTSKI_SIZES: [Sizes; GRADE_COUNT] = [
    &[((3, 4), 2), ((4, 3), 1), ((4, 4), 4), ((4, 5), 1)],
    &[((3, 4), 1), ((4, 4), 4), ((4, 5), 3), ((5, 4), 1)],
    &[((4, 4), 3), ((4, 5), 4), ((5, 4), 2)],
    &[((4, 4), 1), ((4, 5), 5), ((5, 4), 2), ((5, 5), 1)],
    &[((4, 5), 5), ((5, 4), 2), ((5, 5), 2), ((4, 6), 1)],
    &[((4, 5), 4), ((5, 4), 2), ((5, 5), 3), ((4, 6), 1)],
    &[((4, 5), 3), ((5, 4), 1), ((5, 5), 3), ((4, 6), 2), ((6, 4), 1)],
    &[((4, 5), 2), ((5, 4), 1), ((5, 5), 4), ((4, 6), 2), ((6, 4), 1), ((5, 6), 1)],
    &[((4, 5), 2), ((5, 4), 1), ((5, 5), 6), ((4, 6), 3), ((6, 4), 2), ((5, 6), 3)],
    &[((4, 5), 1), ((5, 5), 7), ((4, 6), 3), ((6, 4), 2), ((5, 6), 4), ((6, 5), 1)],
];
/// Tried in turn when the other dials need more room than a grade's own sizes have.
const SPARE_SIZES: [(u32, u32); 7] = [(4, 5), (5, 5), (6, 6), (7, 6), (7, 7), (8, 7), (8, 8)];
/// The cells that a board of a comfortable size has beyond its walls and two for each piece.
const GRIDLOCK_SPARE_CELLS: usize = 8;
const KLOTSKI_SPARE_CELLS: usize = 0;
/// Walls and plates take at most one of this many cells on such a board.
const CELLS_PER_MARK: usize = 6;

/// Klotski's hero, as width and height, and how often each is drawn.
const HEROES: [((u32, u32), usize); 4] = [((2, 2), 6), ((2, 1), 2), ((1, 2), 2), ((1, 1), 1)];
/// How often Klotski's target is drawn at each place. Places count halves of the way down and across.
const TARGETS: [((usize, usize), usize); 8] = [
    ((2, 1), 5),
    ((2, 0), 2),
    ((2, 2), 2),
    ((1, 0), 1),
    ((1, 2), 1),
    ((0, 0), 1),
    ((0, 1), 1),
    ((0, 2), 1),
];

pub struct Frames {
    /// Never empty. Each has the usual target, and a weight.
    requests: Vec<(Request, usize)>,
    is_target_open: bool,
    /// Why no board can meet the recipe, if that is known.
    pub sure_miss: Option<String>,
}

impl Frames {
    /// # Errors
    /// If no size that the recipe allows can hold its board, or reach its grade.
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let Some(grade) = recipe.grade else {
            let request = Request::new(recipe)?;
            let sure_miss = limits::check(&request, None).err();
            let is_target_open = is_long_and_unique(recipe)?;
            return Ok(Self { requests: vec![(request, 1)], is_target_open, sure_miss });
        };
        let mut requests = of_grade(recipe, grade)?;
        let first_verdict = limits::check(&requests[0].0, recipe.grade);
        requests.retain(|(request, _)| limits::check(request, recipe.grade).is_ok());
        if requests.is_empty() {
            first_verdict.map_err(RecipeError::Conflict)?;
        }
        let is_target_open = match Variant::of(recipe.game) {
            Variant::Gridlock => false,
            Variant::Klotski => true,
        };
        Ok(Self { requests, is_target_open, sure_miss: None })
    }

    /// The cells of the largest.
    pub fn most_cells(&self) -> usize {
        self.requests.iter().map(|(request, _)| request.cells()).max().unwrap_or(0)
    }

    pub fn draw(&self, random: &mut Random) -> Request {
        let choices: Vec<_> = self.requests.iter().map(|(it, weight)| (it, *weight)).collect();
        let request = random.weighted(&choices).clone();
        if !self.is_target_open {
            return request;
        }
        let (down, across) = random.weighted(&TARGETS);
        let row = (request.fixed.height - request.hero.rows()) * down / 2;
        let column = (request.fixed.width - request.hero.columns()) * across / 2;
        request.with_target(Cell { row: row as u8, column: column as u8 })
    }
}

/// The requests at the grade's own sizes, or else at the first larger one with room to spare, or
/// else at the largest. There is at least one.
fn of_grade(recipe: &Recipe, grade: u32) -> Result<Vec<(Request, usize)>, RecipeError> {
    let sizes = match Variant::of(recipe.game) {
        Variant::Gridlock => GRIDLOCK_SIZES[grade as usize - 1],
        Variant::Klotski => KLOTSKI_SIZES[grade as usize - 1],
    };
    let is_larger = |(width, height): (u32, u32)| {
        sizes.iter().all(|&((columns, rows), _)| columns * rows <= width * height)
    };
    let larger = SPARE_SIZES.into_iter().filter(|&size| is_larger(size));
    for sizes in [sizes.to_vec()].into_iter().chain(larger.map(|size| vec![(size, 1)])) {
        let mut requests = at_sizes(recipe, &sizes);
        requests.retain(|(request, _)| has_room_to_spare(request));
        if !requests.is_empty() {
            return Ok(requests);
        }
    }
    let largest = (grid::SIDE as u32, grid::SIDE as u32);
    let requests = at_sizes(recipe, &[(largest, 1)]);
    if requests.is_empty() {
        return Ok(vec![(Request::new(&with_size(recipe, largest))?, 1)]);
    }
    Ok(requests)
}

/// The requests that have room at these sizes, with every hero that the recipe allows.
fn at_sizes(recipe: &Recipe, sizes: &[((u32, u32), usize)]) -> Vec<(Request, usize)> {
    let mut requests = Vec::new();
    for &(size, size_weight) in sizes {
        for (recipe, hero_weight) in with_heroes(&with_size(recipe, size)) {
            if let Ok(request) = Request::new(&recipe) {
                requests.push((request, size_weight * hero_weight));
            }
        }
    }
    requests
}

fn has_room_to_spare(request: &Request) -> bool {
    let spare = match request.fixed.variant {
        Variant::Gridlock => GRIDLOCK_SPARE_CELLS,
        Variant::Klotski => KLOTSKI_SPARE_CELLS,
    };
    2 * request.pieces.unwrap_or(0) + request.obstacles + spare <= request.cells()
        && (request.obstacles + request.plates) * CELLS_PER_MARK <= request.cells()
}

fn with_size(recipe: &Recipe, (width, height): (u32, u32)) -> Recipe {
    let width = recipe.width.or(Some(width));
    let height = recipe.height.or(Some(height));
    Recipe { width, height, ..recipe.clone() }
}

/// The recipe with each hero that it allows, and that hero's weight.
fn with_heroes(recipe: &Recipe) -> Vec<(Recipe, usize)> {
    let with_hero = |((width, height), weight)| {
        let hero_width = recipe.hero_width.or(recipe.hero).or(Some(width));
        let hero_height = recipe.hero_height.or(recipe.hero).or(Some(height));
        (Recipe { hero_width, hero_height, ..recipe.clone() }, weight)
    };
    match Variant::of(recipe.game) {
        Variant::Gridlock => vec![(recipe.clone(), 1)],
        Variant::Klotski => HEROES.map(with_hero).into(),
    }
}
