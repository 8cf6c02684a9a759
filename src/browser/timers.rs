//! Timers that run until they are cleared. Those of Leptos end with the component that set them, but
//! a button that has gone may still have to move the focus, or to save.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::Poll;
use std::time::Duration;

use futures_channel::oneshot;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(run: JsValue, millis: u32) -> f64;
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(run: JsValue, millis: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(id: f64);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(run: JsValue);
}

#[derive(Clone, Copy)]
pub enum Timer {
    Once(f64),
    Repeating(f64),
}

impl Timer {
    pub fn clear(self) {
        match self {
            Self::Once(id) => clear_timeout(id),
            Self::Repeating(id) => clear_interval(id),
        }
    }
}

/// The box keeps the glue from being compiled once for each caller.
fn once(run: Box<dyn FnOnce()>) -> JsValue {
    Closure::once_into_js(run)
}

pub fn after(wait: Duration, run: impl FnOnce() + 'static) -> Timer {
    Timer::Once(set_timeout(once(Box::new(run)), wait.as_millis() as u32))
}

pub fn every(period: Duration, run: impl Fn() + 'static) -> Timer {
    let run = Closure::<dyn Fn()>::wrap(Box::new(run)).into_js_value();
    Timer::Repeating(set_interval(run, period.as_millis() as u32))
}

pub fn before_paint(run: impl FnOnce() + 'static) {
    request_animation_frame(once(Box::new(run)));
}

/// What `work` gives, unless it takes longer than `limit`.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    let (ring, mut alarm) = oneshot::channel();
    after(limit, move || _ = ring.send(()));
    let mut work = pin!(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(result) => Poll::Ready(Some(result)),
        Poll::Pending => Pin::new(&mut alarm).poll(context).map(|_| None),
    })
    .await
}
