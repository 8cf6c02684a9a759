//! The worker's wasm module, which `public/worker-start.js` loads.

use unshuffle_worker::{Reply, work};
use wasm_bindgen::prelude::*;

/// Does the job in `request`, and calls `post` with each reply as JSON.
#[wasm_bindgen]
pub fn run(request: &str, post: &js_sys::Function) {
    let reply = |reply: Reply| {
        let text = serde_json::to_string(&reply).expect("replies are plain data");
        post.call1(&JsValue::NULL, &text.into()).unwrap_throw();
    };
    match serde_json::from_str(request) {
        Ok(job) => work(job, &reply),
        Err(error) => reply(Reply::Failed(error.to_string())),
    }
}

fn main() {}
