//! A request for a batch, as its fields hold it, as a link and as a shell command.

use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, GameKind, Preset, Recipe, RecipeError};

use crate::model::dials::Dials;
use crate::model::games::Game;
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::route::Fields;

const MOST_AT_ONCE: usize = 1_000;
const REPLACED_BY_GRADE: [Dial; 6] =
    [Dial::Stars, Dial::MinMoves, Dial::MaxMoves, Dial::Difficulty, Dial::Shuffle, Dial::Steps];

#[derive(Clone, PartialEq)]
pub struct Form {
    pub game: GameKind,
    pub dials: Dials,
    /// As typed; empty for a random one.
    pub seed: String,
    pub count: String,
    /// The seed that stands in for an empty one.
    pub drawn_seed: String,
    /// Whether a batch has used that seed, so that the next change draws another.
    pub is_drawn_seed_used: bool,
}

/// What a form asks for.
pub struct Request {
    pub recipe: Recipe,
    pub count: usize,
    /// Why every board would be a fallback.
    pub warning: Option<String>,
}

impl Form {
    pub fn parse(fields: &Fields) -> Self {
        let game =
            fields.get("game").and_then(|name| name.parse().ok()).unwrap_or(GameKind::Gridlock);
        let mut form = Self {
            game,
            dials: Dials::from_fields(|dial| {
                fields.get(dial.name()).filter(|_| Game::of(game).has_dial(dial)).map(Into::into)
            }),
            seed: fields.get("seed").unwrap_or_default().into(),
            count: fields.get("count").unwrap_or("10").into(),
            drawn_seed: "1".into(),
            is_drawn_seed_used: true,
        };
        if fields.get("min_moves").or(fields.get("max_moves")).is_none() {
            form.snap_window();
        }
        form
    }

    pub fn query(&self, seed: &str) -> String {
        let mut fields = Fields::default();
        fields.set("game", self.game.name());
        self.dials.iter().for_each(|(dial, value)| fields.set(dial.name(), value));
        fields.set("seed", seed);
        fields.set("count", &self.count);
        fields.to_string()
    }

    pub fn seed_in_use(&self) -> &str {
        if self.seed.trim().is_empty() { &self.drawn_seed } else { self.seed.trim() }
    }

    fn recipe(&self) -> Result<Recipe, RecipeError> {
        self.dials.recipe(self.game, self.seed_in_use())
    }

    pub fn request(&self) -> Result<Request, Status> {
        let refused = |error: RecipeError| Status::from(SiteMessage::Failed(&error.to_string()));
        let recipe = self.recipe().map_err(refused)?;
        let count = self.count.trim().parse().ok().filter(|it| (1..=MOST_AT_ONCE).contains(it));
        let count = count.ok_or(StudioMessage::BatchSize(MOST_AT_ONCE))?;
        let warning = recipe.foresee().map_err(refused)?;
        Ok(Request { recipe, count, warning })
    }

    pub fn command(&self) -> String {
        let flag = |name: &str, value: &str| {
            // Only a NUL cannot be quoted, and no command can hold one.
            let word = shlex::try_quote(value.trim()).unwrap_or_default();
            format!(" --{}={word}", name.replace('_', "-"))
        };
        let dials: String =
            self.dials.iter().map(|(dial, value)| flag(dial.name(), value)).collect();
        let (seed, count) = (flag("seed", self.seed_in_use()), flag("count", &self.count));
        format!("unshuffle generate {}{dials}{seed}{count} --distinct", self.game)
    }

    pub fn take_preset(&mut self, preset: Preset) {
        let recipe = preset.recipe("");
        self.dials = Dials::from_fields(|dial| recipe.get(dial));
        self.snap_window();
    }

    /// A shape from a file sets the size.
    pub fn take_shape(&mut self, shape: &Shape) {
        self.clear(&[Dial::Width, Dial::Height, Dial::Depth]);
        self.set(Dial::Shape, &shape.to_string());
    }

    fn clear(&mut self, dials: &[Dial]) {
        dials.iter().for_each(|&dial| self.dials.set(dial, ""));
    }

    /// Of two ways to ask for a difficulty, the later replaces the earlier.
    pub fn set(&mut self, dial: Dial, value: &str) {
        match dial {
            _ if value.is_empty() => {}
            Dial::Grade => self.clear(&REPLACED_BY_GRADE),
            Dial::WinRate => self.clear(&[Dial::Difficulty]),
            Dial::Stars | Dial::Difficulty | Dial::Shuffle | Dial::Steps => {
                self.clear(&[Dial::Grade, Dial::WinRate]);
            }
            _ => {}
        }
        self.dials.set(dial, value);
        match dial {
            Dial::MinMoves | Dial::MaxMoves => self.dials.set(Dial::Stars, ""),
            Dial::Stars if value.is_empty() => self.clear(&[Dial::MinMoves, Dial::MaxMoves]),
            // The bands of tiles depend on the size.
            _ => self.snap_window(),
        }
    }

    fn snap_window(&mut self) {
        let Ok(stars) = self.dials.get(Dial::Stars).parse() else { return };
        if let Some((least, most)) = self.recipe().ok().and_then(|recipe| recipe.band(stars)) {
            self.dials.set(Dial::MinMoves, &least.to_string());
            self.dials.set(Dial::MaxMoves, &most.map(|most| most.to_string()).unwrap_or_default());
        }
    }
}
