//! A recipe for an arrow puzzle, with its defaults filled in.

use std::ops::RangeInclusive;

use super::frame::Frame;
use crate::clear::lattice::Lattice;
use crate::clear::solve::band;
use crate::clear::variant::Variant;
use crate::recipes::window::Window;
use crate::util::random::CERTAIN;
use crate::{GameKind, Recipe, RecipeError};

/// Mean lengths are whole numbers of tenths, so this is the length of one cell.
pub const ONE_CELL: usize = 10;
/// The longest rope as a factor of width plus height, and the chance of a turn, where a recipe
/// gives none.
const DEFAULT_ROPE_FACTOR: f64 = 0.4;
const DEFAULT_BENDINESS: f64 = 0.5;
/// Keeps a product that is whole on paper from being rounded down to the number below.
const ROUNDING_SLACK: f64 = 1e-9;
/// The shortest lengths drawn, if the longest allow: a rope needs three cells to bend.
const SHORTEST_ROPE: usize = 3;
const SHORTEST_CAR: usize = 2;

/// A game's dials where a recipe leaves them unset.
struct Defaults {
    side: usize,
    depth: usize,
    longest_car: u32,
    ropes: f64,
}

impl Defaults {
    fn of(game: GameKind) -> Self {
        match Variant::of(game) {
            Variant::Flat => Self { side: 7, depth: 1, longest_car: 3, ropes: 0.0 },
            Variant::Cubes => Self { side: 4, depth: 4, longest_car: 1, ropes: 0.0 },
            Variant::Snakes => Self { side: 9, depth: 1, longest_car: 3, ropes: 1.0 },
        }
    }
}

/// How much a board should hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    Cells(usize),
    Pieces(usize),
}

#[derive(Clone)]
pub struct Request {
    pub(super) game: GameKind,
    pub(super) frame: Frame,
    /// The cells that pieces may cover: the frame's, less the obstacles.
    pub(super) floor: usize,
    pub(super) obstacles: usize,
    /// `None` lets the fill adapt to the window.
    pub(super) amount: Option<Amount>,
    pub(super) longest_car: usize,
    pub(super) longest_rope: usize,
    /// The share of ropes and the chance of a turn, out of [`CERTAIN`].
    pub(super) ropes: usize,
    pub(super) bendiness: usize,
    pub(super) unique: bool,
    pub(super) window: Window,
    pub(super) grade: Option<u32>,
    /// Under a grade, how many pieces to place at each level of depth.
    pub(super) pace: Option<f64>,
}

