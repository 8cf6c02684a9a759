//! What the server does for a client, whether a form or the API asks.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::SystemTime;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::uri::Authority;
use axum::http::{header, request};
use leptos::prelude::use_context;
use unshuffle_engine::{GameKind, Puzzle, Recipe, generate_with};
use unshuffle_protocol::Dealt;

use super::page_cache::PageCache;
use super::pool::GoOn;
use super::settings::MEGABYTE;
use super::store::{Kind, cause, weight};
use super::{Site, assets, levels, limits};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::route::{Source, StoredPack, open};

/// Text of more bytes than this can hold enough moves to be heavy work.
const LONG: usize = 8 << 10;

/// One request's view of the site.
#[derive(Clone)]
pub struct RequestContext {
    site: Arc<Site>,
    origin: String,
    client: IpAddr,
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
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let client = limits::client(peer, &parts.headers, &site.settings.trusted_proxy);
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
        self.admit_heavy_call()?;
        self.site.pool.run(self.client, work).await
    }

    pub(super) fn page_cache(&self) -> &PageCache {
        &self.site.pages
    }

    pub(super) fn admit_heavy_call(&self) -> Result<(), ApiError> {
        self.site.heavy_calls.take(self.client, 1)
    }

    async fn body(&self, kind: Kind, id: &str) -> Result<String, ApiError> {
        let unknown = || {
            let advice = "Check that the link was copied whole, and that it was made on this site";
            ApiError::new(404, format!("no {} is stored under this id. {advice}", kind.name()))
        };
        let body = self.site.store.get(kind, id).await.map_err(unavailable)?.ok_or_else(unknown)?;
        self.admit_length(body.len()).map(|()| body)
    }

    /// A link that is stored already takes no room, so no limit on bytes refuses it.
    async fn keep(&self, kind: Kind, body: &str) -> Result<String, ApiError> {
        let Site { store, settings, stored_bytes, .. } = &*self.site;
        if let Some(id) = store.find(kind, body).await.map_err(unavailable)? {
            return Ok(id);
        }
        let limit = u64::from(settings.store_limit) * MEGABYTE;
        let Some(room) = store.reserve(weight(body), limit).await else {
            let reason = format!(
                "this site's store of short links has reached its limit of {} MB; stored links still open",
                settings.store_limit
            );
            return Err(ApiError::new(507, reason));
        };
        stored_bytes.take(self.client, weight(body))?;
        let id = store.put(kind, body).await.map_err(unavailable)?;
        room.fill();
        Ok(id)
    }

    /// A path of this site as a whole URL.
    pub fn absolute(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    /// Counts the replay of a long code, address or pack as a heavy call.
    pub fn admit_length(&self, bytes: usize) -> Result<(), ApiError> {
        if bytes > LONG { self.admit_heavy_call() } else { Ok(()) }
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
        self.keep(Kind::Puzzle, &open(code)?.code()).await
    }

    pub async fn share_pack(&self, name: String, codes: Vec<String>) -> Result<String, ApiError> {
        self.site.writes.take(self.client, 1)?;
        let verified = move |go_on: GoOn| {
            StoredPack { format: StoredPack::FORMAT, name: name.clone(), codes: codes.clone() }
                .verified(go_on)
        };
        self.keep(Kind::Pack, &self.work(verified).await?).await
    }
}

impl Source for RequestContext {
    fn origin(&self) -> String {
        self.origin.clone()
    }

    fn today(&self) -> Day {
        Day::at(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64 / 60))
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
        levels::puzzle(game, level).cloned()
    }

    async fn file(&self, name: &str) -> Option<String> {
        assets::text(name)
    }

    async fn stored(&self, id: &str) -> Result<Puzzle, ApiError> {
        open(&self.body(Kind::Puzzle, id).await?)
    }

    async fn pack(&self, id: &str) -> Result<StoredPack, ApiError> {
        serde_json::from_str(&self.body(Kind::Pack, id).await?)
            .map_err(|error| ApiError::new(500, error))
    }
}

pub fn random_seed() -> String {
    rand::random_range(0..1_000_000_000).to_string()
}

fn unavailable(error: anyhow::Error) -> ApiError {
    tracing::error!("{}: {error}", cause(&error));
    ApiError::new(503, "the store of short links is not available; try again soon")
}
