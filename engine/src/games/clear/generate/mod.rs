//! Boards built from their removal order.
//!
//! An attempt starts from a full block and peels pieces off it. A new piece's head is the first
//! cell that remains in some lane, so its arrow crosses only pieces that leave earlier. Among the
//! lanes on offer it takes those that bring the chain depth toward the window.

mod candidate;
mod frame;
mod graded;
mod grid;
mod grow;
mod levels;
mod pace;
mod peel;
mod request;
mod strays;
mod walls_and_holes;

use super::{Board, solve};
use crate::recipes::window::Window;
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Progress, Puzzle, Recipe, RecipeError};
use candidate::{Candidate, Flaws};
use request::{ONE_CELL, Request};

/// Where a recipe sets no limit. The first attempt without a flaw is the last.
const DEFAULT_ATTEMPTS: u32 = 1_000;
/// Cells that those attempts may peel together, so that a board of over 512 gets fewer.
const CELL_BUDGET: usize = 512 * DEFAULT_ATTEMPTS as usize;
/// A request that cannot be met gets only a few, to choose its fallback from.
const IMPOSSIBLE_ATTEMPTS: u32 = 20;

/// Where the fill adapts, a board that is too deep keeps this percentage of it for the next
/// attempt, and one that is too shallow adds this many points.
const FILL_KEPT_PERCENT: usize = 92;
const FILL_STEP: usize = 5;
/// The first fill of a flat board leaves some gaps; one with layers starts solid.
const FLAT_FILL: usize = 90;
const SOLID_FILL: usize = 100;
/// A shallow band starts lower: from this fill, with some more for each level of depth.
const SHALLOWEST_FILL: usize = 60;
const FILL_A_LEVEL: usize = 5;
/// The fill that a chain can carry is this percentage of its cells over the board's shortest side.
const CARRIED_PERCENT: usize = 140;
/// In that reckoning no piece counts as longer than this, in tenths of a cell.
const MAX_CARRYING_LENGTH: usize = 25;

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        let request = match recipe.grade {
            Some(grade) => graded::Plan::new(recipe, grade, 0)?.request,
            None => Request::new(recipe)?,
        };
        Ok(request.impossibility())
    }

    fn band(_: &Recipe, stars: usize) -> Option<Window> {
        Some(solve::band(stars))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        if let Some(grade) = recipe.grade {
            return graded::generate(recipe, grade, random, progress);
        }
        let request = Request::new(recipe)?;
        let cell_infos = grid::cell_infos(request.frame.lattice);
        let impossibility = request.impossibility();
        let affordable = (CELL_BUDGET / cell_infos.len()) as u32;
        let attempts = recipe.max_attempts.unwrap_or(DEFAULT_ATTEMPTS.min(affordable));
        let attempts =
            if impossibility.is_some() { attempts.min(IMPOSSIBLE_ATTEMPTS) } else { attempts };
        let mut best = None::<Candidate>;
        let mut fill = first_fill(&request);
        for attempt in 1..=attempts {
            progress.tell(Progress::Attempt(attempt))?;
            let candidate = Candidate::new(&request, &cell_infos, fill, attempt as usize, random);
            let flaws = candidate.flaws(&request);
            fill = match candidate.peeled.depth {
                depth if depth > request.window.most => (fill * FILL_KEPT_PERCENT / 100).max(1),
                depth if depth < request.window.least => (fill + FILL_STEP).min(SOLID_FILL),
                _ => fill,
            };
            let is_met = flaws == Flaws::default();
            best = best.filter(|best| best.flaws(&request) <= flaws).or(Some(candidate));
            if is_met {
                break;
            }
        }
        Ok(best.expect("there is always an attempt").into_puzzle(&request, impossibility, random))
    }
}

/// The percentage of cells to cover if the recipe does not say: less for a shallow band, and no
/// more than the band's depth can carry from the centre to the edge.
fn first_fill(request: &Request) -> usize {
    let lattice = request.frame.lattice;
    let deepest = request.window.most;
    let side = lattice.width.min(lattice.height);
    let side = if lattice.depth > 1 { side.min(lattice.depth) } else { side };
    let chain = (deepest + 1) * request.mean_length().min(MAX_CARRYING_LENGTH);
    let carried = CARRIED_PERCENT * chain / (ONE_CELL * side);
    let usual = if lattice.depth > 1 { SOLID_FILL } else { FLAT_FILL };
    carried.min(SHALLOWEST_FILL + FILL_A_LEVEL * deepest).min(usual)
}
