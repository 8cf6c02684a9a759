//! Boards built from their removal order.
//!
//! An attempt starts from a full block and peels pieces off it. A new piece's head is the first
//! cell that remains in some lane, so its arrow crosses only pieces that leave earlier. Among the
//! lanes on offer it takes those that bring the chain depth toward the window.

mod brief;
mod draft;
mod ground;
mod grow;
mod peel;
mod stock;

use serde::Deserialize;

use super::setup::Setup;
use super::{Board, solve};

use crate::recipes::window::Window;
use crate::search::generate::Maker;
use crate::search::progress::Watcher;
use crate::util::random::Random;
use crate::{
    Answer, Cancelled, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError, Solver,
};
use brief::Brief;
use draft::{Draft, Flaws};

const DEFAULT_ATTEMPTS: u32 = 1_000;

impl Maker for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        Ok(Brief::new(recipe)?.impossibility())
    }

    fn band(_: &Recipe, stars: usize) -> Option<Window> {
        Some(solve::band(stars))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        watcher: &mut Watcher,
    ) -> Result<Puzzle, GenerateError> {
        let brief = Brief::new(recipe)?;
        let (sites, impossibility) = (stock::sites(brief.lattice), brief.impossibility());
        let attempts = recipe.max_attempts.unwrap_or(DEFAULT_ATTEMPTS);
        let attempts = if impossibility.is_some() { attempts.min(20) } else { attempts };
        let (mut best, mut fill) = (None::<Draft>, first_fill(&brief));
        for attempt in 1..=attempts {
            watcher.tell(Progress::Attempt(attempt))?;
            let draft = Draft::new(&brief, &sites, fill, attempt as usize, random);
            let flaws = draft.flaws(&brief);
            fill = match draft.peeled.depth {
                depth if depth > brief.window.most => (fill * 92 / 100).max(1),
                depth if depth < brief.window.least => (fill + 5).min(100),
                _ => fill,
            };
            let is_met = flaws == Flaws::default();
            best = best.filter(|best| best.flaws(&brief) <= flaws).or(Some(draft));
            if is_met {
                break;
            }
        }
        Ok(best.expect("there is always an attempt").into_puzzle(&brief, impossibility, random))
    }

    fn solve(&self, _: &Solver, _: &mut Watcher) -> Result<Answer, Cancelled> {
        Ok(solve::answer(self))
    }

    fn from_json(game: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        Setup::deserialize(json)?.check(game).map_err(serde::de::Error::custom)
    }
}

/// The percentage of cells to cover if the recipe does not say: less for a shallow band, and no
/// more than the band's depth can carry from the centre to the edge.
fn first_fill(brief: &Brief) -> usize {
    let (lattice, deepest) = (brief.lattice, brief.window.most);
    let side = lattice.width.min(lattice.height);
    let side = if lattice.depth > 1 { side.min(lattice.depth) } else { side };
    let carried = 14 * (deepest + 1) * brief.mean_length().min(25) / side;
    let usual = if lattice.depth > 1 { 100 } else { 90 };
    carried.min(60 + 5 * deepest).min(usual)
}
