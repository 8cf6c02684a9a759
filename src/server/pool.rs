//! Heavy work, kept off the async threads and bounded.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::Settings;
use crate::model::error::ApiError;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct Pool {
    places: usize,
    admitted: Semaphore,
    running: Arc<Semaphore>,
    seconds: u32,
}

impl Pool {
    pub fn new(settings: &Settings) -> Self {
        // One core stays free for pages.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = settings.workers.map_or((cores - 1).max(1), usize::from);
        let places = workers + usize::from(settings.queue);
        Self {
            places,
            admitted: Semaphore::new(places),
            running: Semaphore::new(workers).into(),
            seconds: settings.work_seconds,
        }
    }

    /// The jobs that run or wait.
    pub fn load(&self) -> usize {
        self.places - self.admitted.available_permits()
    }

    /// Runs `work`, which should ask its argument now and then whether to go on. The answer is no
    /// once its client has left or its time is up.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> ControlFlow<()>) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = || ApiError::new(503, "the server is busy; try again in a moment");
        let _place = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = tokio::time::timeout(LONGEST_WAIT, self.running.clone().acquire_owned()).await;
        let turn = turn.ok().and_then(Result::ok).ok_or_else(busy)?;
        let (seconds, start, (answer, answered)) =
            (self.seconds, Instant::now(), oneshot::channel());
        tokio::task::spawn_blocking(move || {
            let is_late = || seconds > 0 && start.elapsed().as_secs() >= seconds.into();
            let go_on = || {
                if answer.is_closed() || is_late() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let limit = format!(
                "this needs more than the server's limit of {seconds} s of work; the Studio and the command line have no such limit"
            );
            let result = work(&go_on)
                .map_err(|error| if is_late() { ApiError::new(422, limit) } else { error });
            answer.send(result).ok();
            drop(turn);
        });
        answered.await.map_err(|_| ApiError::new(500, "the work failed on the server"))?
    }
}
