//! Cuts the 200 levels of an arrow game, and prints their codes.
//!
//!     cargo run --example arrow_levels GAME PICTURES
//!
//! Each line of the file `PICTURES` has a level, a shape, and the least side at which that shape can be
//! recognised. A campaign leaves the size of a board to its grade. These levels rise more steeply and
//! are made to fill a phone, so every size is tried for each, and the best board is taken.

mod carving;

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs};

use unshuffle_engine::clear::{self, Shape};
use unshuffle_engine::{Board, GameKind, Puzzle, Recipe, Spot, generate};

const LEVELS: usize = 200;
/// The first level of each grade. The app's `levels::grade` has the same, and a test compares them.
const FIRST_LEVELS: [usize; 10] = [1, 4, 9, 18, 29, 50, 78, 108, 140, 174];
/// The pieces of each grade's first level, and of the very last.
const CAR_PIECES: [f64; 11] = [3., 8., 17., 25., 36., 52., 72., 100., 136., 185., 250.];
const ROPE_PIECES: [f64; 11] = [3., 8., 17., 22., 33., 42., 56., 72., 92., 124., 160.];
const CUBE_PIECES: [f64; 11] = [4., 11., 20., 34., 54., 90., 125., 180., 250., 340., 512.];
/// The columns and rows that a phone shows at 20 pixels each.
const PHONE: (usize, usize) = (18, 24);
/// It has a lesson on them.
const FIRST_WITH_WALLS: usize = 41;
/// Seeds for each size, since one may miss the grade.
const SEEDS: usize = 3;

struct Place {
    game: GameKind,
    level: usize,
    grade: u32,
    pieces: f64,
    /// With its least side.
    picture: Option<(Shape, usize)>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, pictures] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give a game, and its file of pictures".into());
    };
    let pictures = fs::read_to_string(pictures)?;
    let mut carvings = HashSet::new();
    for level in 1..=LEVELS {
        let place = Place::new(game.parse()?, level, &pictures)?;
        let is_new = |recipe: &Recipe| !carvings.contains(&carving_of(recipe));
        let boards = place.recipes().into_iter().filter(is_new).filter_map(|it| place.made(it));
        let best = boards.min_by(|a, b| place.faults(a).total_cmp(&place.faults(b)));
        let best = best.ok_or_else(|| format!("no board suits level {level}"))?;
        carvings.extend(best.recipe().map(carving_of).filter(Option::is_some));
        println!("{}", best.code());
    }
    Ok(())
}

fn carving_of(recipe: &Recipe) -> Option<String> {
    recipe.shape.as_ref().map(Shape::to_string)
}

fn arrows(puzzle: &Puzzle) -> &clear::Board {
    let Board::Clear(board) = puzzle.board() else { panic!("it is no game of arrows") };
    board
}

impl Place {
    fn new(game: GameKind, level: usize, pictures: &str) -> Result<Self, Box<dyn Error>> {
        let grade = FIRST_LEVELS.partition_point(|&first| first <= level);
        let first = FIRST_LEVELS[grade - 1];
        let next = FIRST_LEVELS.get(grade).copied().unwrap_or(LEVELS);
        let pieces = match game {
            GameKind::ClearSnakes => ROPE_PIECES,
            GameKind::Clear3d => CUBE_PIECES,
            _ => CAR_PIECES,
        };
        let rise = (level - first) as f64 / (next - first) as f64;
        let pieces = pieces[grade - 1] + rise * (pieces[grade] - pieces[grade - 1]);
        let line = pictures.lines().find_map(|it| it.strip_prefix(&format!("{level} ")));
        let picture = match line.and_then(|it| it.split_once(' ')) {
            Some((name, side)) => Some((name.parse()?, side.parse()?)),
            None => None,
        };
        Ok(Self { game, level, grade: grade as u32, pieces, picture })
    }

    fn recipes(&self) -> Vec<Recipe> {
        let mut plain = Recipe::new(self.game, "");
        plain.grade = Some(self.grade);
        plain.shape = self.picture.as_ref().map(|(shape, _)| shape.clone());
        let has_gaps = self.game == GameKind::Clear && self.picture.is_none();
        plain.fill = Some(if has_gaps { 0.95 } else { 1.0 });
        if self.game == GameKind::ClearSnakes {
            plain.bendiness = Some([0.5, 0.25, 0.75][self.level % 3]);
        }
        let may_have_walls = self.game != GameKind::Clear3d && self.picture.is_none();
        if may_have_walls && self.level >= FIRST_WITH_WALLS && self.level % 5 == 1 {
            plain.obstacles = Some(1 + self.grade / 2);
        }
        let mut recipes = Vec::new();
        for sized in self.sizes(&plain) {
            for &max_length in self.lengths() {
                let mut recipe = sized.clone();
                recipe.max_length = max_length;
                recipes.push(recipe);
            }
        }
        recipes
    }

