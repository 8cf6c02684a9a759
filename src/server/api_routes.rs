//! The routes that are for programs. Pages of any origin may call them, since no answer depends on
//! a cookie or a login.

use std::time::Duration;

use axum::http::{Method, header};
use axum::routing::{any, get};
use leptos::server_fn::axum::server_fn_paths;
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

use super::routes::Routes;
use super::{api_layer, levels, openapi, packs, solve};

pub const PREFIX: &str = "/api/v1/";
/// The longest that Chromium keeps the answer to a preflight.
const PREFLIGHT_KEPT: Duration = Duration::from_secs(2 * 60 * 60);

pub fn routes() -> Routes {
    let schema = ([(header::CONTENT_TYPE, "application/schema+json")], unshuffle_engine::SCHEMA);
    let functions = server_fn_paths().filter(|(path, _)| path.starts_with(PREFIX));
    let functions = functions.map(|(path, _)| (path, any(api_layer::call)));
    let others = [
        ("/api/v1/pack", any(packs::download)),
        ("/api/v1/levels", any(levels::download)),
        ("/api/v1/solve", any(solve::answer)),
        // It answers that there is no such function.
        ("/api/v1/{*unknown}", any(api_layer::call)),
        ("/openapi.json", get(openapi::serve)),
        ("/schema.json", get(schema)),
    ];
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHT_KEPT);
    let all = functions.chain(others);
    all.map(|(pattern, handler)| (pattern.into(), handler.layer(cors.clone()))).collect()
}
