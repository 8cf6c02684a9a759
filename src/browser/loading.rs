//! What the page is still bringing back from the browser's database.

use std::cell::Cell;

use leptos::task::spawn_local;

thread_local! {
    static UNDER_WAY: Cell<usize> = const { Cell::new(0) };
}

/// Runs `load`. The page does not count as ready before it is done.
pub fn spawn(load: impl Future<Output = ()> + 'static) {
    UNDER_WAY.set(UNDER_WAY.get() + 1);
    spawn_local(async {
        load.await;
        UNDER_WAY.set(UNDER_WAY.get() - 1);
    });
}

#[cfg(feature = "hydrate")]
pub fn is_done() -> bool {
    UNDER_WAY.get() == 0
}
