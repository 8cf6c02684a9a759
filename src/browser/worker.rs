//! The page's end of its Web Workers. Each answers its requests in order.
//!
//! A request travels as `[id, name, json]`. What comes back is `[id, kind, text]`: any number of
//! `news`, and then one `reply` or `error`, or `missing` if the worker's wasm did not arrive.

use std::cell::RefCell;
use std::rc::Rc;

use futures_channel::oneshot;
use js_sys::Array;
use unshuffle_protocol::{News, Request};
use unshuffle_words::reason;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::scripts::asset;
use crate::model::json;

/// One worker, which is started when it is first needed.
#[derive(Clone, Copy, PartialEq)]
pub struct WorkerId(pub usize);

/// It serves the player, and keeps the solver's tables.
pub const MAIN: WorkerId = WorkerId(0);

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum WorkerError {
    #[error("the work was cancelled")]
    Cancelled,
    #[error("{0}")]
    Failed(String),
}

impl WorkerError {
    pub fn broken() -> Self {
        Self::Failed(reason!("the puzzle engine could not be run in this browser").into())
    }

    /// Its wasm did not arrive.
    fn missing() -> Self {
        Self::Failed(
            reason!(
                "this part of the puzzle engine could not be fetched; reload when you are online"
            )
            .into(),
        )
    }
}

/// A request that has no reply yet. Dropping it cancels the request.
struct Pending {
    worker: WorkerId,
    id: u32,
    on_news: Rc<dyn Fn(News)>,
    reply: oneshot::Sender<Result<String, WorkerError>>,
}

#[derive(Default)]
struct Workers {
    running: Vec<(WorkerId, Worker)>,
    last_id: u32,
    pending: Vec<Pending>,
}

thread_local! {
    static WORKERS: RefCell<Workers> = RefCell::default();
}

/// Loads the main worker before it is needed, so that it is there when the server is not.
pub fn warm_up() {
    WORKERS.with_borrow_mut(|workers| workers.start(MAIN));
}

/// Asks the main worker.
pub fn ask<R: Request>(request: R) -> impl Future<Output = Result<R::Reply, WorkerError>> {
    MAIN.ask(request)
}

impl WorkerId {
    /// The request is queued at once, whether or not its reply is awaited.
    pub fn ask<R: Request>(
        self,
        request: R,
    ) -> impl Future<Output = Result<R::Reply, WorkerError>> {
        self.ask_with_news(request, Rc::new(|_| ()))
    }

    pub fn ask_with_news<R: Request>(
        self,
        request: R,
        on_news: Rc<dyn Fn(News)>,
    ) -> impl Future<Output = Result<R::Reply, WorkerError>> {
        let request = serde_json::to_string(&request).expect("requests are plain data");
        let reply = self.post(R::NAME, &request, on_news);
        async move {
            let text = reply.await.map_err(|_| WorkerError::Cancelled)??;
            json::read(&text).map_err(|_| WorkerError::broken())
        }
    }

    fn post(
        self,
        name: &str,
        request: &str,
        on_news: Rc<dyn Fn(News)>,
    ) -> oneshot::Receiver<Result<String, WorkerError>> {
        let (reply, receiver) = oneshot::channel();
        let posted = WORKERS.with_borrow_mut(|workers| {
            workers.last_id += 1;
            let id = workers.last_id;
            workers.pending.push(Pending { worker: self, id, on_news, reply });
            let message = Array::of3(&id.into(), &name.into(), &request.into());
            workers.start(self)?.post_message(&message).ok()
        });
        if posted.is_none() {
            self.fail();
        }
        receiver
    }

    /// Stops its work, if it has any. That costs the solver's tables, which the next worker builds.
    pub fn cancel(self) {
        if WORKERS.with_borrow(|workers| workers.pending.iter().any(|it| it.worker == self)) {
            self.end();
        }
    }

    /// Ends the worker, and gives the requests that it leaves unanswered.
    fn end(self) -> Vec<Pending> {
        WORKERS.with_borrow_mut(|workers| {
            for (_, worker) in workers.running.extract_if(.., |(id, _)| *id == self) {
                worker.terminate();
            }
            workers.pending.extract_if(.., |it| it.worker == self).collect()
        })
    }

    fn fail(self) {
        for pending in self.end() {
            pending.reply.send(Err(WorkerError::broken())).ok();
        }
    }
}

impl Workers {
    /// The worker with this id, which may be running already.
    fn start(&mut self, id: WorkerId) -> Option<Worker> {
        if let Some((_, worker)) = self.running.iter().find(|(other, _)| *other == id) {
            return Some(worker.clone());
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&asset("worker-start.js"), &options).ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event| _ = deliver(&event));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        let on_error = Closure::<dyn Fn()>::new(move || id.fail());
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.running.push((id, worker.clone()));
        Some(worker)
    }
}

fn deliver(event: &MessageEvent) -> Option<()> {
    let message: Array = event.data().unchecked_into();
    let id = message.get(0).as_f64()? as u32;
    let text = message.get(2).as_string().unwrap_or_default();
    let index = WORKERS.with_borrow(|workers| workers.pending.iter().position(|it| it.id == id))?;
    let result = match message.get(1).as_string()?.as_str() {
        "news" => {
            let on_news = WORKERS.with_borrow(|workers| workers.pending[index].on_news.clone());
            on_news(json::read(&text).ok()?);
            return Some(());
        }
        "reply" => Ok(text),
        "error" => Err(WorkerError::Failed(text)),
        _ => Err(WorkerError::missing()),
    };
    WORKERS.with_borrow_mut(|workers| workers.pending.remove(index)).reply.send(result).ok()
}
