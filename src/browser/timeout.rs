//! A limit on waiting.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::Poll;
use std::time::Duration;

use futures_channel::oneshot;
use leptos::prelude::set_timeout;

/// What `work` gives, unless it takes longer than `limit`.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    let (ring, mut alarm) = oneshot::channel();
    set_timeout(move || _ = ring.send(()), limit);
    let mut work = pin!(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(result) => Poll::Ready(Some(result)),
        Poll::Pending => Pin::new(&mut alarm).poll(context).map(|_| None),
    })
    .await
}
