//! A batch, shared out among workers and added to the set as it grows.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::Progress;
use unshuffle_worker::{Job, Reply};

use super::recipe_form::RecipeForm;
use super::stored_set::StoredSet;
use crate::browser::{self, worker::WorkerId};
use crate::model::messages::{Added, SiteMessage, Status, StudioMessage};
use crate::model::studio::batch::Batch;
use crate::ui::widgets::button;

const MOST_WORKERS: usize = 6;
const SHOW_EVERY: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
pub struct BatchRunner {
    form: RecipeForm,
    set: StoredSet,
    running: StoredValue<Option<Running>>,
    /// What a running batch is doing.
    progress: RwSignal<Option<String>>,
}

struct Running {
    batch: Batch,
    added: Added,
    timer: Option<IntervalHandle>,
}

/// After the main worker and the editor's.
fn workers() -> impl Iterator<Item = WorkerId> {
    let cores = window().navigator().hardware_concurrency() as usize;
    (2..).map(WorkerId).take(cores.clamp(1, MOST_WORKERS))
}

impl BatchRunner {
    pub fn new(form: RecipeForm, set: StoredSet) -> Self {
        Self { form, set, running: StoredValue::new(None), progress: RwSignal::new(None) }
    }

    pub fn generate(self) {
        if self.running.read_value().is_some() {
            return;
        }
        let request = match self.form.take_request() {
            Ok(request) => request,
            Err(problem) => return self.set.status.say(problem),
        };
        let timer = set_interval_with_handle(move || self.take_ready(), SHOW_EVERY).ok();
        let batch = Batch::new(request.recipe, request.count);
        self.running.set_value(Some(Running { batch, added: Added::default(), timer }));
        self.set.status.say(StudioMessage::Generating);
        self.take_ready();
        workers().for_each(|worker| self.feed(worker));
        document().get_element_by_id("results").inspect(|results| results.scroll_into_view());
    }

    fn with_batch<T>(self, change: impl FnOnce(&mut Batch) -> T) -> Option<T> {
        self.running.write_value().as_mut().map(|running| change(&mut running.batch))
    }

    fn feed(self, worker: WorkerId) {
        let Some(Some((index, recipe))) = self.with_batch(Batch::next_job) else { return };
        worker.ask(&Job::Generate(recipe.into()), move |reply| match reply {
            Reply::Progress(Progress::Attempt(attempt)) => {
                self.with_batch(|batch| batch.note_attempt(index, attempt));
            }
            Reply::Progress(_) => {}
            Reply::Dealt(dealt) => {
                self.with_batch(|batch| batch.fill(index, *dealt));
                self.feed(worker);
            }
            failed => self.end(Some(SiteMessage::Failed(failed.failure()).into())),
        });
    }

    fn take_ready(self) {
        let Some(mut running) = self.running.write_value().take() else { return };
        let ready = running.batch.take_ready();
        if !ready.is_empty() {
            running.added += self.set.add(ready);
            self.set.save(None);
        }
        let Batch { taken, attempt, .. } = running.batch;
        let count = running.batch.count();
        self.running.set_value(Some(running));
        if taken == count {
            return self.end(None);
        }
        let progress = StudioMessage::BatchProgress { board: taken + 1, count, attempt };
        self.progress.set(Some(Status::from(progress).text));
    }

    /// `cause` is why it ends early.
    fn end(self, cause: Option<Status>) {
        let Some(Running { batch, mut added, timer }) = self.running.write_value().take() else {
            return;
        };
        workers().for_each(WorkerId::cancel);
        timer.inspect(|timer| timer.clear());
        added += self.set.add(batch.into_finished());
        self.progress.set(None);
        let news = StudioMessage::Added(added);
        self.set.save(Some(match cause {
            Some(cause) => cause.and(news),
            None => news.into(),
        }));
    }

    pub fn view(self) -> AnyView {
        let cancel = move || {
            self.end(Some(StudioMessage::Cancelled.into()));
            browser::focus("set");
        };
        view! {
            <div id="batch" hidden=move || self.progress.read().is_none()>
                <p>{move || self.progress.get()}</p>
                {button("Cancel", cancel)}
            </div>
        }
        .into_any()
    }
}
