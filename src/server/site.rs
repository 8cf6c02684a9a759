//! What all requests share.

use std::sync::Arc;

use super::dailies::Dailies;
use super::limits::{Allowance, HOUR, MINUTE};
use super::metrics::Metrics;
use super::page_cache::PageCache;
use super::pool::Pool;
use super::settings::MEGABYTE;
use super::{Settings, Store};

pub struct Site {
    pub settings: Settings,
    pub store: Store,
    pub pool: Pool,
    pub metrics: Option<Metrics>,
    pub writes: Allowance,
    pub stored_bytes: Allowance,
    pub heavy_calls: Allowance,
    pub pages: PageCache,
    pub dailies: Dailies,
}

impl Site {
    pub fn new(store: Store, settings: Settings) -> Arc<Self> {
        let a_minute = |limit: u32, what: &str| {
            Allowance::new(limit.into(), MINUTE, format!("{limit} {what} a minute"))
        };
        let megabytes = settings.megabytes_an_hour();
        let of_bytes = format!("{megabytes} MB of new links an hour");
        Arc::new(Self {
            store,
            pool: Pool::new(&settings),
            metrics: settings.metrics.then(Metrics::new),
            writes: a_minute(settings.write_limit, "shares"),
            stored_bytes: Allowance::new(u64::from(megabytes) * MEGABYTE, HOUR, of_bytes),
            heavy_calls: a_minute(
                settings.heavy_limit,
                "generated boards, previews and long links",
            ),
            pages: PageCache::default(),
            dailies: Dailies::default(),
            settings,
        })
    }

    pub async fn keep_forgetting_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(MINUTE).await;
            for allowance in [&self.writes, &self.stored_bytes, &self.heavy_calls] {
                allowance.forget_idle_clients();
            }
            self.pool.forget_idle_clients();
        }
    }
}
