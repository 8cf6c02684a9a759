//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use unshuffle_engine::GameKind;
use unshuffle_worker::Dealt;

use super::limits::Rate;
use super::metrics::Metrics;
use super::page_cache::PageCache;
use super::pool::Pool;
use super::{Settings, Store};

/// By game and seed.
type Dailies = HashMap<(GameKind, String), Dealt>;

pub struct Site {
    pub settings: Settings,
    pub store: Store,
    pub pool: Pool,
    pub metrics: Option<Metrics>,
    pub writes: Rate,
    pub heavy_calls: Rate,
    pub pages: PageCache,
    dailies: Mutex<Dailies>,
}

impl Site {
    pub fn new(store: Store, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            store,
            pool: Pool::new(&settings),
            metrics: settings.metrics.then(Metrics::new),
            writes: Rate::new("shares", settings.write_limit),
            heavy_calls: Rate::new(
                "generated boards, previews and long links",
                settings.heavy_limit,
            ),
            pages: PageCache::default(),
            dailies: Mutex::default(),
            settings,
        })
    }

    pub fn dailies(&self) -> MutexGuard<'_, Dailies> {
        self.dailies.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn keep_forgetting_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.writes.forget_idle_clients();
            self.heavy_calls.forget_idle_clients();
        }
    }
}
