//! Recipes. Every dial is declared once, here; flags, forms and JSON follow from this list.

use serde::{Deserialize, Deserializer, Serialize};

use crate::blocks::Metric;
use crate::clear::Shape;
use crate::connect::Slide;
use crate::mahjong::Layout;
use crate::pairs::Difficulty;
use crate::recipes::dial_value::DialValue;
use crate::tiles::{Picture, Shuffle};
use crate::{GameKind, RecipeError};

macro_rules! recipe {
    ($(#[doc = $help:literal] $dial:ident, $field:ident: $type:ty,)+) => {
        /// Everything that decides a puzzle. A dial left at `None` takes the game's default.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        #[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
        pub struct Recipe {
            /// The game.
            pub game: GameKind,
            /// A number or any word.
            #[serde(default, deserialize_with = "text_or_number")]
            #[cfg_attr(feature = "json-schema", schemars(schema_with = "crate::formats::json_schema::seed"))]
            pub seed: String,
            /// The number of the game's generator, within which a seed keeps its board. Unset, it is
            /// this release's.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub generator: Option<u32>,
            $(
                #[doc = $help]
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub $field: Option<$type>,
            )+
        }

        /// A field of a [`Recipe`], for front ends that set it by name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Dial {
            $(#[doc = $help] $dial,)+
        }

        impl Dial {
            /// Every dial of every game.
            pub const ALL: &[Self] = &[$(Self::$dial),+];

            /// Its name in JSON and URLs.
            pub fn name(self) -> &'static str {
                [$(stringify!($field)),+][self as usize]
            }

            /// One line of help.
            pub fn help(self) -> &'static str {
                [$($help),+][self as usize].trim_start()
            }

            /// Whether it takes numbers between the whole ones.
            pub fn is_fractional(self) -> bool {
                [$(<$type as DialValue>::IS_FRACTIONAL),+][self as usize]
            }

            /// The names that it accepts; empty if it takes a number.
            pub fn choices(self) -> &'static [&'static str] {
                [$(<$type as DialValue>::CHOICES),+][self as usize]
            }
        }

        impl Recipe {
            /// A recipe with every dial at its default.
            pub fn new(game: GameKind, seed: impl Into<String>) -> Self {
                Self { game, seed: seed.into(), generator: Some(game.generator()), $($field: None),+ }
            }

            /// Sets a dial from text.
            ///
            /// # Errors
            /// If the text is not a value of the dial's type.
            pub fn set(&mut self, dial: Dial, text: &str) -> Result<(), RecipeError> {
                match dial {
                    $(Dial::$dial => self.$field = Some(DialValue::parse(dial, text)?),)+
                }
                Ok(())
            }

            /// A dial's value as text, if it is set.
            pub fn get(&self, dial: Dial) -> Option<String> {
                match dial {
                    $(Dial::$dial => self.$field.as_ref().map(ToString::to_string),)+
                }
            }
        }
    };
}

recipe! {
    /// Columns of the board.
    Width, width: u32,
    /// Rows of the board.
    Height, height: u32,
    /// Layers of the board; 1 is flat.
    Depth, depth: u32,
    /// Difficulty from 1 to 5, or 0 for any.
    Stars, stars: u32,
    /// The least par, or chain depth, to accept; replaces the stars.
    MinMoves, min_moves: u32,
    /// The greatest par, or chain depth, to accept; replaces the stars.
    MaxMoves, max_moves: u32,
    /// A random walk of the blank, or any solvable board with even odds.
    Shuffle, shuffle: Shuffle,
    /// Length of the blank's random walk.
    Steps, steps: u32,
    /// What the tiles show in place of numbers.
    Picture, picture: Picture,
    /// What counts as one move: a block's whole path, a straight slide, or a one-cell step.
    Metric, metric: Metric,
    /// How many pieces; 0 leaves it to the generator, and any other number overrides the fill.
    Pieces, pieces: u32,
    /// How many cells are walls.
    Obstacles, obstacles: u32,
    /// How many plates must be covered at the win.
    Plates, plates: u32,
    /// The hero's length in Gridlock, and its side in Klotski.
    Hero, hero: u32,
    /// The share of the cells that pieces cover; 1 is solid. Unset, it adapts to the difficulty.
    Fill, fill: f64,
    /// The most cells in a straight piece.
    MaxLength, max_length: u32,
    /// The share of the pieces that are grown as ropes.
    SnakeRatio, snake_ratio: f64,
    /// The longest rope, as a factor of width plus height; 0 means 0.4.
    SnakeLength, snake_length: f64,
    /// At 0 a rope turns only when boxed in, and at 1 wherever it can.
    Bendiness, bendiness: f64,
    /// Where the tiles lie.
    Layout, layout: Layout,
    /// How the tiles close up after each pair.
    Slide, slide: Slide,
    /// Of six deals, Easy takes the one with the most pairs on offer, and Hard the fewest.
    Difficulty, difficulty: Difficulty,
    /// Accept only a board with exactly one shortest solution.
    Unique, unique: bool,
    /// How often the generator tries before it gives its closest board as a fallback.
    MaxAttempts, max_attempts: u32,
    /// Difficulty from 1 to 10, on the scale that all games share; it chooses what is left unset.
    Grade, grade: u32,
    /// Accept only a board whose par changes if any one piece is taken away.
    Minimal, minimal: bool,
    /// Make each par of the window about as likely as the next; false takes the first that turns up.
    Spread, spread: bool,
    /// The columns of Klotski's hero.
    HeroWidth, hero_width: u32,
    /// The rows of Klotski's hero.
    HeroHeight, hero_height: u32,
    /// The picture that the pieces fill.
    Shape, shape: Shape,
    /// The share of games that are won by taking any pair on offer.
    WinRate, win_rate: f64,
}

impl Recipe {
    /// The recipe of the puzzle at `index` in a batch, from 0. It reproduces that puzzle alone.
    pub fn nth(&self, index: usize) -> Self {
        match index {
            0 => self.clone(),
            _ => Self { seed: format!("{}-{}", self.seed.trim(), index + 1), ..self.clone() },
        }
    }

    /// Whether a grade, stars or a window are set.
    pub fn asks_for_difficulty(&self) -> bool {
        self.stars.unwrap_or(0) > 0 || self.grade.or(self.min_moves).or(self.max_moves).is_some()
    }
}

impl GameKind {
    /// The number of this game's generator. It rises whenever a seed comes to give another board.
    pub fn generator(self) -> u32 {
        match self {
            Self::Gridlock | Self::Klotski | Self::Mahjong => 2,
            Self::Tiles | Self::Clear | Self::Clear3d | Self::ClearSnakes | Self::Connect => 1,
        }
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    match serde_json::Value::deserialize(from)? {
        serde_json::Value::String(text) => Ok(text),
        serde_json::Value::Number(number) if number.is_u64() => Ok(number.to_string()),
        serde_json::Value::Null => Ok(String::new()),
        _ => Err(serde::de::Error::custom("a seed is a string or a whole number")),
    }
}
