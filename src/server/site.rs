//! What all requests share.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::ConnectInfo;
use axum::http::{Extensions, HeaderMap};

use super::dailies::Dailies;
use super::limits::{self, Allowance, HOUR, MINUTE};
use super::metrics::Metrics;
use super::page_cache::PageCache;
use super::pool::Pool;
use super::queue::Queue;
use super::rooms::{UnwrittenProgress, Watchers};
use super::settings::MEGABYTE;
use super::{Settings, Store, today};

/// What one client may add to the records in an hour: five of the largest.
const RECORD_MEGABYTES_AN_HOUR: u64 = 100;
/// Wrong link codes and recovery keys from one client. No flag lifts this.
const GUESSES: u64 = 10;
const MINUTES_OF_GUESSES: u32 = 10;

pub struct Site {
    pub settings: Settings,
    pub store: Store,
    /// For the threads that poll handlers.
    pub handlers: Queue,
    /// For the store's connections.
    pub store_calls: Queue,
    pub pool: Pool,
    pub metrics: Option<Metrics>,
    pub writes: Allowance,
    pub stored_bytes: Allowance,
    pub record_bytes: Allowance,
    pub guesses: Allowance,
    pub heavy_calls: Allowance,
    pub pages: PageCache,
    pub dailies: Dailies,
    pub watchers: Watchers,
    pub progress: UnwrittenProgress,
}

impl Site {
    pub fn new(store: Store, settings: Settings) -> Arc<Self> {
        let a_minute = |limit: u32, what: &str| {
            Allowance::new(limit.into(), MINUTE, format!("{limit} {what} a minute"))
        };
        let megabytes = settings.megabytes_an_hour();
        let of_bytes = format!("{megabytes} MB of new links an hour");
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Searches leave one core free for pages, and for the quick lane.
        let workers = settings.workers.map_or((cores - 1).max(1), usize::from);
        let searches = Queue::new(workers, settings.queue.into());
        Arc::new(Self {
            handlers: Queue::unbounded(cores),
            // The last connection is the quick lane's.
            store_calls: Queue::unbounded((store.connections() - 1).max(1)),
            store,
            pool: Pool { queue: searches, seconds: settings.work_seconds },
            metrics: settings.metrics.then(Metrics::new),
            writes: a_minute(settings.write_limit, "shares"),
            stored_bytes: Allowance::new(u64::from(megabytes) * MEGABYTE, HOUR, of_bytes),
            record_bytes: Allowance::new(
                if settings.write_limit == 0 { 0 } else { RECORD_MEGABYTES_AN_HOUR * MEGABYTE },
                HOUR,
                format!("{RECORD_MEGABYTES_AN_HOUR} MB of records an hour"),
            ),
            guesses: Allowance::new(
                GUESSES,
                MINUTES_OF_GUESSES * MINUTE,
                format!("{GUESSES} wrong codes in {MINUTES_OF_GUESSES} minutes"),
            ),
            heavy_calls: a_minute(
                settings.heavy_limit,
                "generated and solved boards, previews and pack checks",
            ),
            pages: PageCache::default(),
            dailies: Dailies::default(),
            watchers: Watchers::default(),
            progress: UnwrittenProgress::default(),
            settings,
        })
    }

    /// Who is charged for a request.
    pub fn client(&self, extensions: &Extensions, headers: &HeaderMap) -> IpAddr {
        let peer = extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        limits::client(peer, headers, &self.settings.trusted_proxy)
    }

    pub async fn keep_sweeping(self: Arc<Self>) {
        loop {
            tokio::time::sleep(HOUR).await;
            if let Err(error) = self.store.sweep(today()).await {
                tracing::warn!("old rooms and results were not deleted: {error}");
            }
        }
    }

    pub async fn keep_forgetting_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(MINUTE).await;
            for allowance in [
                &self.writes,
                &self.stored_bytes,
                &self.record_bytes,
                &self.guesses,
                &self.heavy_calls,
            ] {
                allowance.forget_idle_clients();
            }
            for queue in [&self.handlers, &self.store_calls, &self.pool.queue] {
                queue.forget_idle_clients();
            }
        }
    }
}
