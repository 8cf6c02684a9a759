//! The guard round routes that know nothing of it. These tests have one async thread, so any work
//! that ran there would stop them.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::routing::{self, MethodRouter};
use parking_lot::RwLock;

use super::*;

const FLOOD: usize = 64;
/// Far more than any of this takes; it only turns a test that hangs into one that fails.
const HANG: Duration = Duration::from_secs(60);

/// Work that keeps its thread until the test lets go of `gate`.
#[derive(Default)]
struct Stall {
    gate: RwLock<()>,
    begun: AtomicUsize,
}

impl Stall {
    fn work(&self) -> &'static str {
        self.begun.fetch_add(1, Ordering::Relaxed);
        if self.gate.try_read_for(HANG).is_some() { "done" } else { "it stalled the test" }
    }
}

async fn text_for(router: Router, client: u8, path: String) -> String {
    let request =
        Request::get(path).extension(ConnectInfo(SocketAddr::from(([192, 0, 2, client], 1))));
    let response = router.oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
    String::from_utf8_lossy(&to_bytes(response.into_body(), usize::MAX).await.unwrap()).into()
}

#[expect(clippy::await_holding_lock, reason = "the lock is what holds the flood's work")]
async fn another_client_is_served_during_a_flood_of(
    handler: impl FnOnce(Arc<Stall>) -> MethodRouter<Site>,
) {
    let folder = tempfile::tempdir().unwrap();
    let site = site_on(&format!("sqlite://{}/links.db", folder.path().display()), "").await;
    let code = tiles::opening().code();
    let id = site.store.put(store::Kind::Puzzle, &code).await.unwrap();
    let stall = Arc::new(Stall::default());
    let mut routes = routes::all();
    routes.push(("/new".into(), handler(stall.clone())));
    let router = routes::router(site, routes);

    let closed = stall.gate.write();
    let flood = [(); FLOOD].map(|()| tokio::spawn(text_for(router.clone(), 1, "/new".into())));
    while stall.begun.load(Ordering::Relaxed) == 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    for (path, expected) in [
        (format!("/p/{id}"), &*code),
        ("/levels/clear/3".into(), "Level 3"),
        ("/daily/2026-12-25/clear".into(), "Daily"),
    ] {
        assert!(text_for(router.clone(), 2, path).await.contains(expected), "{expected}");
    }
    drop(closed);
    for request in flood {
        assert_eq!(request.await.unwrap(), "done");
    }
}

#[tokio::test]
async fn a_handler_that_computes_stalls_no_other_client() {
    another_client_is_served_during_a_flood_of(|stall| routing::get(async move || stall.work()))
        .await;
}

#[tokio::test]
async fn a_body_that_computes_stalls_no_other_client() {
    let body = |stall: Arc<Stall>| {
        Body::from_stream(futures_util::stream::once(async move { anyhow::Ok(stall.work()) }))
    };
    another_client_is_served_during_a_flood_of(|stall| routing::get(async move || body(stall)))
        .await;
}

#[tokio::test]
async fn slow_calls_of_the_store_stall_no_other_client() {
    another_client_is_served_during_a_flood_of(|stall| {
        routing::get(async move |context: RequestContext| {
            context.with_store(async move |_| stall.work()).await.unwrap_or("done")
        })
    })
    .await;
}
