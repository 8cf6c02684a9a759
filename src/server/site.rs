//! What the server does for a client, whether a form or the API asks.

use std::ops::ControlFlow;
use std::sync::Arc;

use axum::http::{HeaderMap, header};
use unshuffle_engine::{OpenError, Puzzle, Recipe, Verdict, generate_with, verify};

use super::pool::Pool;
use super::store::{Kind, Store};
use crate::api::ApiError;

#[derive(Clone)]
pub struct Site {
    pub(super) store: Store,
    pool: Pool,
    public_url: Option<Arc<str>>,
}

impl Site {
    pub(super) fn new(store: Store, public_url: Option<String>) -> Self {
        let public_url = public_url.map(|url| url.trim_end_matches('/').into());
        Self { store, pool: Pool::new(), public_url }
    }

    /// What links begin with.
    pub(super) fn origin(&self, headers: &HeaderMap) -> String {
        match (&self.public_url, headers.get(header::HOST).and_then(|host| host.to_str().ok())) {
            (Some(url), _) => url.to_string(),
            (None, Some(host)) => format!("http://{host}"),
            (None, None) => String::new(),
        }
    }

    pub async fn generate(&self, mut recipe: Recipe) -> Result<Puzzle, ApiError> {
        if recipe.seed.is_empty() {
            recipe.seed = random_seed();
        }
        recipe.check().map_err(|error| ApiError::new(400, error))?;
        let work = move |go_on: &dyn Fn() -> ControlFlow<()>| generate_with(&recipe, |_| go_on());
        self.pool.run(work).await?.map_err(|error| ApiError::new(400, error))
    }

    /// Verifies a code, stores it, and gives its id.
    pub async fn share(&self, code: &str) -> Result<String, ApiError> {
        let puzzle = open(code)?;
        self.store.put(Kind::Puzzle, &puzzle.code()).await.map_err(unavailable)
    }

    pub async fn stored(&self, id: &str) -> Result<Puzzle, ApiError> {
        let code = self.store.get(Kind::Puzzle, id).await.map_err(unavailable)?;
        let unknown = "no puzzle is stored under this id. Check that the link was copied whole, \
                       and that it was made on this site";
        open(&code.ok_or_else(|| ApiError::new(404, unknown))?)
    }
}

pub fn random_seed() -> String {
    rand::random_range(0..1_000_000_000).to_string()
}

pub fn open(code: &str) -> Result<Puzzle, ApiError> {
    Puzzle::from_code(code.trim()).map_err(refused)
}

pub fn refused(error: OpenError) -> ApiError {
    ApiError::new(if matches!(error, OpenError::Proof(_)) { 422 } else { 400 }, error)
}

/// A failed proof is a verdict; a code that cannot be read is an error.
pub fn verdict_on(code: &str) -> Result<Verdict, ApiError> {
    match Puzzle::from_code(code.trim()) {
        Ok(puzzle) => Ok(verify(puzzle.board(), puzzle.solution()).into()),
        Err(OpenError::Proof(failure)) => Ok(Err(failure).into()),
        Err(error) => Err(refused(error)),
    }
}

fn unavailable(error: sqlx::Error) -> ApiError {
    tracing::error!("database: {error}");
    ApiError::new(503, "the store of short links is not available; try again soon")
}
