//! Keeps the work of every request off the async threads, and shares it fairly among clients.
//!
//! The async threads only move bytes. Each time that a handler's future can go on, it waits for its
//! client's turn and is then polled on a thread that may block. So a handler may simply compute: it
//! delays nobody else, and its client is charged for the time. While it awaits something, it holds
//! no thread. A body that is streamed or compressed is read in the same way.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::stream::{self, StreamExt};
use tokio::sync::Notify;
use tokio::task::{JoinError, JoinSet};

use super::Site;
use super::queue::Queue;

/// The compressor gives 4 KB at a time, which is too little for a turn of its own.
const CHUNKS_A_TURN: usize = 16;

/// The middleware round all routes.
pub async fn in_turns(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let client = site.client(request.extensions(), request.headers());
    let turns = Turns { queue: site.handlers.clone(), client };
    let response = turns.run(next.run(request)).await;
    // Events are copies of one text, and thousands of streams would crowd the queue.
    let media_type = response.headers().get(CONTENT_TYPE);
    if media_type.is_some_and(|it| it == "text/event-stream") {
        return response;
    }
    response.map(|body| turns.read(body))
}

/// Lets a handler wait for a place in another queue. Polled in its client's turns, `task` would keep
/// that place idle while it waits for a turn, so it runs by itself. It ends if the handler is dropped.
pub async fn between_turns<T: Send + 'static>(task: impl Future<Output = T> + Send + 'static) -> T {
    let mut tasks = JoinSet::new();
    tasks.spawn(task);
    joined(tasks.join_next().await.expect("it holds one task")).await
}

/// Runs `work` on a thread that may block.
pub async fn off_the_async_threads<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    joined(tokio::task::spawn_blocking(work).await).await
}

/// Hands a task's panic on to its caller.
async fn joined<T>(result: Result<T, JoinError>) -> T {
    match result.map_err(JoinError::try_into_panic) {
        Ok(output) => output,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and drops the caller next.
        Err(Err(_)) => std::future::pending().await,
    }
}

struct Turns {
    queue: Queue,
    client: IpAddr,
}

#[derive(Default)]
struct Wakeup(Notify);

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

impl Turns {
    async fn run<T: Send + 'static>(&self, future: impl Future<Output = T> + Send + 'static) -> T {
        let mut future = Box::pin(future);
        let wakeup = Arc::new(Wakeup::default());
        loop {
            let turn = self.queue.turn(self.client).await;
            let waker = Waker::from(wakeup.clone());
            let polled = off_the_async_threads(move || {
                let poll = future.as_mut().poll(&mut Context::from_waker(&waker));
                drop(turn);
                (poll, future)
            });
            future = match polled.await {
                (Poll::Ready(output), _) => return output,
                (Poll::Pending, future) => future,
            };
            wakeup.0.notified().await;
        }
    }

    /// A body whose size is known has been made already.
    fn read(self, body: Body) -> Body {
        if body.size_hint().exact().is_some() {
            return body;
        }
        let batches = body.into_data_stream().ready_chunks(CHUNKS_A_TURN);
        let batches = stream::unfold((self, batches), async |(turns, batches)| {
            let (batch, rest) = turns.run(batches.into_future()).await;
            Some((stream::iter(batch?), (turns, rest)))
        });
        Body::from_stream(batches.flatten())
    }
}
