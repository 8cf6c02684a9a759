//! Uniform scrambles from the worker, with the gap anywhere.

use unshuffle_engine::tiles::Shuffle;
use unshuffle_engine::{GameKind, Puzzle, Recipe};
use unshuffle_protocol::request;

use crate::browser;
use crate::browser::worker::{self, WorkerError};
use crate::model::speed::{Discipline, Run, with_the_gap_at};

/// None if chance has left nothing to solve.
pub async fn scrambled(discipline: Discipline) -> Result<Option<Run>, WorkerError> {
    let mut scrambles = Vec::new();
    for (width, height) in discipline.sizes() {
        let shuffled = shuffled(width, height - discipline.rows_given()).await?;
        scrambles.push(discipline.scramble(&shuffled).ok_or_else(WorkerError::broken)?);
    }
    Ok(Run::new(discipline, scrambles))
}

async fn shuffled(width: usize, height: usize) -> Result<Puzzle, WorkerError> {
    let mut recipe = Recipe::new(GameKind::Tiles, browser::random_seed());
    recipe.width = Some(width as u32);
    recipe.height = Some(height as u32);
    recipe.shuffle = Some(Shuffle::Uniform);
    let dealt = worker::ask(request::Generate(recipe)).await?;
    let shuffled = Puzzle::from_code(&dealt.code).map_err(|_| WorkerError::broken())?;
    let gap = browser::random_number() as usize % (width * height);
    with_the_gap_at(&shuffled, gap).ok_or_else(WorkerError::broken)
}
