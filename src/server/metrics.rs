//! Prometheus metrics.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// What requests are counted under, by the first part of their route.
const AREAS: [&str; 11] = [
    "api",
    "assets",
    "p",
    "play",
    "pack",
    "levels",
    "pictures",
    "daily",
    "challenge",
    "preview",
    "healthz",
];

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    seconds: Histogram,
    pool_load: Gauge,
    store_bytes: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("unshuffle");
        // Up to 88 s, which is past a body's time, the queue's and the work's together.
        let seconds = Histogram::new(exponential_buckets(0.0005, 3.0, 12));
        let requests = Family::default();
        let (pool_load, store_bytes) = (Gauge::default(), Gauge::default());
        registry.register("requests", "Requests; status 499 for those abandoned", requests.clone());
        registry.register("request_seconds", "Time to answer", seconds.clone());
        registry.register("pool_jobs", "Heavy jobs that run or wait", pool_load.clone());
        registry.register("store_bytes", "The size of all stored links", store_bytes.clone());
        Self { registry, requests, seconds, pool_load, store_bytes }
    }

    pub fn count(&self, pattern: &str, status: u16, took: Duration) {
        let area = pattern.split('/').nth(1).filter(|area| AREAS.contains(area)).unwrap_or("page");
        self.requests.get_or_create(&[("area", area.into()), ("status", status.to_string())]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn text(&self, pool_load: usize, store_bytes: u64) -> String {
        self.store_bytes.set(store_bytes as i64);
        self.pool_load.set(pool_load as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).ok();
        text
    }
}
