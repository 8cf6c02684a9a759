use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Arg, ArgMatches, Args, FromArgMatches};
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Dial, GameKind, Preset, Puzzle, Recipe, generate_with};

use super::Ending;
use super::batch::{go_on, run_batch};
use super::output::{measures, steps};
use crate::model::messages::words::counted;
use crate::model::pack_text;
use crate::server::random_seed;

const EXAMPLES: &str = "Examples:
  unshuffle generate tiles --seed 42
  unshuffle generate tiles --min-moves 50 --max-moves 50
  unshuffle generate gridlock --stars 2 --unique
  unshuffle generate klotski --preset monster
  unshuffle generate clear --preset big-lot --count 50 --pack 'Big lots' > lots.json
  unshuffle generate mahjong --layout castle.layout --svg > castle.svg
  unshuffle generate tiles --count 50 --json | unshuffle verify";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// The game
    #[arg(value_parser = super::game_parser())]
    game: GameKind,
    /// Begin from a named recipe; `unshuffle presets` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// A number or any word; random if left out
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many puzzles; each gets a seed of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Print one JSON object a line
    #[arg(long, group = "output")]
    json: bool,
    /// Print one pack with this name
    #[arg(long, group = "output", value_name = "NAME", num_args = 0..=1, default_missing_value = "My pack")]
    pack: Option<String>,
    /// Write each board into this folder as 1.svg, 2.svg and so on; without one, print an SVG a line
    #[arg(long, group = "output", value_name = "FOLDER", num_args = 0..=1, default_missing_value = "-")]
    svg: Option<PathBuf>,
    /// Leave out a board that the batch has had already
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    dials: Dials,
    /// Which layout to take from a file that holds several
    #[arg(long, value_name = "NAME")]
    layout_name: Option<String>,
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        let seed = self.seed.clone().unwrap_or_else(random_seed);
        let mut recipe = match &self.preset {
            Some(name) => Preset::find(self.game, name)?.recipe(seed),
            None => Recipe::new(self.game, seed),
        };
        // A preset's window would win over the stars that were asked for.
        if self.dials.0.iter().any(|(dial, _)| *dial == Dial::Stars) {
            (recipe.min_moves, recipe.max_moves) = (None, None);
        }
        for (dial, text) in &self.dials.0 {
            match dial {
                Dial::Layout => {
                    recipe.layout = Some(super::layouts::find(text, self.layout_name.as_deref())?)
                }
                _ => recipe.set(*dial, text)?,
            }
        }
        let has_layout = self.dials.0.iter().any(|(dial, _)| *dial == Dial::Layout);
        ensure!(self.layout_name.is_none() || has_layout, "--layout-name needs --layout FILE");
        if let Some(warning) = recipe.foresee()? {
            note!("{warning} Every board will be a fallback.");
        }
        recipe
            .nth(self.count as usize - 1)
            .check()
            .context("with its number added, the last seed is too long")?;
        self.print(&recipe)
    }

    fn print(&self, recipe: &Recipe) -> anyhow::Result<Ending> {
        let folder = self.svg.as_ref().filter(|folder| folder.as_os_str() != "-");
        if let Some(folder) = folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        // A pack is written as it grows, so that memory does not.
        if let Some(name) = &self.pack {
            write!(io::stdout(), "{}", pack_text::beginning(name))?;
        }
        let (mut seen, mut kept, mut duplicates, mut fallbacks) = (HashSet::new(), 0, 0, 0);
        let make = |index, _: &_| {
            let puzzle = generate_with(&recipe.nth(index), |_| go_on())?;
            Ok((
                self.distinct.then(|| puzzle.board().fingerprint()),
                puzzle.report().fallback,
                self.written(&puzzle),
            ))
        };
        let ending =
            run_batch(self.count as usize, make, |(fingerprint, is_fallback, text), out| {
                if fingerprint.is_some_and(|fingerprint| !seen.insert(fingerprint)) {
                    duplicates += 1;
                    return Ok(Ending::Well);
                }
                (kept, fallbacks) = (kept + 1, fallbacks + usize::from(is_fallback));
                match (folder, &self.pack) {
                    (Some(folder), _) => std::fs::write(folder.join(format!("{kept}.svg")), text),
                    (_, Some(_)) => write!(out, "{}{text}", pack_text::before(kept - 1)),
                    _ => writeln!(out, "{text}"),
                }?;
                Ok(Ending::Well)
            });
        if self.pack.is_some() {
            write!(io::stdout(), "{}", pack_text::END)?;
        }
        if self.svg.is_some() || self.pack.is_some() {
            note!(
                "{} from seed {}, with {}.",
                counted(kept, "board"),
                recipe.seed.escape_debug(),
                counted(fallbacks, "fallback")
            );
        }
        if duplicates > 0 {
            note!("{} left out.", counted(duplicates, "duplicate"));
        }
        ending
    }

    fn written(&self, puzzle: &Puzzle) -> String {
        if self.svg.is_some() {
            Picture::new(puzzle.board(), Ground::Tray).to_string()
        } else if self.json || self.pack.is_some() {
            serde_json::to_string(puzzle).expect("a puzzle is plain data")
        } else {
            for_people(puzzle)
        }
    }
}

fn for_people(puzzle: &Puzzle) -> String {
    let (board, solution) = (puzzle.board(), puzzle.solution());
    format!(
        "{}, seed {}\n\n{board}\n{}Code: {}\nSolution, {}:\n{}",
        puzzle.game(),
        puzzle.seed().unwrap_or_default().escape_debug(),
        measures(puzzle.report()),
        puzzle.code(),
        counted(solution.len(), "move"),
        steps(board, solution),
    )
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
                _ if *dial == Dial::Layout => flag.value_name("NAME|FILE").help(format!(
                    "One of {}; or a KMahjongg, Kyodai, GNOME or mah file",
                    dial.choices().join(", ")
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
