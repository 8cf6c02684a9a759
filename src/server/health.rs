//! What a host's monitoring asks for.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::store::cause;
use super::{RequestContext, Site};

pub async fn check(context: RequestContext) -> (StatusCode, Json<Value>) {
    let trouble = context.with_store(async |store| store.trouble().await).await;
    match trouble.unwrap_or_else(|error| Some(cause(&error))) {
        None => (StatusCode::OK, Json(json!({"status": "ok"}))),
        Some(reason) => {
            (StatusCode::SERVICE_UNAVAILABLE, Json(json!({"status": "degraded", "reason": reason})))
        }
    }
}

pub async fn measurements(State(site): State<Arc<Site>>) -> Response {
    let Some(metrics) = &site.metrics else { return StatusCode::NOT_FOUND.into_response() };
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let text = metrics.text(site.pool.queue.load(), site.store.size_of_links.bytes().await);
    ([(header::CONTENT_TYPE, media_type)], text).into_response()
}
