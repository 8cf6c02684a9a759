//! The HTTP server.

mod api_layer;
mod api_routes;
mod assets;
mod connections;
mod dailies;
mod document;
mod install;
mod levels;
mod limits;
mod memory;
mod metrics;
mod openapi;
mod packs;
mod page_cache;
mod pages;
mod pictures;
mod policy;
mod pool;
mod request_context;
mod request_log;
mod settings;
mod site;
mod solve;
mod sprites;
mod store;

use std::sync::Arc;

use anyhow::Context;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

pub use memory::return_memory_sooner;
pub use request_context::{RequestContext, random_seed};
pub use settings::{Database, Settings};
use site::Site;
pub use store::{Moved, Store};

/// Serves until Ctrl-C or SIGTERM.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let addr = &settings.addr;
    let listener =
        TcpListener::bind(addr).await.with_context(|| format!("cannot listen on {addr}"))?;
    let store = Store::open_or_wait(&settings.database).await?;
    let site = Site::new(store.clone(), settings);
    tokio::spawn(site.clone().keep_forgetting_idle_clients());
    if !assets::has_wasm() {
        tracing::warn!(
            "this build has no wasm, so games play through forms; `cargo xtask serve` and every release build have the whole site"
        );
    }
    let stop = connections::stop_signal()?;
    println!("Unshuffle is at http://{}", listener.local_addr()?);
    // Without this, a reply in two writes waits 40 ms for the client's acknowledgement.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    connections::serve(listener, router(site), stop).await;
    store.close().await;
    Ok(())
}

fn router(site: Arc<Site>) -> Router {
    // Leptos renders on this executor. Only the first call sets it.
    any_spawner::Executor::init_tokio().ok();
    install::routes()
        .merge(api_routes::router())
        .route("/assets/{build}/{*name}", get(assets::serve))
        .route("/preview/{file}", get(pictures::preview))
        .route("/starters/{file}", get(pictures::starter))
        .route("/sprites/{file}", get(sprites::serve))
        .route("/pictures/klotski/{file}", get(pictures::traditional))
        .route("/pictures/daily/{day}/{file}", get(pictures::daily))
        .route("/pictures/levels/{game}/{file}", get(pictures::level))
        .route("/pictures/pack/{id}/{file}", get(pictures::pack_level))
        .route("/healthz", get(health))
        .route("/metrics", get(measurements))
        .fallback(pages::answer)
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(site.clone(), finish))
        .with_state(site)
}

async fn health(State(site): State<Arc<Site>>) -> (StatusCode, Json<Value>) {
    match site.store.trouble().await {
        None => (StatusCode::OK, Json(json!({"status": "ok"}))),
        Some(reason) => {
            (StatusCode::SERVICE_UNAVAILABLE, Json(json!({"status": "degraded", "reason": reason})))
        }
    }
}

async fn measurements(State(site): State<Arc<Site>>) -> Response {
    let Some(metrics) = &site.metrics else { return StatusCode::NOT_FOUND.into_response() };
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let text = metrics.text(site.pool.load(), site.store.size().await);
    ([(header::CONTENT_TYPE, media_type)], text).into_response()
}

/// What every answer gets: its headers, a line in the log and a count.
async fn finish(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let entry = request_log::Entry::begin(site, &request);
    let mut response = next.run(request).await;
    policy::add_headers(&mut response);
    entry.answered(response.status().as_u16());
    response
}

#[cfg(test)]
mod tests;
