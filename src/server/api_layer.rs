//! Makes server functions behave as a JSON API: a limited body, no redirects, and an error's own
//! status in place of 500.

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use leptos::prelude::{provide_context, use_context};
use leptos::server_fn::axum::server_fn_paths;

use super::site::Site;
use crate::api::ApiError;

const MAX_BODY: usize = 256 * 1024;

/// What a server function knows of the request that it answers.
#[derive(Clone)]
pub struct Call {
    pub site: Site,
    pub origin: String,
}

impl Call {
    pub fn current() -> Result<Self, ApiError> {
        use_context().ok_or_else(|| ApiError::new(500, "the request was abandoned"))
    }
}

impl ApiError {
    pub(super) fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = (self.status == 503).then_some([(header::RETRY_AFTER, "2")]);
        (self.status_code(), retry, Json(self)).into_response()
    }
}

pub async fn call(State(site): State<Site>, request: Request) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let known = server_fn_paths().find(|(path, _)| *path == parts.uri.path());
    let (_, method) = known.ok_or_else(|| ApiError::new(404, "the API has no such route"))?;
    if method != parts.method {
        return Err(ApiError::new(405, format!("this route takes {method}")));
    }
    let too_large = |_| ApiError::new(413, format!("a request has at most {MAX_BODY} bytes"));
    let body = to_bytes(body, MAX_BODY).await.map_err(too_large)?;
    // With `Accept: text/html`, Leptos would redirect to the referring page.
    parts.headers.remove(header::ACCEPT);

    let call = Call { origin: site.origin(&parts.headers), site };
    let request = Request::from_parts(parts, Body::from(body));
    let provide = move || provide_context(call.clone());
    let response =
        leptos_axum::handle_server_fns_with_context(provide, request).await.into_response();
    if response.status().is_success() {
        return Ok(response);
    }
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    Err(serde_json::from_slice(&body).unwrap_or_else(|_| ApiError::new(500, "the call failed")))
}
