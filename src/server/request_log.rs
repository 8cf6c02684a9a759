//! A line in the log and a count for each request, answered or not. It names the route's pattern
//! and nothing of the address itself, since an id or a code opens what it names.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::Method;

use super::Site;
use crate::model::route::Route;

/// What nginx logs for a client that left before its answer.
const ABANDONED: u16 = 499;

/// Writes when it is dropped, since the future of an abandoned request is just dropped.
pub struct Entry {
    site: Arc<Site>,
    method: Method,
    pattern: String,
    start: Instant,
    status: u16,
}

impl Entry {
    pub fn begin(site: Arc<Site>, request: &Request) -> Self {
        let of_route = request.extensions().get().map(MatchedPath::as_str);
        let pattern = of_route.or_else(|| Route::pattern_of(request.uri().path()));
        let pattern = pattern.unwrap_or("/{*unknown}").into();
        let method = request.method().clone();
        Self { site, method, pattern, start: Instant::now(), status: ABANDONED }
    }

    pub fn answered(mut self, status: u16) {
        self.status = status;
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let took = self.start.elapsed();
        tracing::info!("{} {} {} {took:.1?}", self.method, self.pattern, self.status);
        if let Some(metrics) = &self.site.metrics {
            metrics.count(&self.pattern, self.status, took);
        }
    }
}
