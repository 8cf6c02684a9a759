//! `POST /api/v1/solve`. It is no server function, since the page solves in a worker of its own.

use axum::Json;
use axum::body::Body;
use axum::http::Method;
use unshuffle_calls::{SolveRequest, Solved};

use super::RequestContext;
use super::api_layer::{MAX_BODY, expect_method, read_body};
use crate::model::error::ApiError;

/// The least of the games' default budgets. Those bound a search's memory, as no clock does.
pub const MAX_BUDGET: u64 = 400_000;

pub async fn answer(
    context: RequestContext,
    method: Method,
    body: Body,
) -> Result<Json<Solved>, ApiError> {
    expect_method(&method, &Method::POST)?;
    let body = read_body(body, MAX_BODY).await?;
    let request: SolveRequest =
        unshuffle_calls::read(&String::from_utf8_lossy(&body)).map_err(refused)?;
    if request.options.budget.is_some_and(|budget| budget > MAX_BUDGET) {
        let advice = "without one, a search has its game's default";
        return Err(refused(format!("this server takes a budget of up to {MAX_BUDGET}; {advice}")));
    }
    // A wrong board is refused at once, without a place in the queue.
    let search = request.check().map_err(refused)?;
    context.work(move |go_on| search.run(&mut |_| go_on()).map_err(refused)).await.map(Json)
}

fn refused(reason: impl ToString) -> ApiError {
    ApiError::new(400, reason)
}