    /// Snakes leave their length to the grade.
    fn lengths(&self) -> &'static [Option<u32>] {
        match (self.game, self.picture.is_some()) {
            (GameKind::ClearSnakes, _) => &[None],
            (GameKind::Clear3d, false) if self.grade < 5 || self.level % 4 != 1 => &[Some(1)],
            (GameKind::Clear3d, _) => &[Some(1), Some(2), Some(3)],
            _ => &[Some(1), Some(2), Some(3), Some(4), Some(5)],
        }
    }

    fn sizes(&self, plain: &Recipe) -> Vec<Recipe> {
        let sized = |width, height, depth| {
            let mut recipe = plain.clone();
            (recipe.width, recipe.height, recipe.depth) = (width, height, depth);
            recipe
        };
        let carved = |shape| {
            let mut recipe = plain.clone();
            recipe.shape = Some(shape);
            recipe
        };
        let is_a_box = self.level <= 8 || self.level.is_multiple_of(4);
        match (self.game, self.picture.is_some()) {
            (GameKind::Clear3d, true) => (3..=12).map(|it| sized(Some(it), None, None)).collect(),
            (GameKind::Clear3d, false) if is_a_box => {
                let boxes = carving::boxes().map(|sides| sides.map(|side| Some(side as u32)));
                boxes.map(|[width, height, depth]| sized(width, height, depth)).collect()
            }
            (GameKind::Clear3d, false) => {
                carving::forms(self.level, self.pieces).map(carved).collect()
            }
            (_, true) => (8..=36).map(|height| sized(None, Some(height), None)).collect(),
            (_, false) => (3..=24)
                .flat_map(|width| (width * 5 / 4..=width * 7 / 5 + 1).map(move |it| (width, it)))
                .filter(|(width, height)| height > width)
                .map(|(width, height)| sized(Some(width), Some(height), None))
                .collect(),
        }
    }

    fn made(&self, mut recipe: Recipe) -> Option<Puzzle> {
        // No board is small enough for so few pieces to fill it.
        if self.grade == 1 || self.grade == 2 && self.game == GameKind::Clear3d {
            (recipe.fill, recipe.pieces) = (None, Some(self.pieces as u32));
        }
        // One attempt shows whether a size is worth more.
        recipe.seed = "trial".into();
        recipe.max_attempts = Some(1);
        let pieces = arrows(&generate(&recipe).ok()?).pieces().count() as f64;
        if !(0.7..1.5).contains(&(pieces / self.pieces)) {
            return None;
        }
        recipe.max_attempts = Some(10);
        (0..SEEDS).find_map(|nth| {
            recipe.seed = format!("level-{}.{nth}", self.level);
            generate(&recipe).ok().filter(|it| !it.report().fallback)
        })
    }

    /// How far a board is from what this place wants.
    fn faults(&self, puzzle: &Puzzle) -> f64 {
        let board = arrows(puzzle);
        let cells: Vec<Spot> = board.pieces().flat_map(|(_, it)| it.cells.clone()).collect();
        let pieces = board.pieces().count() as f64;
        let length = cells.len() as f64 / pieces;
        let (width, height) = (board.width(), board.height());
        let mut faults = 2.0 * (pieces / self.pieces).ln().abs();
        if pieces < 0.9 * self.pieces {
            faults += 0.3;
        }
        if width > PHONE.0 || height > PHONE.1 {
            faults += 0.5;
        }
        if puzzle.recipe().is_some_and(|recipe| recipe.pieces.is_some()) {
            faults += 1.0 - cells.len() as f64 / (width * height * board.depth()) as f64;
        }
        if self.game == GameKind::ClearSnakes {
            faults += (4.2 - length).max(0.0) + 0.1 * (length - 6.0).max(0.0);
        }
        let Some((_, least_side)) = self.picture else {
            let wanted_length = match self.game {
                GameKind::Clear => [2.0, 2.4, 1.7, 2.0, 1.0, 2.2, 2.6][self.level % 7],
                GameKind::ClearSnakes => 5.5,
                _ => 1.7,
            };
            let sameness = (self.level + width + height) % 3;
            return faults + 0.2 * (length - wanted_length).abs() + 0.02 * sameness as f64;
        };
        let side = width.max(height).max(board.depth()) as f64;
        let has_empty_columns = cells.iter().all(|it| usize::from(it.column) + 1 < width);
        let has_empty_rows = cells.iter().all(|it| usize::from(it.row) + 1 < height);
        faults += f64::from(u8::from(has_empty_columns || has_empty_rows));
        faults + (least_side as f64 - side).max(0.0) - 0.03 * side.min(least_side as f64 + 6.0)
    }
}
