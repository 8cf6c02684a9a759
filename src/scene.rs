//! A game page as plain data, and the actions that its buttons carry.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Dial, GameKind, Input, Recipe, RecipeError, Verdict};

use crate::room::Room;
use crate::status::Status;

/// All that the first render of a game page shows. The server works it out from the URL and hands
/// it to the browser, so that both render the same.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scene {
    pub room: Room,
    pub code: String,
    /// As `Play::packed_steps` writes them.
    pub steps: String,
    pub selection: Option<usize>,
    /// Kept beside the code, which leaves a long seed out.
    pub seed: Option<String>,
    pub status: Status,
    pub server_verdict: Option<Verdict>,
    pub shows_steps: bool,
    pub link: Option<String>,
}

/// The value of a button named `do`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press(Input),
    Reset,
    Verify,
    Steps,
    Share,
}

impl Action {
    const NAMED: [(&str, Self); 4] = [
        ("reset", Self::Reset),
        ("verify", Self::Verify),
        ("steps", Self::Steps),
        ("share", Self::Share),
    ];

    pub fn parse(value: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(name, _)| *name == value);
        named.map(|&(_, action)| action).or_else(|| Input::parse(value).map(Self::Press))
    }

    pub fn value(self) -> String {
        match self {
            Self::Press(input) => input.to_string(),
            _ => Self::NAMED.iter().filter(|(_, it)| *it == self).map(|(name, _)| *name).collect(),
        }
    }
}

/// Reads the New form. An empty field leaves its dial alone, and an empty seed stays empty.
pub fn recipe_from_form(
    game: GameKind,
    field: impl Fn(&str) -> Option<String>,
) -> Result<Recipe, RecipeError> {
    let mut recipe = Recipe::new(game, field("seed").unwrap_or_default().trim());
    for &dial in Dial::ALL {
        if let Some(text) = field(dial.name()).filter(|text| !text.trim().is_empty()) {
            recipe.set(dial, &text)?;
        }
    }
    Ok(recipe)
}
