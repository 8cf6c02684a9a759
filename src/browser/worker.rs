//! The page's end of its Web Workers. Each runs its jobs in order, and each reply names its job.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use unshuffle_worker::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

type Listener = Rc<dyn Fn(Reply)>;

/// One worker, which is started when it is first needed.
#[derive(Clone, Copy, PartialEq)]
pub struct Lane(pub usize);

/// It serves the player, and keeps the solver's tables.
pub const MAIN: Lane = Lane(0);

#[derive(Default)]
struct Crew {
    url: String,
    workers: Vec<(Lane, Worker)>,
    last_id: u32,
    waiting: Vec<(Lane, u32, Listener)>,
}

thread_local! {
    static CREW: RefCell<Crew> = RefCell::default();
}

#[cfg(feature = "hydrate")]
pub fn load_from(url: String) {
    CREW.with_borrow_mut(|crew| crew.url = url);
}

/// Loads the main worker before it is needed, so that it is there when the server is not.
pub fn warm_up() {
    CREW.with_borrow_mut(|crew| crew.worker(MAIN));
}

/// Queues a job for the main worker, and hands only its result to `then`.
pub fn result(job: &Job, then: impl FnOnce(Reply) + 'static) {
    let then = RefCell::new(Some(then));
    MAIN.ask(job, move |reply| {
        if let Some(then) = then.borrow_mut().take_if(|_| !matches!(reply, Reply::Progress(_))) {
            then(reply);
        }
    });
}

impl Lane {
    /// Queues a job. `listener` hears its progress and then its result.
    pub fn ask(self, job: &Job, listener: impl Fn(Reply) + 'static) {
        self.post(job, Rc::new(listener));
    }

    fn post(self, job: &Job, listener: Listener) {
        let job = serde_json::to_string(job).expect("jobs are plain data");
        let posted = CREW.with_borrow_mut(|crew| {
            crew.last_id += 1;
            crew.waiting.push((self, crew.last_id, listener));
            crew.worker(self)?.post_message(&Array::of2(&crew.last_id.into(), &job.into())).ok()
        });
        if posted.is_none() {
            self.fail();
        }
    }

    /// Stops its work, if it has any. That costs the solver's tables, which the next worker builds.
    pub fn cancel(self) {
        if CREW.with_borrow(|crew| crew.waiting.iter().any(|(lane, ..)| *lane == self)) {
            self.end();
        }
    }

    /// Ends the worker, and gives the jobs that it leaves unanswered.
    fn end(self) -> Vec<Listener> {
        CREW.with_borrow_mut(|crew| {
            crew.workers
                .extract_if(.., |(lane, _)| *lane == self)
                .for_each(|(_, it)| it.terminate());
            crew.waiting.extract_if(.., |(lane, ..)| *lane == self).map(|(.., it)| it).collect()
        })
    }

    fn fail(self) {
        for listener in self.end() {
            listener(Reply::Failed("the puzzle engine could not be run in this browser".into()));
        }
    }
}

impl Crew {
    fn worker(&mut self, lane: Lane) -> Option<Worker> {
        if let Some((_, worker)) = self.workers.iter().find(|(other, _)| *other == lane) {
            return Some(worker.clone());
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&self.url, &options).ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event| _ = deliver(&event));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        let on_error = Closure::<dyn Fn()>::new(move || lane.fail());
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.workers.push((lane, worker.clone()));
        Some(worker)
    }
}

fn deliver(event: &MessageEvent) -> Option<()> {
    let message: Array = event.data().unchecked_into();
    let id = message.get(0).as_f64()? as u32;
    let reply: Reply = serde_json::from_str(&message.get(1).as_string()?).ok()?;
    let listener = CREW.with_borrow_mut(|crew| {
        let index = crew.waiting.iter().position(|(_, waiting, _)| *waiting == id)?;
        Some(match reply {
            Reply::Progress(_) => crew.waiting[index].2.clone(),
            _ => crew.waiting.remove(index).2,
        })
    })?;
    listener(reply);
    Some(())
}
