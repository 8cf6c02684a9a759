//! The flags that make a recipe: a game, a preset, a seed and dials.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use clap::{Arg, ArgMatches, Args, FromArgMatches};
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, GameKind, Preset, Recipe};

use super::{input, layouts};
use crate::server::random_seed;

#[derive(Args)]
pub struct RecipeFlags {
    /// The game
    #[arg(value_parser = super::game_parser())]
    game: GameKind,
    /// Begin from a named recipe; `unshuffle presets` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// A number or any word; random if left out
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    dials: Dials,
    /// Which layout to take from a file that holds several
    #[arg(long, value_name = "NAME")]
    layout_name: Option<String>,
}

impl RecipeFlags {
    pub fn sets(&self, wanted: Dial) -> bool {
        self.dials.0.iter().any(|(dial, _)| *dial == wanted)
    }

    /// `is_graded` says that grades set the difficulty, in place of whatever the preset has.
    pub fn recipe(&self, is_graded: bool) -> anyhow::Result<Recipe> {
        let seed = self.seed.clone().unwrap_or_else(random_seed);
        let mut recipe = match &self.preset {
            Some(name) => Preset::find(self.game, name)?.recipe(seed),
            None => Recipe::new(self.game, seed),
        };
        // A preset's window would win over the stars that were asked for.
        if is_graded || self.sets(Dial::Stars) {
            (recipe.min_moves, recipe.max_moves) = (None, None);
        }
        if is_graded || self.sets(Dial::WinRate) {
            (recipe.stars, recipe.difficulty, recipe.shuffle) = (None, None, None);
        }
        for (dial, text) in &self.dials.0 {
            match dial {
                Dial::Layout => {
                    recipe.layout = Some(layouts::find(text, self.layout_name.as_deref())?);
                }
                Dial::Shape => recipe.shape = Some(find_shape(text)?),
                _ => recipe.set(*dial, text)?,
            }
        }
        let has_layout = self.sets(Dial::Layout);
        ensure!(self.layout_name.is_none() || has_layout, "--layout-name needs --layout FILE");
        Ok(recipe)
    }
}

/// A built-in shape, or else the one in a file.
fn find_shape(argument: &str) -> anyhow::Result<Shape> {
    match argument.parse() {
        Ok(shape) => Ok(shape),
        Err(error) if argument != "-" && !Path::new(argument).exists() => {
            Err(anyhow!("shape: {error}, and no file has that name"))
        }
        Err(_) => Shape::read_file(&input::read(Some(argument))?).context(argument.to_owned()),
    }
}

/// One flag for each dial that the engine declares.
struct Dials(Vec<(Dial, String)>);

impl Args for Dials {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.next_help_heading("Dials").args(Dial::ALL.iter().map(|dial| {
            let flag = Arg::new(dial.name()).long(super::flag(*dial)).help(dial.help());
            match dial.choices() {
                ["true", "false"] => flag
                    .value_name("true|false")
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("true"),
                _ if *dial == Dial::Layout => flag.value_name("NAME|random|FILE").help(
                    "One that `unshuffle layouts` lists, a new one from the seed, or a KMahjongg, Kyodai, GNOME or mah file",
                ),
                _ if *dial == Dial::Shape => flag.value_name("NAME|FILE").help(format!(
                    "One of {}; for clear-3d also {}; or a file with rows of # and .",
                    Shape::names(GameKind::Clear).join(", "),
                    Shape::names(GameKind::Clear3d).join(", ")
                )),
                [] => flag.value_name("N").allow_negative_numbers(true),
                choices => flag.value_name(choices.join("|")),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Dials {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&dial: &Dial| Some((dial, matches.get_one::<String>(dial.name())?.clone()));
        Ok(Self(Dial::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
