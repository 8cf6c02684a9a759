//! Every route of the server, and the layers that all of them pass through.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

use super::{
    Site, api_routes, assets, crawlers, guard, health, install, language, pages, pictures,
    player_routes, policy, request_log, sprites,
};
use crate::model::route::Route;

/// Patterns with their handlers. Unlike a `Router`, they can be listed.
pub type Routes = Vec<(String, MethodRouter<Arc<Site>>)>;

/// All but the pages, which [`Route`] tells apart.
pub fn all() -> Routes {
    let own = [
        ("/assets/{build}/{*name}", get(assets::serve)),
        ("/preview/{file}", get(pictures::preview)),
        (&format!("{}/starters/{{file}}", assets::FOLDER), get(sprites::serve)),
        (&format!("{}/sprites/{{file}}", assets::FOLDER), get(sprites::serve)),
        ("/language", post(language::choose)),
        ("/robots.txt", get(crawlers::robots)),
        ("/sitemap.xml", get(crawlers::sitemap)),
        ("/pictures/klotski/{file}", get(pictures::traditional)),
        ("/pictures/daily/{day}/{file}", get(pictures::daily)),
        ("/pictures/levels/{game}/{file}", get(pictures::level)),
        ("/pictures/pack/{id}/{file}", get(pictures::pack_level)),
        ("/healthz", get(health::check)),
        ("/metrics", get(health::measurements)),
    ];
    let own = own.into_iter().map(|(pattern, handler)| (pattern.into(), handler));
    own.chain(install::routes())
        .chain(api_routes::routes())
        .chain(player_routes::routes())
        .collect()
}

/// The pattern of every page and route, as the log names them.
pub fn patterns() -> Vec<String> {
    let of_routes = all().into_iter().map(|(pattern, _)| pattern);
    Route::patterns().map(String::from).chain(of_routes).collect()
}

pub fn router(site: Arc<Site>, routes: Routes) -> Router {
    // Leptos renders on this executor. Only the first call sets it.
    any_spawner::Executor::init_tokio().ok();
    let mut router = Router::new();
    for (pattern, handler) in routes {
        router = router.route(&pattern, handler);
    }
    router
        .fallback(pages::answer)
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(site.clone(), guard::in_turns))
        .layer(middleware::from_fn_with_state(site.clone(), finish))
        .with_state(site)
}

/// What every answer gets: its headers, a line in the log and a count.
async fn finish(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let entry = request_log::Entry::begin(site, &request);
    let may_be_framed = Route::is_embedded(request.uri().path());
    let mut response = next.run(request).await;
    policy::add_headers(&mut response, may_be_framed);
    entry.answered(response.status().as_u16());
    response
}
