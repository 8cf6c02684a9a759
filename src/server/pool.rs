//! Searches and other work that may take seconds. It is bounded in time and in how much may wait,
//! and has threads of its own, so that it keeps no page waiting.

use std::cell::Cell;
use std::net::IpAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use unshuffle_words::reason;

use super::queue::{Lane, Queue, Ticket};
use crate::model::error::ApiError;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Work asks this now and then whether to go on.
pub type GoOn<'a> = &'a dyn Fn() -> ControlFlow<()>;

#[derive(Clone)]
pub struct Pool {
    pub queue: Queue,
    /// How long a job may run; 0 for no limit.
    pub seconds: u32,
}

/// A ticket lasts until both its request and its thread have ended. This frees the job's place when
/// the request ends, even if the thread has yet to notice.
struct Awaiting(Arc<Ticket>);

impl Drop for Awaiting {
    fn drop(&mut self) {
        self.0.abandon();
    }
}

impl Pool {
    /// Runs `work`, which should ask its argument now and then whether to go on, and fail if not.
    /// The answer is no once its client has left or its time is up. It may be begun a second time.
    pub async fn run<T: Send + 'static>(
        &self,
        client: IpAddr,
        work: impl Fn(GoOn) -> Result<T, ApiError> + Send + Sync + 'static,
    ) -> Result<T, ApiError> {
        let work = Arc::new(work);
        let mut is_slow = false;
        loop {
            let (awaiting, lane) = self.wait_for_a_turn(client, is_slow).await?;
            let (ticket, work, seconds) = (awaiting.0.clone(), work.clone(), self.seconds);
            let (answer, answered) = oneshot::channel();
            tokio::task::spawn_blocking(move || {
                let result = attempt(&*work, (&ticket, lane), seconds, &|| answer.is_closed());
                drop(ticket);
                answer.send(result).ok();
            });
            match answered.await.map_err(|_| ApiError::new(500, "the work failed on the server"))? {
                Some(result) => return result,
                None => is_slow = true,
            }
        }
    }

    async fn wait_for_a_turn(
        &self,
        client: IpAddr,
        is_slow: bool,
    ) -> Result<(Awaiting, Lane), ApiError> {
        let (ticket, called) = self.queue.join(client, is_slow);
        match tokio::time::timeout(LONGEST_WAIT, called).await {
            Ok(Ok(lane)) => Ok((Awaiting(ticket.into()), lane)),
            Err(_) if self.queue.is_running_for(client) => Err(ApiError::new(
                429,
                reason!(
                    "this client has more work waiting than the server can do; ask for less at once"
                ),
            )),
            _ => Err(ApiError::new(503, reason!("the server is busy; try again in a moment"))),
        }
    }
}

/// None if the work had to leave the quick lane.
fn attempt<T>(
    work: &dyn Fn(GoOn) -> Result<T, ApiError>,
    (ticket, lane): (&Ticket, Lane),
    seconds: u32,
    has_client_left: &dyn Fn() -> bool,
) -> Option<Result<T, ApiError>> {
    let start = Instant::now();
    let is_late = || seconds > 0 && start.elapsed().as_secs() >= seconds.into();
    let was_ousted = Cell::new(false);
    let result = work(&|| {
        if lane == Lane::Quick && ticket.has_overstayed() {
            was_ousted.set(true);
        }
        match has_client_left() || is_late() || was_ousted.get() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    match result {
        Err(_) if is_late() => Some(Err(ApiError::new(
            422,
            format!(
                "this needs more than the server's limit of {seconds} s of work; the Studio and the command line have no such limit"
            ),
        ))),
        Err(_) if was_ousted.get() => None,
        result => Some(result),
    }
}
