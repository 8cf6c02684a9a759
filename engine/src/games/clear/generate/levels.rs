//! How the levels of a campaign differ from each other.

use super::graded::Plan;
use crate::campaign::design::{DesignLevels, Feature};
use crate::clear::Board;
use crate::clear::shape::{FLAT_NAMES, SOLID_NAMES};
use crate::clear::variant::Variant;
use crate::recipes::grade::{GRADES, along};
use crate::util::random::Random;
use crate::{Dial, GameKind, Recipe};

/// Each is drawn as often as it is listed.
const CAR_LENGTHS: &[u32] = &[1, 2, 3, 3, 3, 4];
const BENDINESS: &[f64] = &[0.25, 0.5, 0.5, 0.75];
/// Stability: a campaign's seed chooses among these, so it takes no others.
const FLAT_SHAPES: &[&str] = FLAT_NAMES.split_at(24).0;
const SOLID_SHAPES: &[&str] = SOLID_NAMES.split_at(8).0;

impl DesignLevels for Board {
    /// Shapes come at the grade whose boards are large enough to show them.
    fn features(game: GameKind) -> &'static [Feature] {
        const WALLS: Feature = Feature {
            grades: 3..=10,
            dial: Dial::Obstacles,
            values: &["2", "3", "4"],
            chance: 200,
        };
        const SHAPE: Feature =
            Feature { grades: 6..=10, dial: Dial::Shape, values: FLAT_SHAPES, chance: 600 };
        const ROPE_SHAPE: Feature = Feature { grades: 5..=10, ..SHAPE };
        const SOLID: Feature = Feature { values: SOLID_SHAPES, ..SHAPE };
        const BARS: Feature =
            Feature { grades: 4..=9, dial: Dial::MaxLength, values: &["2"], chance: 250 };
        match Variant::of(game) {
            Variant::Flat => &[WALLS, SHAPE],
            Variant::Snakes => &[WALLS, ROPE_SHAPE],
            Variant::Cubes => &[BARS, SOLID],
        }
    }

    fn fit_level(recipe: &mut Recipe, rise: usize, random: &mut Random) {
        let Some(grade) = recipe.grade else { return };
        let variant = Variant::of(recipe.game);
        let is_teaching = grade == *GRADES.start();
        let is_sized = recipe.width.or(recipe.height).or(recipe.depth).is_some()
            || recipe.shape.as_ref().is_some_and(|shape| !shape.is_scalable());
        match variant {
            // On a given size the grade needs the length to itself, and singles make a shape too small.
            Variant::Flat if !is_teaching && !is_sized => {
                let lengths = if recipe.shape.is_some() { &CAR_LENGTHS[2..] } else { CAR_LENGTHS };
                recipe.max_length.get_or_insert(random.pick(lengths));
            }
            Variant::Snakes => _ = recipe.bendiness.get_or_insert(random.pick(BENDINESS)),
            Variant::Flat | Variant::Cubes => {}
        }
        let Ok(plan) = Plan::new(recipe, grade, rise) else { return };
        if is_teaching && recipe.shape.is_none() && recipe.fill.is_none() {
            recipe.pieces.get_or_insert(along(plan.usual_pieces(), rise) as u32);
        }
        let Ok(plan) = Plan::new(recipe, grade, rise) else { return };
        let [width, height, depth] =
            plan.request.frame.lattice.sides().map(|side| Some(side as u32));
        (recipe.width, recipe.height) = (width, height);
        match variant {
            Variant::Cubes => recipe.depth = depth,
            Variant::Flat | Variant::Snakes => {}
        }
    }
}
