//! Dials as a form holds them, and the recipe that they make.

use serde::{Deserialize, Serialize};
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::tiles::Shuffle;
use unshuffle_engine::{Board, Dial, GameKind, Preset, Puzzle, Recipe, RecipeError};

use super::games::Game;

/// The side of a tile board whose recipe names none.
const USUAL_SIDE: u32 = 4;
/// The usual walk of a hundred steps barely stirs a board of more cells.
const MOST_CELLS_TO_WALK: u32 = 16;

/// What the fields of the New form hold, by dial name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dials(Vec<(String, String)>);

impl Dials {
    /// Dials that ask for another puzzle like this one.
    pub fn like(puzzle: &Puzzle) -> Self {
        let mut dials = Self::default();
        let (width, height) = puzzle.board().size();
        let mut set = |dial, value: &dyn ToString| dials.set(dial, &value.to_string());
        let game = Game::of(puzzle.game());
        if game.has_dial(Dial::Width) {
            set(Dial::Width, &width);
            set(Dial::Height, &height);
        }
        match puzzle.board() {
            Board::Blocks(board) => {
                set(Dial::Metric, &board.metric());
                set(Dial::Obstacles, &board.walls().len());
                set(Dial::Plates, &board.plates().len());
            }
            Board::Clear(board) if game.has_dial(Dial::Depth) => set(Dial::Depth, &board.depth()),
            Board::Clear(board) => set(Dial::Obstacles, &board.walls().len()),
            Board::Mahjong(board) => {
                set(Dial::Layout, &Layout::of(board).map(String::from).unwrap_or_default())
            }
            Board::Connect(board) => set(Dial::Slide, &board.slide()),
            Board::Tiles(_) => {
                set(Dial::Picture, &puzzle.picture().map_or("", |picture| picture.name()))
            }
        }
        dials
    }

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

/// Reads the New form into a recipe, and into what the form should show next. A preset is a whole
/// recipe, and an empty seed stays empty.
pub fn recipe_from_form(
    game: GameKind,
    field: impl Fn(&str) -> Option<String>,
) -> Result<(Recipe, Dials), RecipeError> {
    let seed = field("seed").unwrap_or_default();
    let preset = field("preset").filter(|name| !name.is_empty());
    let preset = preset.map(|name| Preset::find(game, &name)).transpose()?.map(|it| it.recipe(""));
    let dials = Dials::from_fields(|dial| {
        preset.as_ref().map_or_else(|| field(dial.name()), |it| it.get(dial))
    });
    let mut recipe = dials.recipe(game, &seed)?;
    if Game::of(game).has_dial(Dial::Shuffle) {
        choose_shuffle(&mut recipe);
    }
    Ok((recipe, dials))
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
