//! Which dials each game has, their ranges, and the check of a recipe against them.

use crate::{Dial, GRADES, GameKind, Recipe};

const MAX_SEED_LENGTH: usize = 200;

/// A dial of one game, and the numbers that it takes there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct DialRange {
    /// The dial.
    pub dial: Dial,
    /// The least and the greatest value; `None` if the dial takes a name.
    pub bounds: Option<(u32, u32)>,
}

const fn number(dial: Dial, least: u32, greatest: u32) -> DialRange {
    DialRange { dial, bounds: Some((least, greatest)) }
}

const fn named(dial: Dial) -> DialRange {
    DialRange { dial, bounds: None }
}

const GRADE: DialRange = number(Dial::Grade, *GRADES.start(), *GRADES.end());
const STARS: DialRange = number(Dial::Stars, 0, 5);
const MAX_ATTEMPTS: DialRange = number(Dial::MaxAttempts, 1, 1_000_000);

const TILES: &[DialRange] = &[
    GRADE,
    number(Dial::Width, 2, 10),
    number(Dial::Height, 2, 10),
    STARS,
    number(Dial::MinMoves, 0, 1_000),
    number(Dial::MaxMoves, 1, 1_000),
    named(Dial::Shuffle),
    number(Dial::Steps, 1, 10_000),
    named(Dial::Picture),
    MAX_ATTEMPTS,
];

const GRIDLOCK: &[DialRange] = &[
    GRADE,
    number(Dial::Width, 3, 8),
    number(Dial::Height, 3, 8),
    STARS,
    number(Dial::MinMoves, 0, 1_000),
    number(Dial::MaxMoves, 1, 1_000),
    named(Dial::Spread),
    named(Dial::Metric),
    number(Dial::Pieces, 0, 60),
    number(Dial::Obstacles, 0, 16),
    number(Dial::Plates, 0, 6),
    number(Dial::Hero, 1, 3),
    named(Dial::Minimal),
    named(Dial::Unique),
    MAX_ATTEMPTS,
];

const KLOTSKI: &[DialRange] = &[
    GRADE,
    number(Dial::Width, 3, 8),
    number(Dial::Height, 3, 8),
    STARS,
    number(Dial::MinMoves, 0, 1_000),
    number(Dial::MaxMoves, 1, 1_000),
    named(Dial::Spread),
    named(Dial::Metric),
    number(Dial::Pieces, 0, 60),
    number(Dial::Obstacles, 0, 16),
    number(Dial::Plates, 0, 6),
    number(Dial::Hero, 1, 2),
    number(Dial::HeroWidth, 1, 2),
    number(Dial::HeroHeight, 1, 2),
    named(Dial::Minimal),
    named(Dial::Unique),
    MAX_ATTEMPTS,
];

const ARROWS: &[DialRange] = &[
    GRADE,
    named(Dial::Shape),
    number(Dial::Width, 3, 40),
    number(Dial::Height, 3, 40),
    STARS,
    number(Dial::MinMoves, 0, 1_000),
    number(Dial::MaxMoves, 0, 1_000),
    number(Dial::Fill, 0, 1),
    number(Dial::Pieces, 0, 1_600),
    number(Dial::MaxLength, 1, 40),
    number(Dial::Obstacles, 0, 128),
    number(Dial::SnakeRatio, 0, 1),
    number(Dial::SnakeLength, 0, 8),
    number(Dial::Bendiness, 0, 1),
    named(Dial::Unique),
    MAX_ATTEMPTS,
];

const CUBES: &[DialRange] = &[
    GRADE,
    named(Dial::Shape),
    number(Dial::Width, 3, 12),
    number(Dial::Height, 3, 12),
    number(Dial::Depth, 1, 12),
    STARS,
    number(Dial::MinMoves, 0, 1_000),
    number(Dial::MaxMoves, 0, 1_000),
    number(Dial::Fill, 0, 1),
    number(Dial::Pieces, 0, 1_728),
    number(Dial::MaxLength, 1, 12),
    named(Dial::Unique),
    MAX_ATTEMPTS,
];

const MAHJONG: &[DialRange] =
    &[GRADE, named(Dial::Layout), named(Dial::Difficulty), number(Dial::WinRate, 0, 1)];

const CONNECT: &[DialRange] = &[
    GRADE,
    number(Dial::Width, 4, 18),
    number(Dial::Height, 4, 18),
    named(Dial::Difficulty),
    named(Dial::Slide),
];

impl GameKind {
    /// The dials that this game's recipes may set.
    pub fn dials(self) -> &'static [DialRange] {
        match self {
            Self::Tiles => TILES,
            Self::Gridlock => GRIDLOCK,
            Self::Klotski => KLOTSKI,
            Self::Clear | Self::ClearSnakes => ARROWS,
            Self::Clear3d => CUBES,
            Self::Mahjong => MAHJONG,
            Self::Connect => CONNECT,
        }
    }
}

/// Why a recipe cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// The seed is empty or too long.
    #[error("a seed is a number or a word of 1 to {MAX_SEED_LENGTH} characters")]
    Seed,
    /// The recipe names another generator of the game than this release has.
    #[error(
        "this recipe is for generator {1} of {0}, but this release has generator {current}, whose \
         seeds give other boards; open the puzzle by its code, or leave out “generator” to get a \
         new board",
        current = .0.generator()
    )]
    Generator(GameKind, u32),
    /// The game lacks the dial.
    #[error("{} has no dial “{}”", .0, .1.name())]
    NoSuchDial(GameKind, Dial),
    /// The value is not one that the dial takes.
    #[error("{} must be {expected}, not “{value}”", dial.name())]
    Value {
        /// The dial.
        dial: Dial,
        /// What was given.
        value: String,
        /// What it takes, in words.
        expected: String,
    },
    /// Each dial is in range, but together they ask for something that cannot be.
    #[error("{0}")]
    Conflict(String),
}

impl Recipe {
    /// Checks the recipe without generating anything.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check(&self) -> Result<(), RecipeError> {
        if !(1..=MAX_SEED_LENGTH).contains(&self.seed.trim().chars().count()) {
            return Err(RecipeError::Seed);
        }
        if let Some(other) = self.generator.filter(|&named| named != self.game.generator()) {
            return Err(RecipeError::Generator(self.game, other));
        }
        for &dial in Dial::ALL {
            let Some(value) = self.get(dial) else { continue };
            let range = self.game.dials().iter().find(|range| range.dial == dial);
            let range = range.ok_or(RecipeError::NoSuchDial(self.game, dial))?;
            if let Some((least, greatest)) = range.bounds
                && !value
                    .parse()
                    .is_ok_and(|number| (f64::from(least)..=greatest.into()).contains(&number))
            {
                let expected = format!("from {least} to {greatest}");
                return Err(RecipeError::Value { dial, value, expected });
            }
        }
        if self.grade.is_some() && self.stars.unwrap_or(0) > 0 {
            return Err(RecipeError::Conflict("ask for a grade or for stars, not both".into()));
        }
        match self.min_moves.zip(self.max_moves) {
            Some((least, most)) if least > most => Err(RecipeError::Conflict(format!(
                "min_moves ({least}) is greater than max_moves ({most})"
            ))),
            _ => Ok(()),
        }
    }
}
