//! A module's end of the line to the page, on which jobs and replies travel as JSON.

use std::cell::Cell;
use std::ops::ControlFlow;

use js_sys::{Date, Function};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Done, Reply, Tell};

/// Progress more often than this would only keep the page busy.
const NEWS_INTERVAL_MS: f64 = 80.0;

/// Has `work` do the job in `request`, and calls `post` with its progress and then its result.
pub fn answer<J: DeserializeOwned>(
    request: &str,
    post: &Function,
    work: impl FnOnce(J, Tell, &dyn Fn(Reply)) -> Done,
) {
    let reply = |reply: Reply| {
        let text = serde_json::to_string(&reply).expect("replies are plain data");
        post.call1(&JsValue::NULL, &text.into()).unwrap_throw();
    };
    let last_news = Cell::new(Date::now());
    let tell = |progress| {
        let now = Date::now();
        if now - last_news.get() >= NEWS_INTERVAL_MS {
            last_news.set(now);
            reply(Reply::Progress(progress));
        }
        ControlFlow::Continue(())
    };
    let job = serde_json::from_str(request).map_err(Box::from);
    let done = job.and_then(|job| work(job, &tell, &reply));
    reply(done.unwrap_or_else(|error| Reply::Failed(error.to_string())));
}
