//! The routes that know the player by the cookie. Unlike `/api/v1`, they are closed to other origins.

use std::sync::Arc;

use axum::extract::{RawQuery, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use axum::routing::{any, get};
use leptos::server_fn::axum::server_fn_paths;

use super::routes::Routes;
use super::{RequestContext, Site, api_layer, api_routes, rooms};
use crate::model::error::ApiError;

pub fn routes() -> Routes {
    let paths = server_fn_paths().filter(|(path, _)| !path.starts_with(api_routes::PREFIX));
    paths
        .map(|(path, _)| (path.into(), any(call)))
        .chain([("/api/room/events".into(), get(events))])
        .collect()
}

async fn call(State(site): State<Arc<Site>>, request: Request) -> Result<Response, ApiError> {
    expect_this_site(request.headers(), &site)?;
    api_layer::call(State(site), request).await.map(kept_by_no_cache)
}

async fn events(
    context: RequestContext,
    headers: HeaderMap,
    query: RawQuery,
) -> Result<Response, ApiError> {
    expect_this_site(&headers, &context.site)?;
    rooms::stream(context, headers, query).await.map(kept_by_no_cache)
}

fn kept_by_no_cache(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

fn expect_this_site(headers: &HeaderMap, site: &Site) -> Result<(), ApiError> {
    match is_from_this_site(headers, site.settings.public_url.as_deref()) {
        true => Ok(()),
        false => Err(ApiError::new(403, "only this site's own pages may call this")),
    }
}

/// Browsers send `Sec-Fetch-Site` over https, and `Origin` with every POST. A request with neither is
/// from no page, so it carries no cookie but its sender's own.
fn is_from_this_site(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    let text = |name| Some(headers.get(name)?.to_str().unwrap_or_default());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(from), _) => from == "same-origin",
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_, host)| host);
            Some(origin) == public_url || host.is_some() && host == text("host")
        }
        (None, None) => true,
    }
}
