//! What a game needs. Every first visit fetches it, so it holds nothing else.

use js_sys::Function;
use serde::Deserialize;
use unshuffle_engine::{Recipe, generate_with};

use crate::form::Form;
use crate::{Dealt, Done, Position, Reply, Tell, hints, port, review};

/// This module's part of [`Job`](crate::Job).
#[derive(Deserialize)]
enum Job {
    Generate(Box<Recipe>),
    Deal(Form),
    Solve(Position),
    Par(Position),
    Shuffle { position: Position, seed: String },
    Rewind(Position),
    Review(Position),
}

pub fn run(request: &str, post: &Function) {
    port::answer(request, post, |job, tell, _| result(job, tell));
}

fn result(job: Job, tell: Tell) -> Done {
    match job {
        Job::Generate(recipe) => Ok(Reply::dealt(&generate_with(&recipe, tell)?)),
        Job::Deal(form) => {
            let (recipe, reading) = form.read()?;
            Ok(Reply::DealtByForm(Box::new(Dealt::from(&generate_with(&recipe, tell)?)), reading))
        }
        Job::Solve(position) => hints::solve(&position, tell),
        Job::Par(position) => hints::par(&position, tell),
        Job::Shuffle { position, seed } => hints::shuffle(&position, &seed),
        Job::Rewind(position) => hints::rewind(&position),
        Job::Review(position) => Ok(Reply::Review(review::review(&position.play()?, tell))),
    }
}
