//! Heavy work, kept off the async threads and bounded.

use std::ops::ControlFlow;
use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use crate::api::ApiError;

const QUEUE_LENGTH: usize = 64;

#[derive(Clone)]
pub struct Pool {
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Pool {
    pub fn new() -> Self {
        // One core stays free for pages.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = (cores - 1).max(1);
        Self {
            admitted: Arc::new(Semaphore::new(workers + QUEUE_LENGTH)),
            running: Arc::new(Semaphore::new(workers)),
        }
    }

    /// Runs `work`, which should ask its argument now and then whether anyone still waits for it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> ControlFlow<()>) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = || ApiError::new(503, "the server is busy; try again in a moment");
        let _place = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        let (answer, answered) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let go_on = || {
                if answer.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let result = work(&go_on);
            answer.send(result).ok();
            drop(turn);
        });
        answered.await.map_err(|_| ApiError::new(500, "the work failed on the server"))
    }
}
