//! The page's end of its Web Workers. Each runs a module's jobs in order, and each reply names its job.

use std::cell::RefCell;
use std::rc::Rc;

use futures_channel::oneshot;
use js_sys::Array;
use unshuffle_worker::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::model::json;
use crate::model::messages::{SiteMessage, Status};

type Listener = Rc<dyn Fn(Reply)>;

/// One worker, which is started when it is first needed.
#[derive(Clone, Copy, PartialEq)]
pub struct WorkerId(pub usize);

/// It serves the player, and keeps the solver's tables.
pub const MAIN: WorkerId = WorkerId(0);

#[derive(Default)]
struct Workers {
    url: String,
    running: Vec<(WorkerId, Worker)>,
    last_id: u32,
    waiting: Vec<(WorkerId, u32, Listener)>,
}

thread_local! {
    static WORKERS: RefCell<Workers> = RefCell::default();
}

#[cfg(feature = "hydrate")]
pub fn load_from(url: String) {
    WORKERS.with_borrow_mut(|workers| workers.url = url);
}

/// Loads the main worker before it is needed, so that it is there when the server is not.
pub fn warm_up() {
    WORKERS.with_borrow_mut(|workers| workers.worker(MAIN));
}

/// Queues a job for the main worker, and gives its result; none if it was cancelled.
pub async fn result(job: &Job) -> Option<Reply> {
    MAIN.result(job).await
}

impl WorkerId {
    pub async fn result(self, job: &Job) -> Option<Reply> {
        let (send, reply) = oneshot::channel();
        let send = RefCell::new(Some(send));
        self.ask(job, move |reply| {
            if let Some(send) = send.borrow_mut().take_if(|_| reply.is_last()) {
                send.send(reply).ok();
            }
        });
        reply.await.ok()
    }

    /// Queues a job. `listener` hears its progress and then its result.
    pub fn ask(self, job: &Job, listener: impl Fn(Reply) + 'static) {
        self.post(job, Rc::new(listener));
    }

    fn post(self, job: &Job, listener: Listener) {
        let module = job.module();
        let job = serde_json::to_string(job).expect("jobs are plain data");
        let posted = WORKERS.with_borrow_mut(|workers| {
            workers.last_id += 1;
            workers.waiting.push((self, workers.last_id, listener));
            workers
                .worker(self)?
                .post_message(&Array::of3(&workers.last_id.into(), &job.into(), &module.into()))
                .ok()
        });
        if posted.is_none() {
            self.fail();
        }
    }

    /// Stops its work, if it has any. That costs the solver's tables, which the next worker builds.
    pub fn cancel(self) {
        if WORKERS.with_borrow(|workers| workers.waiting.iter().any(|(owner, ..)| *owner == self)) {
            self.end();
        }
    }

    /// Ends the worker, and gives the jobs that it leaves unanswered.
    fn end(self) -> Vec<Listener> {
        WORKERS.with_borrow_mut(|workers| {
            workers
                .running
                .extract_if(.., |(owner, _)| *owner == self)
                .for_each(|(_, it)| it.terminate());
            workers
                .waiting
                .extract_if(.., |(owner, ..)| *owner == self)
                .map(|(.., it)| it)
                .collect()
        })
    }

    fn fail(self) {
        for listener in self.end() {
            listener(Reply::Failed(Status::from(SiteMessage::WorkerFailed).text));
        }
    }
}

impl Workers {
    fn worker(&mut self, owner: WorkerId) -> Option<Worker> {
        if let Some((_, worker)) = self.running.iter().find(|(other, _)| *other == owner) {
            return Some(worker.clone());
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&self.url, &options).ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event| _ = deliver(&event));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        let on_error = Closure::<dyn Fn()>::new(move || owner.fail());
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.running.push((owner, worker.clone()));
        Some(worker)
    }
}

fn deliver(event: &MessageEvent) -> Option<()> {
    let message: Array = event.data().unchecked_into();
    let id = message.get(0).as_f64()? as u32;
    let reply = match message.get(1).as_string() {
        Some(reply) => json::read(&reply).ok()?,
        None => Reply::Failed(Status::from(SiteMessage::ModuleMissing).text),
    };
    let listener = WORKERS.with_borrow_mut(|workers| {
        let index = workers.waiting.iter().position(|(_, waiting, _)| *waiting == id)?;
        Some(match reply.is_last() {
            false => workers.waiting[index].2.clone(),
            true => workers.waiting.remove(index).2,
        })
    })?;
    listener(reply);
    Some(())
}
