//! What the server does for a client, whether a form or the API asks.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::uri::Authority;
use axum::http::{header, request};
use unshuffle_engine::{GameKind, Pack, Puzzle, Recipe, generate_with};
use unshuffle_worker::Dealt;

use super::Settings;
use super::limits::{self, Rate};
use super::metrics::Metrics;
use super::pool::Pool;
use super::store::{Kind, Store};
use crate::api::ApiError;
use crate::daily::Day;
use crate::route::{Source, StoredPack, open};

const DAILIES_KEPT: usize = 512;

pub struct Site {
    pub(super) store: Store,
    pub(super) pool: Pool,
    pub(super) metrics: Option<Metrics>,
    pub(super) rates: [Rate; 2],
    settings: Settings,
    dailies: Mutex<HashMap<(GameKind, String), Dealt>>,
}

impl Site {
    pub(super) fn new(store: Store, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            store,
            pool: Pool::new(&settings),
            metrics: settings.metrics.then(Metrics::new),
            rates: [
                Rate::new("shares", settings.write_limit),
                Rate::new("generated boards and previews", settings.heavy_limit),
            ],
            dailies: Mutex::default(),
            settings,
        })
    }
}

/// One request's view of the site.
#[derive(Clone)]
pub struct Visit {
    site: Arc<Site>,
    origin: String,
    client: IpAddr,
}

impl FromRequestParts<Arc<Site>> for Visit {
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

impl Visit {
    /// Inside a server function.
    pub fn current() -> Result<Self, ApiError> {
        leptos::prelude::use_context()
            .ok_or_else(|| ApiError::new(500, "the request was abandoned"))
    }

    /// The pool, if this client may use it now.
    pub(super) fn pool(&self) -> Result<&Pool, ApiError> {
        let [_, heavy] = &self.site.rates;
        heavy.admit(self.client).map(|()| &self.site.pool)
    }

    pub async fn make(&self, mut recipe: Recipe) -> Result<Puzzle, ApiError> {
        if recipe.seed.is_empty() {
            recipe.seed = random_seed();
        }
        let refused = |error: &dyn ToString| ApiError::new(400, error.to_string());
        recipe.foresee().map_err(|error| refused(&error))?;
        self.pool()?
            .run(move |go_on| generate_with(&recipe, |_| go_on()).map_err(|error| refused(&error)))
            .await
    }

    /// Verifies a code, stores it, and gives its id.
    pub async fn share(&self, code: &str) -> Result<String, ApiError> {
        self.admit_write()?;
        self.site.store.put(Kind::Puzzle, &open(code)?.code()).await.map_err(unavailable)
    }

    pub async fn share_pack(&self, name: String, codes: Vec<String>) -> Result<String, ApiError> {
        self.admit_write()?;
        let body = self
            .pool()?
            .run(move |go_on| StoredPack { format: 1, name, codes }.verified(go_on))
            .await?;
        self.site.store.put(Kind::Pack, &body).await.map_err(unavailable)
    }

    fn admit_write(&self) -> Result<(), ApiError> {
        let [writes, _] = &self.site.rates;
        writes.admit(self.client)
    }

    pub async fn pack_json(&self, id: &str) -> Result<serde_json::Value, ApiError> {
        let StoredPack { name, codes, .. } = self.pack(id).await?;
        let puzzles = move || codes.iter().map(|code| open(code)).collect::<Result<_, _>>();
        self.pool()?.run(move |_| Ok(serde_json::json!(Pack::new(name, puzzles()?)))).await
    }

    async fn body(&self, kind: Kind, id: &str) -> Result<String, ApiError> {
        let unknown = || {
            let advice = "Check that the link was copied whole, and that it was made on this site";
            ApiError::new(404, format!("no {} is stored under this id. {advice}", kind.name()))
        };
        self.site.store.get(kind, id).await.map_err(unavailable)?.ok_or_else(unknown)
    }

    fn dailies(&self) -> std::sync::MutexGuard<'_, HashMap<(GameKind, String), Dealt>> {
        self.site.dailies.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl Source for Visit {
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
        let key = (recipe.game, recipe.seed.clone());
        if let Some(dealt) = self.dailies().get(&key) {
            return Ok(dealt.clone());
        }
        let dealt = self.generate(recipe).await?;
        let mut dailies = self.dailies();
        if dailies.len() >= DAILIES_KEPT {
            dailies.clear();
        }
        dailies.insert(key, dealt.clone());
        Ok(dealt)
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
    tracing::error!("database: {error}");
    ApiError::new(503, "the store of short links is not available; try again soon")
}
