//! The types that dials have, and reading them from text.

use crate::blocks::Metric;
use crate::connect::Slide;
use crate::pairs::Difficulty;
use crate::tiles::{Picture, Shuffle};
use crate::{Dial, RecipeError};

/// A type that a dial can have.
pub(crate) trait DialValue: std::str::FromStr {
    const CHOICES: &[&str] = &[];
    const IS_FRACTIONAL: bool = false;

    fn expected() -> String {
        format!("one of {}", Self::CHOICES.join(", "))
    }

    fn parse(dial: Dial, text: &str) -> Result<Self, RecipeError> {
        let refused =
            |_| RecipeError::Value { dial, value: text.into(), expected: Self::expected() };
        text.trim().parse().map_err(refused)
    }
}

impl DialValue for u32 {
    fn expected() -> String {
        "a whole number".into()
    }
}

impl DialValue for f64 {
    const IS_FRACTIONAL: bool = true;

    fn expected() -> String {
        "a number, such as 0.5".into()
    }
}

macro_rules! named_values {
    ($($type:ty),+) => {
        $(impl DialValue for $type {
            const CHOICES: &[&str] = Self::NAMES;
        })+
    };
}
named_values!(Shuffle, Picture, Metric, Slide, Difficulty);

impl DialValue for bool {
    const CHOICES: &[&str] = &["true", "false"];
}
