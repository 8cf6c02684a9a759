//! Batches: worked on all cores, printed in input order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use unshuffle_engine::{Cancelled, Progress};

use super::{Ending, is_closed_pipe};

/// Quick results are printed together, since a write for each would cost more than making it.
const QUICK: Duration = Duration::from_millis(2);
/// A generator that has run this long has its attempts shown.
const SLOW: Duration = Duration::from_millis(300);
const BUFFER_BYTES: usize = 64 << 10;

static STOPPED: AtomicBool = AtomicBool::new(false);

/// For the progress callback of an item's work.
pub fn go_on() -> ControlFlow<()> {
    if STOPPED.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// The same for a generator, with its attempts on the bar once it is slow.
pub fn watch_attempts(index: usize, bar: &ProgressBar) -> impl FnMut(Progress) -> ControlFlow<()> {
    let start = Instant::now();
    move |progress| {
        if let Progress::Attempt(attempt @ 2..) = progress
            && start.elapsed() > SLOW
        {
            bar.set_message(format!("board {}, attempt {attempt}", index + 1));
        }
        go_on()
    }
}

/// When a batch ends early, what becomes of finished items that wait for an unfinished one.
#[derive(Clone, Copy, PartialEq)]
pub enum Stragglers {
    Taken,
    /// For items that make no sense without those before them.
    Dropped,
}

/// What one item of a batch prints, and how it went.
pub struct Item {
    pub text: String,
    pub ending: Ending,
}

impl Item {
    pub fn json(value: &impl serde::Serialize, ending: Ending) -> Self {
        Self { text: serde_json::to_string(value).expect("results are plain data"), ending }
    }
}

/// Prints each item on a line of its own.
pub fn print_batch(
    count: usize,
    work: impl Fn(usize, &ProgressBar) -> Result<Item> + Sync,
) -> Result<Ending> {
    run_batch(count, Stragglers::Taken, work, |item, out| {
        writeln!(out, "{}", item.text)?;
        Ok(item.ending)
    })
}

struct Queue<T, F> {
    waiting: BTreeMap<usize, T>,
    next: usize,
    take: F,
    out: Vec<u8>,
    ending: Ending,
}

impl<T, F: FnMut(T, &mut Vec<u8>) -> Result<Ending>> Queue<T, F> {
    fn pass(&mut self, item: T) -> Result<()> {
        self.ending = self.ending.max((self.take)(item, &mut self.out)?);
        self.next += 1;
        Ok(())
    }

    fn flush(&mut self, bar: &ProgressBar) -> Result<()> {
        bar.suspend(|| io::stdout().write_all(&self.out))?;
        self.out.clear();
        Ok(())
    }
}

/// Hands `work(0)` to `work(count - 1)` to `take`, each as soon as those before it are done, and
/// prints what that writes. `work` may put a message on the progress bar, which shows only on a
/// terminal.
pub fn run_batch<T: Send>(
    count: usize,
    stragglers: Stragglers,
    work: impl Fn(usize, &ProgressBar) -> Result<T> + Sync,
    take: impl FnMut(T, &mut Vec<u8>) -> Result<Ending> + Send,
) -> Result<Ending> {
    ctrlc::set_handler(|| {
        if STOPPED.swap(true, Relaxed) {
            std::process::exit(130);
        }
    })?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}")?;
    let (bar, handed_out) = (ProgressBar::new(count as u64).with_style(style), AtomicUsize::new(0));
    let queue = Mutex::new(Queue {
        waiting: BTreeMap::new(),
        next: 0,
        take,
        out: Vec::new(),
        ending: Ending::Well,
    });
    let one_thread = || -> Result<()> {
        while let (index, ControlFlow::Continue(())) = (handed_out.fetch_add(1, Relaxed), go_on())
            && index < count
        {
            let start = Instant::now();
            let item = work(index, &bar)?;
            let was_slow = start.elapsed() > QUICK;
            bar.inc(1);
            let queue = &mut *queue.lock().expect("no thread panics");
            queue.waiting.insert(index, item);
            while let Some(item) = queue.waiting.remove(&queue.next) {
                queue.pass(item)?;
            }
            if was_slow || queue.out.len() > BUFFER_BYTES {
                queue.flush(&bar)?;
            }
        }
        Ok(())
    };
    let results = rayon::broadcast(|_| one_thread().inspect_err(|_| STOPPED.store(true, Relaxed)));
    bar.finish_and_clear();
    let failure = results
        .into_iter()
        .filter_map(Result::err)
        .find(|error| error.to_string() != Cancelled.to_string());
    let mut queue = queue.into_inner().expect("no thread panics");
    if stragglers == Stragglers::Taken {
        std::mem::take(&mut queue.waiting).into_values().try_for_each(|item| queue.pass(item))?;
    }
    if let Some(error) = failure.or(queue.flush(&bar).err()) {
        return if is_closed_pipe(&error) { Ok(queue.ending) } else { Err(error) };
    }
    if queue.next < count {
        note!("Stopped after {} of {count}.", queue.next);
        return Ok(Ending::Interrupted);
    }
    Ok(queue.ending)
}
