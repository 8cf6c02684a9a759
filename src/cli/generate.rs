use std::collections::HashSet;

use anyhow::Context;
use unshuffle_engine::{Dial, Recipe, generate_with};

use super::Ending;
use super::batch::{Stragglers, run_batch, watch_attempts};
use super::output::counted;
use super::puzzle_output::OutputFlags;
use super::recipe_flags::RecipeFlags;

const EXAMPLES: &str = "Examples:
  unshuffle generate tiles --seed 42
  unshuffle generate tiles --min-moves 50 --max-moves 50
  unshuffle generate gridlock --grade 6
  unshuffle generate klotski --preset monster
  unshuffle generate clear-snakes --grade 8 --shape cat --svg > cat.svg
  unshuffle generate clear --preset big-lot --count 50 --pack 'Big lots' > lots.json
  unshuffle generate mahjong --layout castle.layout --win-rate 0.2
  unshuffle generate tiles --count 50 --json | unshuffle verify";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// How many puzzles; each gets a seed of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Leave out a board that the batch has had already
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    recipe: RecipeFlags,
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        let recipe = self.recipe.recipe(self.recipe.sets(Dial::Grade))?;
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
        let mut printer = self.output.begin()?;
        let mut seen = HashSet::new();
        let mut duplicates = 0;
        let make = |index, bar: &_| {
            let puzzle = generate_with(&recipe.nth(index), watch_attempts(index, bar))?;
            Ok((self.distinct.then(|| puzzle.board().fingerprint()), self.output.written(&puzzle)))
        };
        let count = self.count as usize;
        let ending = run_batch(count, Stragglers::Taken, make, |(fingerprint, written), out| {
            if fingerprint.is_some_and(|fingerprint| !seen.insert(fingerprint)) {
                duplicates += 1;
            } else {
                printer.print(written, out)?;
            }
            Ok(Ending::Well)
        });
        printer.end(&recipe.seed)?;
        if duplicates > 0 {
            note!("{} left out.", counted(duplicates, "duplicate"));
        }
        ending
    }
}
