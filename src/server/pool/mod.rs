//! Heavy work, kept off the async threads, bounded, and shared fairly among clients.

mod schedule;

use std::cell::Cell;
use std::collections::HashMap;
use std::net::IpAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::Settings;
use crate::model::error::ApiError;
use schedule::{JobId, Lane, Schedule};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Work asks this now and then whether to go on.
pub type GoOn<'a> = &'a dyn Fn() -> ControlFlow<()>;

pub struct Pool {
    state: Arc<Mutex<State>>,
    seconds: u32,
}

struct State {
    schedule: Schedule,
    /// Tells each waiting job of its turn. Dropping one turns its job away.
    calls: HashMap<JobId, oneshot::Sender<Lane>>,
}

/// A job's entry in the schedule, which lasts until both its request and its thread have ended.
struct Ticket {
    state: Arc<Mutex<State>>,
    id: JobId,
}

/// Frees a job's place when its request ends, even if its thread has yet to notice.
struct Awaiting(Arc<Ticket>);

impl State {
    fn dispatch(&mut self) {
        let now = Instant::now();
        while let Some((id, lane)) = self.schedule.start_next(now) {
            self.calls.remove(&id).map(|call| call.send(lane));
        }
        while let Some(id) = self.schedule.surplus() {
            self.schedule.remove(id, now);
            self.calls.remove(&id);
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        state.schedule.remove(self.id, Instant::now());
        state.calls.remove(&self.id);
        state.dispatch();
    }
}

impl Drop for Awaiting {
    fn drop(&mut self) {
        self.0.state.lock().schedule.abandon(self.0.id);
    }
}

impl Pool {
    pub fn new(settings: &Settings) -> Self {
        // One core stays free for pages, and for the quick lane.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = settings.workers.map_or((cores - 1).max(1), usize::from);
        let schedule = Schedule::new(workers, settings.queue.into());
        let state = Mutex::new(State { schedule, calls: HashMap::new() }).into();
        Self { state, seconds: settings.work_seconds }
    }

    /// The jobs that run or wait.
    pub fn load(&self) -> usize {
        self.state.lock().schedule.load()
    }

    pub fn forget_idle_clients(&self) {
        self.state.lock().schedule.forget_idle_clients(Instant::now());
    }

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
        let (call, called) = oneshot::channel();
        let id = {
            let mut state = self.state.lock();
            let id = state.schedule.add(client, is_slow);
            state.calls.insert(id, call);
            state.dispatch();
            id
        };
        let awaiting = Awaiting(Ticket { state: self.state.clone(), id }.into());
        match tokio::time::timeout(LONGEST_WAIT, called).await {
            Ok(Ok(lane)) => Ok((awaiting, lane)),
            _ => Err(ApiError::new(503, "the server is busy; try again in a moment")),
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
        if lane == Lane::Quick
            && ticket.state.lock().schedule.has_overstayed(ticket.id, Instant::now())
        {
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
