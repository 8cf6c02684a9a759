//! A request for a batch, as its fields hold it, as a link and as a shell command.

use unshuffle_engine::{Dial, GameKind, Preset, Recipe};

use crate::dials::Dials;
use crate::route::Fields;

const MOST_AT_ONCE: usize = 1_000;

#[derive(Clone, PartialEq)]
pub struct Form {
    pub game: GameKind,
    pub dials: Dials,
    /// As typed; empty for a random one.
    pub seed: String,
    pub count: String,
    /// The seed that stands in for an empty one, and whether a batch has used it.
    pub drawn: (String, bool),
}

impl Form {
    pub fn parse(fields: &Fields) -> Self {
        let game =
            fields.get("game").and_then(|name| name.parse().ok()).unwrap_or(GameKind::Gridlock);
        let has = |dial| game.dials().iter().any(|range| range.dial == dial);
        let mut form = Self {
            game,
            dials: Dials::from_fields(|dial| {
                fields.get(dial.name()).filter(|_| has(dial)).map(Into::into)
            }),
            seed: fields.get("seed").unwrap_or_default().into(),
            count: fields.get("count").unwrap_or("10").into(),
            drawn: ("1".into(), true),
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
        if self.seed.trim().is_empty() { &self.drawn.0 } else { self.seed.trim() }
    }

    pub fn recipe(&self) -> Result<Recipe, String> {
        self.dials.recipe(self.game, self.seed_in_use()).map_err(|error| error.to_string())
    }

    /// The recipe and the count, with a warning if fallbacks are certain; or why it cannot run.
    pub fn request(&self) -> Result<(Recipe, usize, Option<String>), String> {
        let count =
            self.count.trim().parse().ok().filter(|count| (1..=MOST_AT_ONCE).contains(count));
        let (recipe, count) =
            (self.recipe()?, count.ok_or(format!("a batch has 1 to {MOST_AT_ONCE} boards"))?);
        let warning = recipe.foresee().map_err(|error| error.to_string())?;
        Ok((recipe, count, warning))
    }

    pub fn command(&self) -> String {
        let flag = |name: &str, value: &str| {
            format!(" --{}={}", name.replace('_', "-"), shell_word(value.trim()))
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

    pub fn set(&mut self, dial: Dial, value: &str) {
        self.dials.set(dial, value);
        match dial {
            Dial::MinMoves | Dial::MaxMoves => self.dials.set(Dial::Stars, ""),
            Dial::Stars if value.is_empty() => {
                [Dial::MinMoves, Dial::MaxMoves].iter().for_each(|&end| self.dials.set(end, ""))
            }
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

/// Quoted, unless no POSIX shell could read anything into it.
fn shell_word(text: &str) -> String {
    match text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
