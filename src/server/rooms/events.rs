//! A room as a stream of server-sent events. Each holds the whole room, so a missed one costs nothing.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::RawQuery;
use axum::http::HeaderMap;
use axum::response::sse::Event;
use axum::response::{IntoResponse, Response, Sse};
use futures_util::stream;
use tokio::time::{Instant, sleep_until, timeout};

use super::Membership;
use crate::model::error::ApiError;
use crate::model::route::Fields;
use crate::server::{Player, RequestContext};

/// Changes that come closer together share an event.
const LEAST_GAP: Duration = Duration::from_millis(50);
/// The room is sent again after this long, so that both ends notice a dead connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

pub async fn stream(
    context: RequestContext,
    headers: HeaderMap,
    RawQuery(query): RawQuery,
) -> Result<Response, ApiError> {
    let id = Fields::parse(query.as_deref()).get("id").unwrap_or_default().to_owned();
    let caller = Player::of(context.clone(), &headers, <_>::default());
    let Membership { room, player, .. } = caller.membership(&id).await?;
    let mut watcher = context.site.watchers.watch(&id, room, context.client)?;
    watcher.snapshots.mark_changed();
    let events =
        stream::unfold((watcher, player, Instant::now()), async |(mut watcher, player, due)| {
            timeout(LONGEST_SILENCE, watcher.snapshots.changed()).await.unwrap_or(Ok(())).ok()?;
            if Instant::now() < due {
                sleep_until(due).await;
            }
            let snapshot = watcher.snapshots.borrow_and_update().clone();
            // It ends for someone who is no member any more.
            snapshot.room.member(&player).ok()?;
            let event = Ok::<_, Infallible>(Event::default().data(&snapshot.json));
            Some((event, (watcher, player, Instant::now() + LEAST_GAP)))
        });
    // Without this, nginx would hold events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
}
