//! Long work on the main thread, in slices between which the page answers.

use std::time::Duration;

use futures_channel::oneshot;
use leptos::prelude::set_timeout;

use super::clock;

const SLICE_MS: f64 = 20.0;

/// Goes on in a task of its own.
pub async fn pause() {
    let (wake, woken) = oneshot::channel();
    set_timeout(move || _ = wake.send(()), Duration::ZERO);
    woken.await.ok();
}

/// Stops at the first error.
pub async fn each<T, E>(
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut start = clock::elapsed();
    for item in items {
        if clock::elapsed() - start > SLICE_MS {
            pause().await;
            start = clock::elapsed();
        }
        work(item)?;
    }
    Ok(())
}
