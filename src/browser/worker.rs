//! The page's end of the Web Worker. Jobs run in order, and each reply names its job.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use unshuffle_worker::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

type Listener = Rc<dyn Fn(Reply)>;

#[derive(Default)]
struct Line {
    url: String,
    worker: Option<Worker>,
    last_id: u32,
    waiting: Vec<(u32, Listener)>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

/// Loads the worker before it is needed, so that it is there when the server is not.
#[cfg(feature = "hydrate")]
pub fn start(url: String) {
    LINE.with_borrow_mut(|line| {
        line.worker = spawn(&url);
        line.url = url;
    });
}

/// Queues a job. `listener` hears its progress and then its result.
pub fn ask(job: &Job, listener: impl Fn(Reply) + 'static) {
    let job = serde_json::to_string(job).expect("jobs are plain data");
    let posted = LINE.with_borrow_mut(|line| {
        line.last_id += 1;
        line.waiting.push((line.last_id, Rc::new(listener)));
        line.worker = line.worker.take().or_else(|| spawn(&line.url));
        line.worker.as_ref()?.post_message(&Array::of2(&line.last_id.into(), &job.into())).ok()
    });
    if posted.is_none() {
        fail();
    }
}

/// Stops all work. That costs the solver's tables, which the next worker builds anew.
pub fn cancel() {
    end();
    LINE.with_borrow_mut(|line| line.worker = spawn(&line.url));
}

fn spawn(url: &str) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(url, &options).ok()?;
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event| _ = deliver(&event));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(fail).into_js_value().unchecked_ref()));
    Some(worker)
}

fn deliver(event: &MessageEvent) -> Option<()> {
    let message: Array = event.data().unchecked_into();
    let id = message.get(0).as_f64()? as u32;
    let reply: Reply = serde_json::from_str(&message.get(1).as_string()?).ok()?;
    let listener = LINE.with_borrow_mut(|line| {
        let index = line.waiting.iter().position(|(waiting, _)| *waiting == id)?;
        Some(match reply {
            Reply::Progress(_) => line.waiting[index].1.clone(),
            _ => line.waiting.remove(index).1,
        })
    })?;
    listener(reply);
    Some(())
}

/// Ends the worker, and gives the jobs that it leaves unanswered.
fn end() -> Vec<(u32, Listener)> {
    LINE.with_borrow_mut(|line| {
        if let Some(worker) = line.worker.take() {
            worker.terminate();
        }
        std::mem::take(&mut line.waiting)
    })
}

fn fail() {
    for (_, listener) in end() {
        listener(Reply::Failed("the puzzle engine could not be run in this browser".into()));
    }
}
