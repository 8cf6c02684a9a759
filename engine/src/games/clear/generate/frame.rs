//! The grid of a board, and the cells in it that a shape leaves to the pieces.

use crate::clear::Shape;
use crate::clear::lattice::Lattice;
use crate::clear::setup::MIN_SIDE;
use crate::clear::shape::Mask;
use crate::clear::variant::Variant;
use crate::{Recipe, RecipeError};

/// The side at which a built-in shape is drawn where a recipe gives no size.
const FLAT_SHAPE_SIDE: usize = 24;
const SOLID_SHAPE_SIDE: usize = 8;
/// The layers that a flat built-in shape gets in Clear 3D, likewise.
const FLAT_SHAPE_DEPTH: usize = 3;
/// A grid that a grade chooses is upright, like a phone, by up to one part in this many.
const UPRIGHT_PARTS: usize = 3;

#[derive(Clone)]
pub struct Frame {
    pub(super) lattice: Lattice,
    /// `None` if every cell may be covered.
    shape: Option<Mask>,
}

/// The width, height and depth that a recipe asks for.
fn given_sides(recipe: &Recipe) -> [Option<usize>; 3] {
    [recipe.width, recipe.height, recipe.depth].map(|side| side.map(|side| side as usize))
}

impl Frame {
    /// What the recipe asks for, with `usual` for the sides that it leaves unset.
    pub(super) fn of(recipe: &Recipe, usual: Lattice) -> Result<Self, RecipeError> {
        let given = given_sides(recipe);
        let Some(shape) = &recipe.shape else {
            let sides = [0, 1, 2].map(|axis| given[axis].unwrap_or(usual.sides()[axis]));
            return Ok(Self { lattice: sides.into(), shape: None });
        };
        check_shape(recipe, shape)?;
        if !shape.is_scalable() {
            return Ok(Self::round(shape.mask(), given));
        }
        let variant = Variant::of(recipe.game);
        let side = match variant {
            _ if sets_scale(shape, given) => variant.largest().width,
            Variant::Flat | Variant::Snakes => FLAT_SHAPE_SIDE,
            Variant::Cubes => SOLID_SHAPE_SIDE,
        };
        let fitting = (1..=side).rev().find_map(|side| Self::drawn(recipe, shape, side));
        Ok(fitting.expect("a shape of one cell fits any grid"))
    }

    /// The frames that a grade may choose from: only one if the recipe settles the size.
    pub(super) fn choices(recipe: &Recipe) -> Result<Vec<Self>, RecipeError> {
        let largest = Variant::of(recipe.game).largest();
        let given = given_sides(recipe);
        match &recipe.shape {
            Some(shape) if shape.is_scalable() && !sets_scale(shape, given) => {
                check_shape(recipe, shape)?;
                let sides = MIN_SIDE..=largest.width;
                Ok(sides.filter_map(|side| Self::drawn(recipe, shape, side)).collect())
            }
            Some(_) => Ok(vec![Self::of(recipe, largest)?]),
            None => {
                Ok(grids(given, largest).map(|lattice| Self { lattice, shape: None }).collect())
            }
        }
    }

    /// A built-in shape at one scale, if that fits the sides that are given.
    fn drawn(recipe: &Recipe, shape: &Shape, side: usize) -> Option<Self> {
        let given = given_sides(recipe);
        let depth = match Variant::of(recipe.game) {
            Variant::Cubes if shape.mask().lattice.depth > 1 => side,
            Variant::Cubes => given[2].unwrap_or(FLAT_SHAPE_DEPTH),
            Variant::Flat | Variant::Snakes => 1,
        };
        let mask = shape.mask().scaled([side, side, depth].into()).cropped();
        let fits = |(own, given): (usize, Option<usize>)| given.is_none_or(|given| own <= given);
        mask.lattice.sides().into_iter().zip(given).all(fits).then(|| Self::round(&mask, given))
    }

    /// The smallest grid round a mask, or one with the sides that are given.
    fn round(mask: &Mask, given: [Option<usize>; 3]) -> Self {
        let least = [MIN_SIDE, MIN_SIDE, 1];
        let own = mask.lattice.sides();
        let sides = [0, 1, 2].map(|axis| given[axis].unwrap_or(own[axis].max(least[axis])));
        Self { lattice: sides.into(), shape: Some(mask.centred(sides.into())) }
    }

    pub fn is_shaped(&self) -> bool {
        self.shape.is_some()
    }

    pub fn holds(&self, cell: usize) -> bool {
        self.shape.as_ref().is_none_or(|mask| mask.cells[cell])
    }

    /// How many cells may be covered.
    pub fn cells(&self) -> usize {
        self.shape.as_ref().map_or(self.lattice.len(), Mask::count)
    }

    /// The cells of the grid that lie outside the shape.
    pub fn outside(&self) -> impl Iterator<Item = u16> {
        let cells = self.shape.iter().flat_map(|mask| mask.cells.iter().zip(0..));
        cells.filter_map(|(&is_in, cell)| (!is_in).then_some(cell))
    }
}

/// Whether the sides that are given decide how large a built-in shape is drawn.
fn sets_scale(shape: &Shape, [width, height, depth]: [Option<usize>; 3]) -> bool {
    width.or(height).is_some() || depth.is_some() && shape.mask().lattice.depth > 1
}

fn check_shape(recipe: &Recipe, shape: &Shape) -> Result<(), RecipeError> {
    let largest = Variant::of(recipe.game).largest();
    let own = shape.mask().lattice;
    let is_cut = |(own, given): (usize, Option<usize>)| given.is_some_and(|given| given < own);
    let reason = if own.depth > largest.depth {
        format!("it has {} layers, and only clear-3d has more than one", own.depth)
    } else if shape.is_scalable() {
        return Ok(());
    } else if !own.fits_in(largest) {
        let most = largest.width;
        let row = if own.width > most { 1 } else { most + 1 };
        format!("it is {own}, so row {row} is past the {most} cells a side of {}", recipe.game)
    } else if own.sides().into_iter().zip(given_sides(recipe)).any(is_cut) {
        format!("it is {own}, which is larger than the size that was asked for")
    } else {
        return Ok(());
    };
    Err(RecipeError::Conflict(format!("shape: {reason}")))
}

/// Grids with the sides that are given, whose other sides are in good proportion.
fn grids(given: [Option<usize>; 3], largest: Lattice) -> impl Iterator<Item = Lattice> {
    let or_given = move |axis: usize, least: usize, most: usize| match given[axis] {
        Some(side) => side..=side,
        None => least.min(largest.sides()[axis])..=most.min(largest.sides()[axis]),
    };
    let is_free = given == [None; 3];
    or_given(0, MIN_SIDE, usize::MAX).flat_map(move |width| {
        let (heights, depths) = match is_free {
            true if largest.depth > 1 => ([width, width + 1], [width - 1, width + 1]),
            true => ([width, width + width / UPRIGHT_PARTS], [1, 1]),
            false => ([MIN_SIDE, usize::MAX], [2, usize::MAX]),
        };
        or_given(1, heights[0], heights[1]).flat_map(move |height| {
            or_given(2, depths[0], depths[1]).map(move |depth| Lattice { width, height, depth })
        })
    })
}
