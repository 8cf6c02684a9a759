//! The worker's wasm module. `public/worker-start.js` calls it for each message of the page.

use std::cell::Cell;

use js_sys::{Date, Function};
use unshuffle_protocol::News;
use wasm_bindgen::prelude::*;

/// Progress more often than this would only keep the page busy.
const PROGRESS_INTERVAL_MS: f64 = 80.0;

/// Calls `post` with each piece of news, and then with the reply or the error.
#[wasm_bindgen]
pub fn run(name: &str, request: &str, post: &Function) {
    let post = |kind: &str, text: String| {
        post.call2(&JsValue::NULL, &kind.into(), &text.into()).unwrap_throw();
    };
    let last_progress = Cell::new(Date::now());
    let on_news = |news: News| {
        if let News::Progress(_) = news {
            let now = Date::now();
            if now - last_progress.get() < PROGRESS_INTERVAL_MS {
                return;
            }
            last_progress.set(now);
        }
        post("news", serde_json::to_string(&news).expect("news is plain data"));
    };
    match unshuffle_worker::answer(name, request, &on_news) {
        Ok(reply) => post("reply", reply),
        Err(error) => post("error", error.to_string()),
    }
}

fn main() {}
