//! A stored pack as pack JSON. That can be tens of times the size of its codes, so it is streamed.

use axum::body::Body;
use axum::extract::RawQuery;
use axum::http::{Method, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream::{self, StreamExt};
use serde_json::{Value, json};

use super::RequestContext;
use super::api_layer::expect_method;
use crate::model::error::ApiError;
use crate::model::pack_text;
use crate::model::route::{Fields, Source, StoredPack, open_verified};

pub async fn download(
    context: RequestContext,
    method: Method,
    RawQuery(query): RawQuery,
) -> Result<Response, ApiError> {
    expect_method(&method, &Method::GET)?;
    let fields = Fields::parse(query.as_deref());
    let id = fields.get("id").ok_or(ApiError::new(400, "the request has no id"))?;
    let StoredPack { name, codes, .. } = context.pack(id).await?;
    Ok(streamed(&name, codes, |_, _| ()))
}

/// `complete` adds to the report of the puzzle at an index what a code does not hold.
pub fn streamed(
    name: &str,
    codes: Vec<String>,
    complete: impl Fn(usize, &mut Value) + Copy + Send + 'static,
) -> Response {
    let puzzles = stream::iter(codes).enumerate().then(move |(index, code)| async move {
        // Ends the turn, which a compressor that asks for more and more would not.
        tokio::task::yield_now().await;
        let mut json = json!(open_verified(&code)?);
        complete(index, &mut json["report"]);
        Ok::<_, ApiError>(pack_text::before(index).to_owned() + &json.to_string())
    });
    let [beginning, end] =
        [pack_text::beginning(name), pack_text::END.into()].map(|text| stream::iter([Ok(text)]));
    let body = Body::from_stream(beginning.chain(puzzles).chain(end));
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
