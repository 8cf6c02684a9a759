//! A batch, shared out among workers and added to the set in the order of its seeds.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::{Progress, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};

use super::Studio;
use crate::browser::{self, worker::Lane};
use crate::status::Status;
use crate::widgets::button;
use crate::words::counted;

const MOST_WORKERS: usize = 6;
const SHOW_EVERY: Duration = Duration::from_millis(120);

pub struct Batch {
    recipe: Recipe,
    /// A place for each board, filled from when it is made until the set takes it.
    boards: Vec<Option<Dealt>>,
    asked: usize,
    taken: usize,
    added: usize,
    duplicates: usize,
    /// The latest attempt at the first board that is not finished.
    attempt: u32,
    timer: Option<IntervalHandle>,
}

/// After the main worker and the editor's.
fn lanes() -> impl Iterator<Item = Lane> {
    let cores = window().navigator().hardware_concurrency() as usize;
    (2..).map(Lane).take(cores.clamp(1, MOST_WORKERS))
}

impl Studio {
    pub(super) fn generate(self) {
        if self.batch.read_value().is_some() {
            return;
        }
        self.change_form(&|_| {});
        let (recipe, count, _) = match self.form.with_untracked(|form| form.request()) {
            Ok(request) => request,
            Err(reason) => return self.status.set(Status::problem(reason)),
        };
        self.form.write().drawn.1 = true;
        let timer = set_interval_with_handle(move || self.show_batch(), SHOW_EVERY).ok();
        let boards = vec![None; count];
        self.batch.set_value(Some(Batch {
            recipe,
            boards,
            asked: 0,
            taken: 0,
            added: 0,
            duplicates: 0,
            attempt: 1,
            timer,
        }));
        self.status.set(Status::plain("Generating…"));
        self.show_batch();
        lanes().for_each(|lane| self.feed(lane));
        document().get_element_by_id("results").inspect(|results| results.scroll_into_view());
    }

    fn feed(self, lane: Lane) {
        let next = self.batch.write_value().as_mut().filter(|it| it.asked < it.boards.len()).map(
            |batch| {
                batch.asked += 1;
                (batch.asked - 1, batch.recipe.nth(batch.asked - 1))
            },
        );
        let Some((index, recipe)) = next else { return };
        lane.ask(&Job::Generate(recipe), move |reply| match reply {
            Reply::Progress(Progress::Attempt(attempt)) => {
                self.batch
                    .write_value()
                    .iter_mut()
                    .filter(|it| it.taken == index)
                    .for_each(|it| it.attempt = attempt);
            }
            Reply::Progress(_) => {}
            Reply::Dealt(dealt) => {
                if let Some(batch) = self.batch.write_value().as_mut() {
                    batch.boards[index] = Some(*dealt);
                }
                self.feed(lane);
            }
            failed => {
                self.end_batch(|news| Status::problem(format!("{}. {news}", failed.failure())))
            }
        });
    }

    /// Moves the finished boards up to `end` into the set.
    fn take(self, batch: &mut Batch, end: usize) {
        let boards: Vec<_> =
            batch.boards[batch.taken..end].iter_mut().filter_map(Option::take).collect();
        if !boards.is_empty() {
            let count = boards.len();
            let added = self.change_set(|set| set.add(boards));
            (batch.added, batch.duplicates) =
                (batch.added + added, batch.duplicates + count - added);
            (batch.taken, batch.attempt) = (end, 1);
        }
    }

    fn show_batch(self) {
        let Some(mut batch) = self.batch.write_value().take() else { return };
        let ready =
            batch.taken + batch.boards[batch.taken..].iter().take_while(|it| it.is_some()).count();
        self.take(&mut batch, ready);
        let (count, attempt) = (batch.boards.len(), batch.attempt);
        self.batch.set_value(Some(batch));
        if ready == count {
            return self.end_batch(Status::plain);
        }
        self.progress.set(Some(format!("Board {}/{count} · attempt {attempt}", ready + 1)));
    }

    fn end_batch(self, status: impl FnOnce(String) -> Status) {
        let Some(mut batch) = self.batch.write_value().take() else { return };
        lanes().for_each(Lane::cancel);
        batch.timer.inspect(|timer| timer.clear());
        let end = batch.boards.len();
        self.take(&mut batch, end);
        self.progress.set(None);
        self.status.set(status(added_in_words(batch.added, batch.duplicates)));
    }
}

pub fn added_in_words(added: usize, duplicates: usize) -> String {
    let left_out =
        (duplicates > 0).then(|| format!(" {} left out.", counted(duplicates, "duplicate")));
    format!("Added {}.{}", counted(added, "board"), left_out.unwrap_or_default())
}

pub fn view(studio: Studio) -> AnyView {
    let cancel = move || {
        studio.end_batch(|news| Status::plain(format!("Cancelled. {news}")));
        browser::focus("set");
    };
    view! {
        <div id="batch" hidden=move || studio.progress.read().is_none()>
            <p>{move || studio.progress.get()}</p>
            {button("Cancel", cancel)}
        </div>
    }
    .into_any()
}
