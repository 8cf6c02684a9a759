//! Ranges of difficulty: the band of a star, and the window that a recipe accepts.

use std::fmt;

use crate::Recipe;

/// The hardest band; the easiest is 1.
pub(crate) const MAX_STARS: usize = 5;
/// The upper end of a window that has none.
pub(crate) const UNBOUNDED: usize = 100_000;

/// Pars or chain depths, both ends included. `Display` gives "60", "20 or more" or "5 to 8".
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Window {
    pub least: usize,
    pub most: usize,
}

impl Window {
    pub fn new(least: usize, most: usize) -> Self {
        Self { least, most }
    }

    /// What a recipe accepts: its own window if either end is set, else the band of its stars.
    pub fn of(recipe: &Recipe, band: impl Fn(usize) -> Self) -> Self {
        match (recipe.min_moves, recipe.max_moves, recipe.stars.unwrap_or(0)) {
            (None, None, stars @ 1..) => band(stars as usize),
            (least, most, _) => Self {
                least: band(1).least.max(least.unwrap_or(0) as usize),
                most: most.map_or(UNBOUNDED, |most| most as usize),
            },
        }
    }

    pub fn is_bounded(self) -> bool {
        self.most < UNBOUNDED
    }

    /// How far `measure` lies outside it.
    pub fn miss(self, measure: usize) -> usize {
        self.least.saturating_sub(measure).max(measure.saturating_sub(self.most))
    }
}

/// The star whose band holds `measure`.
pub(crate) fn stars(measure: usize, band: impl Fn(usize) -> Window) -> u32 {
    (1..MAX_STARS).find(|&stars| measure <= band(stars).most).unwrap_or(MAX_STARS) as u32
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most: UNBOUNDED } => write!(f, "{least} or more"),
            Self { least, most } => write!(f, "{least} to {most}"),
        }
    }
}
