use unshuffle_engine::{Campaign, GRADES};

use super::Ending;
use super::batch::{Stragglers, go_on, run_batch, watch_attempts};
use super::puzzle_output::OutputFlags;
use super::recipe_flags::RecipeFlags;

const EXAMPLES: &str = "Examples:
  unshuffle campaign gridlock --count 100 --seed spring --pack 'Spring' > spring.json
  unshuffle campaign clear-snakes --from 4 --to 8 --shape heart --svg hearts
  unshuffle campaign connect --count 20 --slide none --json | unshuffle verify";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = without_difficulty)]
pub struct Request {
    /// How many levels
    #[arg(long, default_value_t = 50)]
    count: usize,
    /// The grade of the first level
    #[arg(long, value_name = "GRADE", default_value_t = *GRADES.start())]
    from: u32,
    /// The grade of the last level
    #[arg(long, value_name = "GRADE", default_value_t = *GRADES.end())]
    to: u32,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    recipe: RecipeFlags,
}

/// A campaign refuses these with a reason, so its help does not offer them.
fn without_difficulty(flag: clap::Arg) -> clap::Arg {
    let is_refused = ["grade", "stars", "difficulty"].contains(&flag.get_id().as_str());
    flag.hide(is_refused)
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        let recipe = self.recipe.recipe(true)?;
        let seed = recipe.seed.clone();
        let campaign = Campaign::new(recipe, self.count, self.from..=self.to)?;
        let mut levels = campaign.levels();
        let mut printer = self.output.begin()?;
        let draft = |index, bar: &_| Ok(campaign.draft(index, watch_attempts(index, bar))?);
        let ending = run_batch(campaign.count(), Stragglers::Dropped, draft, |draft, out| {
            let level = levels.next(draft, |_| go_on())?;
            printer.print(self.output.written(&level), out)?;
            Ok(Ending::Well)
        });
        printer.end(&seed)?;
        ending
    }
}