impl Request {
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let Defaults { side, depth, .. } = Defaults::of(recipe.game);
        Self::within(recipe, Frame::of(recipe, [side, side, depth].into())?)
    }

    pub(super) fn within(recipe: &Recipe, frame: Frame) -> Result<Self, RecipeError> {
        let dial = |dial: Option<u32>, default| dial.unwrap_or(default) as usize;
        let share = |share: f64, whole: usize| (share * whole as f64).round() as usize;
        let Defaults { longest_car, ropes, .. } = Defaults::of(recipe.game);
        let Lattice { width, height, .. } = frame.lattice;
        let obstacles = dial(recipe.obstacles, 0);
        let floor = frame.cells().saturating_sub(obstacles);
        let window = Window::of(recipe, band);
        // A picture shows best when it is solid.
        let shape_fill = (frame.is_shaped() && !window.is_bounded()).then_some(1.0);
        let fill = recipe.fill.or(shape_fill.filter(|_| recipe.unique != Some(true)));
        let amount = match dial(recipe.pieces, 0) {
            0 => fill.map(|fill| Amount::Cells(share(fill, floor).max(1))),
            pieces => Some(Amount::Pieces(pieces)),
        };
        if recipe.fill == Some(0.0) && recipe.pieces.unwrap_or(0) == 0 {
            return Err(RecipeError::Conflict("a fill of 0 leaves nothing to clear".into()));
        }
        if obstacles > frame.cells() / 2 {
            let whole = if frame.is_shaped() { "shape" } else { "board" };
            let conflict =
                format!("{obstacles} obstacles are over half of a {width}×{height} {whole}");
            return Err(RecipeError::Conflict(conflict));
        }
        let factor =
            recipe.snake_length.filter(|&factor| factor > 0.0).unwrap_or(DEFAULT_ROPE_FACTOR);
        Ok(Self {
            game: recipe.game,
            frame,
            floor,
            obstacles,
            amount,
            longest_car: dial(recipe.max_length, longest_car),
            longest_rope: ((factor * (width + height) as f64 + ROUNDING_SLACK) as usize).max(1),
            ropes: share(recipe.snake_ratio.unwrap_or(ropes), CERTAIN),
            bendiness: share(recipe.bendiness.unwrap_or(DEFAULT_BENDINESS), CERTAIN),
            unique: recipe.unique == Some(true),
            window,
            grade: recipe.grade,
            pace: None,
        })
    }

    /// Why no attempt can meet the request, where that is known beforehand.
    pub fn impossibility(&self) -> Option<String> {
        let Lattice { width, height, depth } = self.frame.lattice;
        let least = (width.min(height).min(if depth > 1 { depth } else { width }) - 1) / 2;
        let floor = self.floor;
        let most = self.most_pieces();
        let is_solid_singles = match self.amount {
            Some(Amount::Cells(cells)) => cells == floor && self.is_singles(),
            amount => amount == Some(Amount::Pieces(floor)),
        };
        let is_full_grid = self.obstacles == 0 && !self.frame.is_shaped();
        Some(match self.amount {
            Some(Amount::Pieces(pieces)) if pieces > floor => {
                format!("{floor} free cells cannot hold {pieces} pieces.")
            }
            Some(Amount::Pieces(pieces)) if self.unique && self.window.miss(pieces - 1) > 0 => {
                format!("A unique board is one chain, so {pieces} pieces are {} deep.", pieces - 1)
            }
            _ if is_solid_singles && is_full_grid && self.window.most < least => format!(
                "Solid single cells are at least {least} deep at this size, as that many lie \
                 between the centre and any edge; lower the fill or allow longer pieces."
            ),
            _ if self.window.least >= most => {
                format!("A chain through {most} pieces is at most {} deep.", most - 1)
            }
            _ => return None,
        })
    }

    pub(super) fn most_pieces(&self) -> usize {
        match self.amount {
            Some(Amount::Cells(most) | Amount::Pieces(most)) => most.min(self.floor),
            None => self.floor,
        }
    }

    /// Whether a deep board must have many arrows that point away from their nearest edge. A large
    /// one cannot be read from its edges anyway, and a shape's edges are not the grid's.
    pub(super) fn needs_inward_arrows(&self) -> bool {
        let is_large = Variant::of(self.game).is_large(self.frame.lattice);
        self.grade.is_none() && !is_large && !self.frame.is_shaped()
    }

    pub(super) fn is_singles(&self) -> bool {
        self.mean_length() == ONE_CELL
    }

    /// The lengths to draw from.
    pub(super) fn lengths(&self, is_rope: bool) -> RangeInclusive<usize> {
        match is_rope {
            true => {
                self.longest_rope.div_ceil(2).max(SHORTEST_ROPE).min(self.longest_rope)
                    ..=self.longest_rope
            }
            false => self.longest_car.min(SHORTEST_CAR)..=self.longest_car,
        }
    }

    /// In tenths of a cell, if nothing cuts a piece short.
    pub(super) fn mean_length(&self) -> usize {
        let [car, rope] =
            [false, true].map(|kind| self.lengths(kind)).map(|it| it.start() + it.end());
        ONE_CELL / 2 * (rope * self.ropes + car * (CERTAIN - self.ropes)) / CERTAIN
    }
}
