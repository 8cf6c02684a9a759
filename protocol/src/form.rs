//! From the fields of the New form to a recipe. A page leaves this to the worker, since reading a
//! recipe's numbers and names takes large tables.

use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::Shuffle;
use unshuffle_engine::{Dial, GameKind, Preset, Recipe, RecipeError};

/// The side of a tile board whose recipe names none.
const USUAL_SIDE: u32 = 4;
/// The usual walk of a hundred steps barely stirs a board of more cells.
const MOST_CELLS_TO_WALK: u32 = 16;

/// What the fields of the New form hold, by dial name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dials(Vec<(String, String)>);

impl Dials {
    /// A grade chooses all else, so only the picture stays.
    pub fn with_grade(&self, grade: u32) -> Self {
        let mut dials = Self::default();
        dials.set(Dial::Grade, &grade.to_string());
        dials.set(Dial::Picture, self.get(Dial::Picture));
        dials
    }

    /// An empty field leaves its dial alone.
    pub fn from_fields(field: impl Fn(Dial) -> Option<String>) -> Self {
        let mut dials = Self::default();
        Dial::ALL.iter().for_each(|&dial| dials.set(dial, field(dial).unwrap_or_default().trim()));
        dials
    }

    /// The dials that are set, in the engine's order.
    pub fn iter(&self) -> impl Iterator<Item = (Dial, &str)> {
        Dial::ALL.iter().map(|&dial| (dial, self.get(dial))).filter(|(_, value)| !value.is_empty())
    }

    pub fn recipe(&self, game: GameKind, seed: &str) -> Result<Recipe, RecipeError> {
        let mut recipe = Recipe::new(game, seed.trim());
        self.iter().try_for_each(|(dial, value)| recipe.set(dial, value))?;
        Ok(recipe)
    }

    pub fn get(&self, dial: Dial) -> &str {
        self.0.iter().find(|(name, _)| name == dial.name()).map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, dial: Dial, value: &str) {
        self.0.retain(|(name, _)| name != dial.name());
        self.0.extend((!value.is_empty()).then(|| (dial.name().into(), value.into())));
    }
}

/// The New form as it was sent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Form {
    pub game: GameKind,
    /// Empty for none.
    pub seed: String,
    /// It is a whole recipe, and takes the place of the dials.
    pub preset: Option<String>,
    pub dials: Dials,
}

/// What a page needs to know of a form's recipe.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Reading {
    /// What the form should show next.
    pub dials: Dials,
    /// Whether its tiles are mixed further than by a walk.
    pub is_fully_shuffled: bool,
}

impl Form {
    pub fn from_fields(game: GameKind, field: &dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            game,
            seed: field("seed").unwrap_or_default().trim().into(),
            preset: field("preset").filter(|name| !name.is_empty()),
            dials: Dials::from_fields(|dial| field(dial.name())),
        }
    }

    pub fn read(&self) -> Result<(Recipe, Reading), RecipeError> {
        let dials = match &self.preset {
            Some(name) => {
                let preset = Preset::find(self.game, name)?.recipe("");
                Dials::from_fields(|dial| preset.get(dial))
            }
            None => self.dials.clone(),
        };
        let mut recipe = dials.recipe(self.game, &self.seed)?;
        if self.game.dials().iter().any(|range| range.dial == Dial::Shuffle) {
            choose_shuffle(&mut recipe);
        }
        let is_fully_shuffled = recipe.shuffle == Some(Shuffle::Uniform) || recipe.grade.is_some();
        Ok((recipe, Reading { dials, is_fully_shuffled }))
    }
}

/// A form keeps its fields from one board to the next, so it may name several ways to mix tiles.
fn choose_shuffle(recipe: &mut Recipe) {
    let [width, height] = [recipe.width, recipe.height].map(|side| side.unwrap_or(USUAL_SIDE));
    let is_large = width.saturating_mul(height) > MOST_CELLS_TO_WALK;
    if recipe.asks_for_difficulty() {
        (recipe.shuffle, recipe.steps) = (None, None);
    } else if recipe.shuffle.is_none() && recipe.steps.is_none() && is_large {
        recipe.shuffle = Some(Shuffle::Uniform);
    } else if recipe.shuffle == Some(Shuffle::Uniform) {
        recipe.steps = None;
    }
}
