//! The HTTP server.

mod api_layer;
mod assets;
mod document;
mod pages;
mod pool;
mod query;
mod site;
mod starters;
mod store;

use std::time::{Duration, Instant};

use anyhow::Context;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;

pub use api_layer::Call;
use site::Site;
pub use site::{random_seed, verdict_on};

/// How long requests under way may take to finish at shutdown.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub struct Settings {
    /// Where to listen; port 0 takes any free one
    #[arg(
        long,
        value_name = "HOST:PORT",
        env = "UNSHUFFLE_ADDR",
        default_value = "127.0.0.1:3000"
    )]
    addr: String,
    /// Where short links are kept; a SQLite file is made if it is missing
    #[arg(long, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://unshuffle.db")]
    database: String,
    /// The site's address in links, if it is not the one that requests name
    #[arg(long, value_name = "URL", env = "UNSHUFFLE_PUBLIC_URL")]
    public_url: Option<String>,
}

/// Serves until Ctrl-C or SIGTERM.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let Settings { addr, database, public_url } = settings;
    let listener =
        TcpListener::bind(&addr).await.with_context(|| format!("cannot listen on {addr}"))?;
    let store = store::Store::open(&database).await.context("cannot open the database")?;
    let site = Site::new(store.clone(), public_url);
    if !assets::has_wasm() {
        tracing::warn!(
            "this build has no wasm, so games play through forms; `cargo xtask build` adds it"
        );
    }
    let stop = stop_signal()?;
    println!("Unshuffle is at http://{}", listener.local_addr()?);
    // Without this, a reply in two writes waits 40 ms for the client's acknowledgement.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let (tell_stopping, stopping) = tokio::sync::oneshot::channel();
    let server = axum::serve(listener, router(site)).with_graceful_shutdown(async {
        stop.await;
        tracing::info!("shutting down");
        tell_stopping.send(()).ok();
    });
    tokio::select! {
        result = server => result?,
        () = async { stopping.await.ok(); tokio::time::sleep(GRACE).await } => {}
    }
    store.close().await;
    Ok(())
}

fn router(site: Site) -> Router {
    pages::routes()
        .route("/api/v1/{*function}", any(api_layer::call))
        .route("/assets/{build}/{*name}", get(assets::serve))
        .route("/healthz", get(health))
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn(log))
        .with_state(site)
}

async fn health(State(site): State<Site>) -> (StatusCode, Json<Value>) {
    if site.store.is_reachable().await {
        (StatusCode::OK, Json(json!({"status": "ok"})))
    } else {
        let reason = "the database does not answer";
        (StatusCode::SERVICE_UNAVAILABLE, Json(json!({"status": "degraded", "reason": reason})))
    }
}

async fn log(request: Request, next: Next) -> Response {
    let (method, uri, start) = (request.method().clone(), request.uri().clone(), Instant::now());
    let response = next.run(request).await;
    tracing::info!(
        "{method} {:.120} {} {:.1?}",
        uri.path(),
        response.status().as_u16(),
        start.elapsed()
    );
    response
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

#[cfg(test)]
mod tests;
