//! A recipe for blocks, with its defaults filled in and its demands as tests of a position.

use crate::blocks::board::FixedParts;
use crate::blocks::scale::scale;
use crate::blocks::setup::usual_target;
use crate::blocks::variant::Variant;
use crate::blocks::{Metric, Piece, grid, solve};
use crate::recipes::window::Window;
use crate::{Cell, Recipe, RecipeError};

/// Width and height where a recipe gives none: those of the traditional boards.
const GRIDLOCK_SIZE: (u32, u32) = (6, 6);
const KLOTSKI_SIZE: (u32, u32) = (4, 5);
/// The hero's length in Gridlock and its side in Klotski, likewise.
const DEFAULT_HERO: u32 = 2;
/// Gridlock's hero starts within the first of this many parts of its way to the exit.
const LANE_PARTS: usize = 3;
/// From this many stars, Klotski's hero starts this many cells from home, if the board allows.
const DEEP_STARS: usize = 3;
const DEEP_HERO_DISTANCE: usize = 3;

#[derive(Clone)]
pub struct Request {
    /// Without walls and plates, which each arrangement places anew.
    pub fixed: FixedParts,
    /// The hero on its target.
    pub hero: Piece,
    /// With the hero; `None` leaves it to the generator.
    pub pieces: Option<usize>,
    pub obstacles: usize,
    pub plates: usize,
    pub unique: bool,
    pub window: Window,
    /// The hero's row in Gridlock; the columns above the target in Klotski.
    pub lane: u64,
    /// Gridlock's hero starts no further right than this.
    pub last_start_column: usize,
}

/// The pars that a recipe accepts.
pub fn window(recipe: &Recipe) -> Result<Window, RecipeError> {
    let variant = Variant::of(recipe.game);
    match recipe.grade {
        Some(grade) => scale(variant).pars(grade, recipe),
        None => Ok(Window::of(recipe, |stars| solve::band(variant, stars))),
    }
}

impl Request {
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let variant = Variant::of(recipe.game);
        let dial = |dial: Option<u32>, default| dial.unwrap_or(default) as usize;
        let side = dial(recipe.hero, DEFAULT_HERO);
        let (usual, rows) = match variant {
            Variant::Gridlock => (GRIDLOCK_SIZE, 1),
            Variant::Klotski => (KLOTSKI_SIZE, dial(recipe.hero_height, side as u32)),
        };
        let columns = dial(recipe.hero_width, side as u32);
        let (width, height) = (dial(recipe.width, usual.0), dial(recipe.height, usual.1));
        if variant == Variant::Gridlock && side >= width {
            return Err(RecipeError::Conflict(format!(
                "a hero of {side} cells cannot move on a width of {width}"
            )));
        }
        let hero = Piece::new((height - 1) / 2 * grid::SIDE, rows, columns);
        let target = usual_target(variant, width, height, hero);
        let metric = recipe.metric.unwrap_or(Metric::usual(variant));
        let request = Self {
            fixed: FixedParts {
                variant,
                width,
                height,
                metric,
                walls: 0,
                plates: 0,
                target,
                names: Vec::new(),
            },
            hero: Piece { at: target, ..hero },
            pieces: recipe.pieces.filter(|&pieces| pieces > 0).map(|pieces| pieces as usize),
            obstacles: dial(recipe.obstacles, 0),
            plates: dial(recipe.plates, 0),
            unique: recipe.unique == Some(true),
            window: window(recipe)?,
            lane: match variant {
                Variant::Gridlock => {
                    grid::rectangle(1, width) << (grid::SIDE * usize::from(target.row))
                }
                Variant::Klotski => grid::rectangle(height, columns) << target.column,
            },
            last_start_column: usize::from(target.column) / LANE_PARTS,
        };
        request.check_room()?;
        Ok(request)
    }

    /// A request for Klotski, with another target.
    pub fn with_target(mut self, target: Cell) -> Self {
        self.fixed.target = target;
        self.hero.at = target;
        self.lane = grid::rectangle(self.fixed.height, self.hero.columns()) << target.column;
        self
    }

    fn check_room(&self) -> Result<(), RecipeError> {
        let FixedParts { width, height, .. } = self.fixed;
        let hero = self.hero.rows() * self.hero.columns();
        // The hero, a single cell for each other piece, and room for the hero's first step.
        let needed =
            hero + self.pieces.map_or(1, |pieces| pieces - 1) + self.hero.rows() + self.obstacles;
        let beside_lane = width * height - self.lane.count_ones() as usize;
        let walled = if self.is_gridlock() { self.obstacles } else { 0 };
        let reason = if needed > width * height {
            "those pieces and obstacles leave no room to move"
        } else if self.plates + walled > beside_lane {
            "those plates and obstacles do not fit beside the hero's lane"
        } else if self.pieces == Some(1) && (self.is_gridlock() || self.plates > 0) {
            "the hero needs other pieces, to block its lane or cover plates"
        } else {
            return Ok(());
        };
        Err(RecipeError::Conflict(format!("on a {width}×{height} board, {reason}")))
    }

    pub fn is_gridlock(&self) -> bool {
        match self.fixed.variant {
            Variant::Gridlock => true,
            Variant::Klotski => false,
        }
    }

    pub fn cells(&self) -> usize {
        self.fixed.width * self.fixed.height
    }

    /// Rows plus columns from a cell to the target.
    pub fn hero_distance(&self, hero: usize) -> usize {
        let at = grid::cell(hero);
        let target = self.fixed.target;
        (at.row.abs_diff(target.row) + at.column.abs_diff(target.column)).into()
    }

    /// Zero if the hero starts as on a good board: far enough out, off the plates, and in Gridlock
    /// with its lane blocked. Else more for each cell that it is too near, so that a search has a slope.
    pub fn start_faults(&self, hero: usize, covered: u64, plates: u64, par: usize) -> usize {
        let cells = Piece { at: grid::cell(hero), ..self.hero }.cells();
        if self.is_gridlock() {
            let ahead = self.lane & !cells & !((1 << hero) - 1);
            let too_near = (hero % grid::SIDE).saturating_sub(self.last_start_column);
            let faults =
                [cells & self.lane == 0, ahead & covered == 0, grid::grown(cells) & plates != 0];
            return too_near + faults.into_iter().filter(|&fault| fault).count();
        }
        let Cell { row, column } = self.fixed.target;
        let further = |at: u8, last: usize| usize::from(at).max(last - usize::from(at));
        let furthest = further(row, self.fixed.height - self.hero.rows())
            + further(column, self.fixed.width - self.hero.columns());
        let is_deep = par >= solve::band(Variant::Klotski, DEEP_STARS).least;
        let least = if is_deep { furthest.min(DEEP_HERO_DISTANCE) } else { 1 };
        least.saturating_sub(self.hero_distance(hero)) + usize::from(cells & plates != 0)
    }
}
