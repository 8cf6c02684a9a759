//! The routes that are for programs. Pages of any origin may call them, since no answer depends on
//! a cookie or a login.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Method, header};
use axum::routing::{MethodRouter, any, get};
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

use super::{Site, api_layer, levels, openapi, packs, solve};

/// The longest that Chromium keeps the answer to a preflight.
const PREFLIGHT_KEPT: Duration = Duration::from_secs(2 * 60 * 60);

pub fn router() -> Router<Arc<Site>> {
    let schema = ([(header::CONTENT_TYPE, "application/schema+json")], unshuffle_engine::SCHEMA);
    let mut router = Router::new();
    for (path, handler) in plain_handlers() {
        router = router.route(path, handler);
    }
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHT_KEPT);
    router
        .route("/api/v1/{*function}", any(api_layer::call))
        .route("/openapi.json", get(openapi::serve))
        .route("/schema.json", get(schema))
        .route_layer(cors)
}

/// The calls that are not server functions.
pub fn plain_handlers() -> [(&'static str, MethodRouter<Arc<Site>>); 3] {
    [
        ("/api/v1/pack", any(packs::download)),
        ("/api/v1/levels", any(levels::download)),
        ("/api/v1/solve", any(solve::answer)),
    ]
}
