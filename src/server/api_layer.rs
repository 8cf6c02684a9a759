//! Makes server functions behave as a JSON API: a limited body, no redirects, and errors as JSON
//! under their own status.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::LengthLimitError;
use leptos::prelude::{provide_context, use_context};
use leptos::server_fn::axum::server_fn_paths;
use leptos_axum::{ResponseOptions, ResponseParts, handle_server_fns_with_context};

use super::Site;
use super::connections::CLIENT_TIMEOUT;
use crate::model::error::ApiError;

pub const MAX_BODY: usize = 256 << 10;
/// For a pack, or a part of a record. Server functions take no more.
const MAX_LARGE_BODY: usize = 2 << 20;
/// How long a body that is a little too large is read before it is refused.
const DRAINING: Duration = Duration::from_secs(1);

impl ApiError {
    pub(super) fn wrong_method(allowed: &'static str) -> Self {
        Self { allow: Some(allowed), ..Self::new(405, format!("this address takes {allowed}")) }
    }

    /// Gives this error's status and headers to the page or the call that Leptos is answering.
    pub fn set_on_the_response(&self) {
        if let Some(response) = use_context::<ResponseOptions>() {
            response
                .overwrite(ResponseParts { status: Some(self.code()), headers: self.headers() });
        }
    }

    pub fn code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn headers(&self) -> HeaderMap {
        let retry = self.retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into()));
        let allow = self.allow.map(|methods| (header::ALLOW, HeaderValue::from_static(methods)));
        retry.into_iter().chain(allow).collect()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.code(), self.headers(), Json(&self)).into_response()
    }
}

/// What takes GET takes HEAD too.
pub fn expect_method(method: &Method, expected: &Method) -> Result<(), ApiError> {
    match (method, expected) {
        (&Method::GET | &Method::HEAD, &Method::GET) | (&Method::POST, &Method::POST) => Ok(()),
        (_, &Method::GET) => Err(ApiError::wrong_method("GET, HEAD")),
        _ => Err(ApiError::wrong_method("POST")),
    }
}

pub async fn read_body(body: Body, limit: usize) -> Result<Bytes, ApiError> {
    let too_large = || ApiError::new(413, format!("this request has at most {limit} bytes"));
    if body.size_hint().lower() > limit as u64 {
        // A client that is still writing when the connection closes would never see the answer.
        if body.size_hint().lower() <= 2 * limit as u64 {
            tokio::time::timeout(DRAINING, to_bytes(body, 2 * limit)).await.ok();
        }
        return Err(too_large());
    }
    let read = tokio::time::timeout(CLIENT_TIMEOUT, to_bytes(body, limit)).await;
    let read = read.map_err(|_| ApiError::new(408, "a request must arrive within 30 s"))?;
    read.map_err(|error| match error.into_inner() {
        cause if cause.is::<LengthLimitError>() => too_large(),
        cause => ApiError::new(400, format!("the request cannot be read: {cause}")),
    })
}

pub async fn call(State(site): State<Arc<Site>>, request: Request) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let known = server_fn_paths().find(|(path, _)| *path == parts.uri.path());
    let (_, method) = known.ok_or_else(|| ApiError::new(404, "the API has no such route"))?;
    expect_method(&parts.method, &method)?;
    parts.method = method;
    let limit = match parts.uri.path() {
        "/api/v1/share-pack" | "/api/record/exchange" => MAX_LARGE_BODY,
        _ => MAX_BODY,
    };
    let body = read_body(body, limit).await?;
    // With `Accept: text/html`, Leptos would redirect to the referring page.
    parts.headers.remove(header::ACCEPT);

    let request = Request::from_parts(parts, Body::from(body));
    let provide_site = move || provide_context(site.clone());
    Ok(handle_server_fns_with_context(provide_site, request).await.into_response())
}
