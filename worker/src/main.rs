//! The worker's wasm module, which `public/worker-start.js` loads.

use std::cell::Cell;

use unshuffle_worker::{Reply, work};
use wasm_bindgen::prelude::*;

/// Progress more often than this would only keep the page busy.
const NEWS_INTERVAL_MS: f64 = 80.0;

/// Does the job in `request`, and calls `post` with each reply as JSON.
#[wasm_bindgen]
pub fn run(request: &str, post: &js_sys::Function) {
    let last_news = Cell::new(js_sys::Date::now());
    let reply = |reply: Reply| {
        if matches!(reply, Reply::Progress(_)) {
            let now = js_sys::Date::now();
            if now - last_news.get() < NEWS_INTERVAL_MS {
                return;
            }
            last_news.set(now);
        }
        let text = serde_json::to_string(&reply).expect("replies are plain data");
        post.call1(&JsValue::NULL, &text.into()).unwrap_throw();
    };
    match serde_json::from_str(request) {
        Ok(job) => work(job, &reply),
        Err(error) => reply(Reply::Failed(error.to_string())),
    }
}

fn main() {}
