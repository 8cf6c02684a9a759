//! What a recipe asks of its board, whatever the board's size.

use super::request;
use crate::blocks::scale::scale;
use crate::blocks::solve;
use crate::blocks::variant::Variant;
use crate::recipes::window::{UNBOUNDED, Window};
use crate::util::random::Random;
use crate::{GRADES, Recipe, RecipeError};

/// A single move is no puzzle. Gridlock never deals one, and Klotski only if no other will do.
const LEAST_PAR: usize = 2;
/// A window without an end is spread over this many pars above its least. Further ones are slow to
/// find, and come from few different boards.
const GRIDLOCK_STRETCH: usize = 5;
const KLOTSKI_STRETCH: usize = 19;
/// No stretch goes past this par in Gridlock, where each further move makes a board much rarer.
const GRIDLOCK_RARE_PAR: usize = 42;
/// That of the traditional lot, by Michael Fogleman's search of all boards.
const GRIDLOCK_GREATEST_PAR: usize = 51;
/// With its usual blocks and target, the traditional Klotski has no higher par with only one shortest
/// solution, among all arrangements with up to six singles and three gaps.
const TRADITIONAL_UNIQUE_PAR: usize = 51;
/// When any par will do, a board of at least this many stars is preferred.
const USUAL_STARS: usize = 3;

pub struct Demands {
    pub variant: Variant,
    /// The pars that meet the recipe.
    pub window: Window,
    /// Those that are tried for first: with `spread`, only one.
    pub aim: Window,
    pub is_spread: bool,
    pub is_graded: bool,
    pub is_long_and_unique: bool,
    pub is_minimal: bool,
    pub max_attempts: u32,
}

impl Demands {
    pub fn new(recipe: &Recipe, random: &mut Random) -> Result<Self, RecipeError> {
        let variant = Variant::of(recipe.game);
        let is_graded = recipe.grade.is_some();
        let window = playable_window(recipe)?;
        // Long unique solutions are so rare that most pars of a high window would be sought in vain.
        let is_spread_by_default =
            is_graded || recipe.asks_for_difficulty() && recipe.unique != Some(true);
        let is_spread = recipe.spread.unwrap_or(is_spread_by_default);
        let aim = if is_spread {
            let Window { least, most } = spread_window(recipe)?;
            let par = least + random.below(most - least + 1);
            Window::new(par, par)
        } else if recipe.asks_for_difficulty() {
            window
        } else {
            Window::new(solve::band(variant, USUAL_STARS).least, UNBOUNDED)
        };
        let is_minimal_by_default = match variant {
            Variant::Gridlock => is_graded,
            Variant::Klotski => false,
        };
        Ok(Self {
            variant,
            window,
            aim,
            is_spread,
            is_graded,
            is_long_and_unique: is_long_and_unique(recipe)?,
            is_minimal: recipe.minimal.unwrap_or(is_minimal_by_default),
            max_attempts: recipe.max_attempts.unwrap_or(u32::MAX),
        })
    }

    /// Whether the traditional board has some that meet these demands, but only a few.
    pub fn is_rare(&self) -> bool {
        match self.variant {
            Variant::Gridlock => {
                (GRIDLOCK_RARE_PAR..=GRIDLOCK_GREATEST_PAR).contains(&self.window.least)
            }
            Variant::Klotski => self.is_long_and_unique,
        }
    }
}

/// Whether it asks for a Klotski that takes other blocks than the usual ones, or another target.
pub fn is_long_and_unique(recipe: &Recipe) -> Result<bool, RecipeError> {
    Ok(Variant::of(recipe.game) == Variant::Klotski
        && recipe.unique == Some(true)
        && request::window(recipe)?.least > TRADITIONAL_UNIQUE_PAR)
}

/// The recipe's window, without a par of 1 if it has another.
fn playable_window(recipe: &Recipe) -> Result<Window, RecipeError> {
    let window = request::window(recipe)?;
    Ok(Window::new(window.least.max(LEAST_PAR).min(window.most), window.most))
}

/// The pars that `spread` draws from. A window that ends above those of the last grade counts as
/// ending with them, or with its own stretch if that is later.
pub fn spread_window(recipe: &Recipe) -> Result<Window, RecipeError> {
    let variant = Variant::of(recipe.game);
    let (stretch, rare_par) = match variant {
        Variant::Gridlock => (GRIDLOCK_STRETCH, GRIDLOCK_RARE_PAR),
        Variant::Klotski => (KLOTSKI_STRETCH, UNBOUNDED),
    };
    let Window { least, most } = playable_window(recipe)?;
    let last_grade = scale(variant).band(*GRADES.end());
    let stretched = if most == UNBOUNDED { least } else { least.max(last_grade.least) } + stretch;
    Ok(Window::new(least, most.min(stretched).min(rare_par).max(least)))
}
