//! Long work on the main thread, in slices between which the page answers.

use std::time::Duration;

use futures_channel::oneshot;

use super::clock;
use super::timers;

const SLICE_MS: f64 = 20.0;

/// Goes on in a task of its own.
pub async fn pause() {
    sleep(Duration::ZERO).await;
}

/// The time runs from the call, whenever it is awaited.
pub fn sleep(time: Duration) -> impl Future<Output = ()> {
    let (wake, woken) = oneshot::channel();
    timers::after(time, move || _ = wake.send(()));
    async move { _ = woken.await }
}

/// For a loop that may be long.
pub struct Slices {
    start: f64,
}

impl Slices {
    pub fn begin() -> Self {
        Self { start: clock::elapsed() }
    }

    /// Pauses if this slice is used up.
    pub async fn go_on(&mut self) {
        if clock::elapsed() - self.start > SLICE_MS {
            pause().await;
            *self = Self::begin();
        }
    }
}

/// Stops at the first error.
pub async fn each<T, E>(
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut slices = Slices::begin();
    for item in items {
        slices.go_on().await;
        work(item)?;
    }
    Ok(())
}
