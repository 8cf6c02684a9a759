//! What the server does for a client, whether a form or the API asks.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::SystemTime;

use axum::extract::FromRequestParts;
use axum::http::uri::Authority;
use axum::http::{header, request};
use leptos::prelude::use_context;
use tokio::runtime::Handle;
use unshuffle_engine::{GameKind, Puzzle, Recipe, generate_with};
use unshuffle_protocol::Dealt;
use unshuffle_words::reason;

use super::guard::{between_turns, off_the_async_threads};
use super::page_cache::PageCache;
use super::pool::GoOn;
use super::settings::MEGABYTE;
use super::store::{self, Kind, Store, cause, weight};
use super::{Site, assets, levels};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::route::{Source, StoredPack, open, open_verified};

/// One request's view of the site.
#[derive(Clone)]
pub struct RequestContext {
    pub(super) site: Arc<Site>,
    origin: String,
    pub(super) client: IpAddr,
}

impl FromRequestParts<Arc<Site>> for RequestContext {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut request::Parts,
        site: &Arc<Site>,
    ) -> Result<Self, Infallible> {
        let host =
            parts.headers.get(header::HOST).and_then(|it| Authority::try_from(it.as_bytes()).ok());
        let origin = site.settings.public_url.clone().or_else(|| Some(format!("http://{}", host?)));
        let client = site.client(&parts.extensions, &parts.headers);
        Ok(Self { site: site.clone(), origin: origin.unwrap_or_default(), client })
    }
}

impl RequestContext {
    /// That of the request which a server function is answering.
    pub async fn extract() -> Result<Self, ApiError> {
        let abandoned = || ApiError::new(500, "the request was abandoned");
        let site = use_context::<Arc<Site>>().ok_or_else(abandoned)?;
        leptos_axum::extract_with_state(&site).await.map_err(|_| abandoned())
    }

    /// Runs heavy work in this client's turn, if it may have any now.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        work: impl Fn(GoOn) -> Result<T, ApiError> + Send + Sync + 'static,
    ) -> Result<T, ApiError> {
        let (pool, client) = (self.site.pool.clone(), self.client);
        self.site.heavy_calls.take(client, 1)?;
        between_turns(async move { pool.run(client, work).await }).await
    }

    /// Lends the store to `call` in this client's turn, so that no client holds all its connections.
    pub(super) async fn with_store<T: Send + 'static>(
        &self,
        call: impl AsyncFnOnce(&Store) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (site, client) = (self.site.clone(), self.client);
        between_turns(async move {
            let turn = tokio::time::timeout(store::TIMEOUT, site.store_calls.turn(client)).await?;
            // A pack takes milliseconds to hash and to copy.
            let answer = off_the_async_threads(move || {
                let _turn = turn;
                Handle::current().block_on(call(&site.store))
            });
            Ok(answer.await)
        })
        .await
    }

    pub(super) fn page_cache(&self) -> &PageCache {
        &self.site.pages
    }

    async fn body(&self, kind: Kind, id: &str) -> Result<String, ApiError> {
        let unknown = || {
            ApiError::new(
                404,
                match kind {
                    Kind::Puzzle => reason!(
                        "no puzzle is stored under this id. Check that the link was copied whole, and that it was made on this site"
                    ),
                    Kind::Pack => reason!(
                        "no pack is stored under this id. Check that the link was copied whole, and that it was made on this site"
                    ),
                },
            )
        };
        let id = id.to_owned();
        let body = self.with_store(async move |store| store.get(kind, &id).await).await;
        body.flatten().map_err(unavailable)?.ok_or_else(unknown)
    }

    /// Stores a body that has been verified, and gives its id. A link that is stored already takes
    /// no room, so no limit on bytes refuses it.
    async fn keep(&self, kind: Kind, body: String) -> Result<String, ApiError> {
        let (site, client) = (self.site.clone(), self.client);
        let kept = self.with_store(async move |store| {
            if let Some(id) = store.find(kind, &body).await.map_err(unavailable)? {
                return Ok(id);
            }
            let megabytes = site.settings.store_limit;
            let room =
                store.size_of_links.reserve(weight(&body), u64::from(megabytes) * MEGABYTE).await;
            let room = room.ok_or_else(|| store_full(megabytes))?;
            site.stored_bytes.take(client, weight(&body))?;
            let id = store.put(kind, &body).await.map_err(unavailable)?;
            room.fill();
            Ok(id)
        });
        kept.await.map_err(unavailable)?
    }

    /// A path of this site as a whole URL.
    pub fn absolute(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    pub async fn make(&self, mut recipe: Recipe) -> Result<Puzzle, ApiError> {
        if recipe.seed.is_empty() {
            recipe.seed = random_seed();
        }
        let refused = |error: &dyn ToString| ApiError::new(400, error.to_string());
        // A wrong recipe is refused at once, without a place in the queue.
        recipe.foresee().map_err(|error| refused(&error))?;
        self.work(move |go_on| generate_with(&recipe, |_| go_on()).map_err(|error| refused(&error)))
            .await
    }

    /// Verifies a code, stores it, and gives its id.
    pub async fn share(&self, code: &str) -> Result<String, ApiError> {
        self.site.writes.take(self.client, 1)?;
        self.keep(Kind::Puzzle, open(code)?.code()).await
    }

    pub async fn share_pack(&self, name: String, codes: Vec<String>) -> Result<String, ApiError> {
        self.site.writes.take(self.client, 1)?;
        let verified = move |go_on: GoOn| {
            StoredPack { format: StoredPack::FORMAT, name: name.clone(), codes: codes.clone() }
                .verified(go_on)
        };
        self.keep(Kind::Pack, self.work(verified).await?).await
    }
}

impl Source for RequestContext {
    fn origin(&self) -> String {
        self.origin.clone()
    }

    fn today(&self) -> Day {
        today()
    }

    async fn generate(&self, recipe: Recipe) -> Result<Dealt, ApiError> {
        Ok(Dealt::from(&self.make(recipe).await?))
    }

    async fn daily(&self, recipe: Recipe) -> Result<Dealt, ApiError> {
        if let Some(dealt) = self.site.dailies.get(&recipe) {
            return Ok(dealt);
        }
        let dealt = self.generate(recipe.clone()).await?;
        self.site.dailies.keep(&recipe, dealt.clone(), self.today());
        Ok(dealt)
    }

    async fn level(&self, game: GameKind, level: usize) -> Result<Puzzle, ApiError> {
        levels::puzzle(game, level)
    }

    async fn file(&self, name: &str) -> Option<String> {
        assets::text(name)
    }

    async fn stored(&self, id: &str) -> Result<Puzzle, ApiError> {
        open_verified(&self.body(Kind::Puzzle, id).await?)
    }

    async fn pack(&self, id: &str) -> Result<StoredPack, ApiError> {
        serde_json::from_str(&self.body(Kind::Pack, id).await?)
            .map_err(|error| ApiError::new(500, error))
    }
}

/// At Greenwich.
pub fn today() -> Day {
    Day::at(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64 / 60))
}

pub fn random_seed() -> String {
    rand::random_range(0..1_000_000_000).to_string()
}

fn store_full(megabytes: u32) -> ApiError {
    let reason =
        format!("this site's store of short links has reached its limit of {megabytes} MB");
    ApiError::new(507, reason + "; stored links still open")
}

fn unavailable(error: anyhow::Error) -> ApiError {
    tracing::error!("{}: {error}", cause(&error));
    ApiError::new(503, reason!("the store of short links is not available; try again soon"))
}
