//! What the browser has for a page while the server does not answer.

use unshuffle_engine::{GameKind, Puzzle, Recipe};
use unshuffle_protocol::form::{Form, Reading};
use unshuffle_protocol::{Dealt, request};
use unshuffle_words::reason;

use crate::browser;
use crate::browser::worker::{self, WorkerError};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::levels;
use crate::model::route::{Source, StoredPack, open_verified};

pub struct Offline;

fn refused(error: WorkerError) -> ApiError {
    ApiError::new(400, error)
}

fn needs_network() -> ApiError {
    ApiError::new(
        503,
        reason!("a short link needs the server, which is out of reach; every game still plays"),
    )
}

impl Source for Offline {
    fn origin(&self) -> String {
        browser::absolute("")
    }

    fn today(&self) -> Day {
        browser::clock::now().day
    }

    async fn generate(&self, recipe: Recipe) -> Result<Dealt, ApiError> {
        worker::ask(request::Generate(recipe)).await.map_err(refused)
    }

    /// The worker reads the form, so that the page needs no parser of recipes.
    async fn deal(&self, mut form: Form) -> Result<(Dealt, Reading), ApiError> {
        if form.seed.is_empty() {
            form.seed = browser::random_seed();
        }
        worker::ask(request::Deal(form)).await.map_err(refused)
    }

    async fn daily(&self, recipe: Recipe) -> Result<Dealt, ApiError> {
        self.generate(recipe).await
    }

    async fn of_the_day(&self, day: Day, game: GameKind) -> Result<Dealt, ApiError> {
        Ok(self.deal(day.form(game)).await?.0)
    }

    async fn level(&self, game: GameKind, level: usize) -> Result<Puzzle, ApiError> {
        let file = self.file(&levels::file_name(game)).await.unwrap_or_default();
        let missing =
            || ApiError::new(503, reason!("this game's levels are not available offline yet"));
        open_verified(levels::code(&file, level).ok_or_else(missing)?)
    }

    async fn file(&self, name: &str) -> Option<String> {
        browser::scripts::fetch_text(name).await
    }

    async fn stored(&self, _: &str) -> Result<Puzzle, ApiError> {
        Err(needs_network())
    }

    async fn pack(&self, _: &str) -> Result<StoredPack, ApiError> {
        Err(needs_network())
    }
}
