//! A request for a batch or a campaign, as its fields hold it, as a link and as a shell command.

use unshuffle_engine::{Campaign, Dial, GameKind, Preset, Recipe, RecipeError};

use crate::model::dials::Dials;
use crate::model::games::Game;
use crate::model::messages::{Status, StudioMessage};
use crate::model::route::Fields;

/// In a form that is kept, and not in a link: the drawn seed of its last batch.
const DRAWN: &str = "drawn";
const MOST_AT_ONCE: usize = 1_000;
const REPLACED_BY_GRADE: [Dial; 6] =
    [Dial::Stars, Dial::MinMoves, Dial::MaxMoves, Dial::Difficulty, Dial::Shuffle, Dial::Steps];
const CHOSEN_BY_A_CAMPAIGN: [Dial; 8] = [
    Dial::Grade,
    Dial::WinRate,
    Dial::Stars,
    Dial::MinMoves,
    Dial::MaxMoves,
    Dial::Difficulty,
    Dial::Shuffle,
    Dial::Steps,
];

#[derive(Clone, PartialEq)]
pub struct Form {
    pub game: GameKind,
    pub dials: Dials,
    /// As typed; empty for a random one.
    pub seed: String,
    pub count: String,
    /// The first and the last grade, if it asks for a campaign.
    pub grades: Option<[u32; 2]>,
    /// The seed that stands in for an empty one.
    pub drawn_seed: String,
    /// Whether a batch has used that seed, so that the next change draws another.
    pub is_drawn_seed_used: bool,
}

/// What a form asks for.
pub struct Request {
    pub recipe: Recipe,
    pub count: usize,
    pub grades: Option<[u32; 2]>,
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
            grades: None,
            drawn_seed: fields.get(DRAWN).unwrap_or("1").into(),
            is_drawn_seed_used: true,
        };
        if fields.get("min_moves").or(fields.get("max_moves")).is_none() {
            form.snap_window();
        }
        if let [Some(from), Some(to)] = ["from", "to"].map(|name| fields.get(name)?.parse().ok()) {
            form.ask_for_a_campaign(Some([from, to]));
        }
        form
    }

    pub fn query(&self, seed: &str) -> String {
        let mut fields = Fields::default();
        fields.set("game", self.game.name());
        self.dials.iter().for_each(|(dial, value)| fields.set(dial.name(), value));
        fields.set("seed", seed);
        fields.set("count", &self.count);
        self.grade_fields().for_each(|(name, grade)| fields.set(name, &grade));
        fields.to_string()
    }

    /// What a reload needs, to give the same link and command.
    pub fn kept(&self) -> String {
        let drawn = self.is_drawn_seed_used.then(|| format!("&{DRAWN}={}", self.drawn_seed));
        self.query(&self.seed) + &drawn.unwrap_or_default()
    }

    pub fn has_a_drawn_seed(fields: &Fields) -> bool {
        fields.get(DRAWN).is_some()
    }

    fn grade_fields(&self) -> impl Iterator<Item = (&str, String)> {
        ["from", "to"].into_iter().zip(self.grades.into_iter().flatten().map(|it| it.to_string()))
    }

    /// With none, it asks for a batch again.
    pub fn ask_for_a_campaign(&mut self, grades: Option<[u32; 2]>) {
        self.grades = grades;
        if grades.is_some() {
            self.clear(&CHOSEN_BY_A_CAMPAIGN);
        }
    }

    pub fn shows(&self, dial: Dial) -> bool {
        self.grades.is_none() || !CHOSEN_BY_A_CAMPAIGN.contains(&dial)
    }

    pub fn seed_in_use(&self) -> &str {
        if self.seed.trim().is_empty() { &self.drawn_seed } else { self.seed.trim() }
    }

    fn recipe(&self) -> Result<Recipe, RecipeError> {
        self.dials.recipe(self.game, self.seed_in_use())
    }

    pub fn request(&self) -> Result<Request, Status> {
        let refused = |error: RecipeError| Status::from(StudioMessage::Refused(&error.to_string()));
        let recipe = self.recipe().map_err(refused)?;
        let count = self.count.trim().parse().ok().filter(|it| (1..=MOST_AT_ONCE).contains(it));
        let count = count.ok_or(StudioMessage::BatchSize(MOST_AT_ONCE))?;
        let warning = match self.grades {
            Some([from, to]) => Campaign::new(recipe.clone(), count, from..=to).map(|_| None),
            None => recipe.foresee(),
        };
        Ok(Request { recipe, count, grades: self.grades, warning: warning.map_err(refused)? })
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
        let grades: String = self.grade_fields().map(|(name, grade)| flag(name, &grade)).collect();
        match self.grades {
            Some(_) => format!("unshuffle campaign {}{dials}{seed}{count}{grades}", self.game),
            None => format!("unshuffle generate {}{dials}{seed}{count} --distinct", self.game),
        }
    }

    pub fn take_preset(&mut self, preset: Preset) {
        let recipe = preset.recipe("");
        self.dials = Dials::from_fields(|dial| recipe.get(dial));
        self.snap_window();
    }

    /// Takes a layout or a shape that is not built in. Such a shape sets the size.
    pub fn take_own(&mut self, game: GameKind, dial: Dial, value: &str) {
        // A flat shape suits snakes as well as arrows.
        let is_solid = |game| Game::of(game).has_dial(Dial::Depth);
        if !Game::of(self.game).has_dial(dial) || is_solid(self.game) != is_solid(game) {
            (self.game, self.dials) = (game, Dials::default());
        }
        self.clear(&[Dial::Width, Dial::Height, Dial::Depth]);
        self.set(dial, value);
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
