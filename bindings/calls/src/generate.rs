use std::ops::ControlFlow;

use serde::Deserialize;
use unshuffle_engine::{Campaign, GRADES, Pack, Puzzle, Recipe, generate_with};

use crate::{Error, Progress, SEEDS};

/// As on the command line.
const USUAL_COUNT: usize = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CampaignRequest {
    recipe: Recipe,
    count: Option<usize>,
    from: Option<u32>,
    to: Option<u32>,
    name: Option<String>,
}

pub(crate) fn puzzle(
    recipe: Recipe,
    spare_seed: u32,
    on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Puzzle, Error> {
    let recipe = seeded(recipe, spare_seed);
    Ok(generate_with(&recipe, |progress| on_progress(Progress::new(0, progress)))?)
}

pub(crate) fn campaign(
    request: CampaignRequest,
    spare_seed: u32,
    on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Pack, Error> {
    let recipe = seeded(request.recipe, spare_seed);
    let name = request.name.unwrap_or_else(|| recipe.seed.clone());
    let count = request.count.unwrap_or(USUAL_COUNT);
    let grades = request.from.unwrap_or(*GRADES.start())..=request.to.unwrap_or(*GRADES.end());
    let campaign = Campaign::new(recipe, count, grades).map_err(Error::input)?;
    let levels =
        campaign.generate(|level, progress| on_progress(Progress::new(level, progress)))?;
    Ok(Pack::new(name, levels))
}

fn seeded(mut recipe: Recipe, spare_seed: u32) -> Recipe {
    if recipe.seed.is_empty() {
        recipe.seed = (spare_seed % SEEDS).to_string();
    }
    recipe
}
