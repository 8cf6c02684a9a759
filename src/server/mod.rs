//! The HTTP server.

mod api_layer;
mod api_routes;
mod assets;
mod connections;
mod crawlers;
mod dailies;
mod document;
mod guard;
mod head_tags;
mod health;
mod install;
mod language;
mod levels;
mod limits;
mod memory;
mod metrics;
mod openapi;
mod packs;
mod page_cache;
mod pages;
mod pictures;
mod player;
mod player_routes;
mod policy;
mod pool;
mod queue;
mod request_context;
mod request_log;
mod rooms;
mod routes;
mod settings;
mod site;
mod solve;
mod sprites;
mod store;

use anyhow::Context;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use memory::return_memory_sooner;
pub use player::Player;
pub use request_context::{RequestContext, random_seed, today};
pub use routes::patterns;
pub use settings::{Database, Settings};
use site::Site;
pub use store::{Moved, Store, export_file};

/// Serves until Ctrl-C or SIGTERM.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let addr = &settings.addr;
    let listener =
        TcpListener::bind(addr).await.with_context(|| format!("cannot listen on {addr}"))?;
    let store = Store::open_or_wait(&settings.database).await?;
    let site = Site::new(store.clone(), settings);
    tokio::spawn(site.clone().keep_forgetting_idle_clients());
    tokio::spawn(site.clone().keep_sweeping());
    tokio::spawn(site.watchers.clone().keep_looking(store.clone()));
    tokio::spawn(site.progress.clone().keep_writing(store.clone()));
    if !assets::has_wasm() {
        tracing::warn!(
            "this build has no wasm, so games play through forms; `cargo xtask serve` and every release build have the whole site"
        );
    }
    let (signal, watchers) = (connections::stop_signal()?, site.watchers.clone());
    let stop = async move {
        signal.await;
        watchers.end_all();
    };
    println!("Unshuffle is at http://{}", listener.local_addr()?);
    // Without this, a reply in two writes waits 40 ms for the client's acknowledgement.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let router = routes::router(site, routes::all());
    connections::serve(listener, router, connections::CLIENT_TIMEOUT, stop).await;
    store.close().await;
    Ok(())
}

#[cfg(test)]
mod tests;
