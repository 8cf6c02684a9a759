//! Uniform scrambles from the worker, with the gap anywhere.

use unshuffle_engine::tiles::Shuffle;
use unshuffle_engine::{GameKind, Puzzle, Recipe};
use unshuffle_protocol::request;

use crate::browser;
use crate::browser::worker::{self, WorkerError};
use crate::model::messages::{SiteMessage, Status};
use crate::model::speed::{Discipline, Run, with_the_gap_at};

/// None if chance has left nothing to solve.
pub async fn scrambled(discipline: Discipline) -> Result<Option<Run>, Status> {
    let mut scrambles = Vec::new();
    for (width, height) in discipline.sizes() {
        let shuffled = shuffled(width, height - discipline.rows_given()).await?;
        scrambles.push(discipline.scramble(&shuffled).ok_or(SiteMessage::WorkerFailed)?);
    }
    Ok(Run::new(discipline, scrambles))
}

async fn shuffled(width: usize, height: usize) -> Result<Puzzle, Status> {
    let mut recipe = Recipe::new(GameKind::Tiles, browser::random_seed());
    recipe.width = Some(width as u32);
    recipe.height = Some(height as u32);
    recipe.shuffle = Some(Shuffle::Uniform);
    let dealt = match worker::ask(request::Generate(recipe)).await {
        Ok(dealt) => dealt,
        Err(WorkerError::Failed(reason)) => return Err(SiteMessage::Failed(&reason).into()),
        Err(WorkerError::Cancelled) => return Err(SiteMessage::WorkerFailed.into()),
    };
    let shuffled = Puzzle::from_code(&dealt.code).map_err(|_| SiteMessage::WorkerFailed)?;
    let gap = browser::random_number() as usize % (width * height);
    Ok(with_the_gap_at(&shuffled, gap).ok_or(SiteMessage::WorkerFailed)?)
}
