//! A line in the log and a count for each request, answered or not.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::Request;
use axum::http::{Method, Uri};

use super::Site;

/// What nginx logs for a client that left before its answer.
const ABANDONED: u16 = 499;
const MOST_LOGGED_BYTES: usize = 120;

/// Writes when it is dropped, since the future of an abandoned request is just dropped.
pub struct Entry {
    site: Arc<Site>,
    method: Method,
    uri: Uri,
    start: Instant,
    status: u16,
}

impl Entry {
    pub fn begin(site: Arc<Site>, request: &Request) -> Self {
        let (method, uri) = (request.method().clone(), request.uri().clone());
        Self { site, method, uri, start: Instant::now(), status: ABANDONED }
    }

    pub fn answered(mut self, status: u16) {
        self.status = status;
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let (path, took) = (self.uri.path(), self.start.elapsed());
        // The query is left out: it holds seeds and games.
        let shown = path.as_bytes()[..path.len().min(MOST_LOGGED_BYTES)].escape_ascii();
        tracing::info!("{} {shown} {} {took:.1?}", self.method, self.status);
        if let Some(metrics) = &self.site.metrics {
            metrics.count(path, self.status, took);
        }
    }
}
