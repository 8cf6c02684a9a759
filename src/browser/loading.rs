//! What the page is still bringing back from the browser's database.

use std::cell::Cell;

thread_local! {
    static UNDER_WAY: Cell<usize> = const { Cell::new(0) };
}

struct Load;

impl Drop for Load {
    fn drop(&mut self) {
        UNDER_WAY.set(UNDER_WAY.get() - 1);
    }
}

/// The same future, but the page does not count as ready while it is under way.
pub fn before_ready<T>(future: impl Future<Output = T>) -> impl Future<Output = T> {
    UNDER_WAY.set(UNDER_WAY.get() + 1);
    let load = Load;
    async move {
        let _load = load;
        future.await
    }
}

#[cfg(feature = "hydrate")]
pub fn is_done() -> bool {
    UNDER_WAY.get() == 0
}
