//! A batch, shared out among workers, or a campaign. Either is added to its set as it grows.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::Progress;
use unshuffle_worker::{Job, Reply};

use super::recipe_form::RecipeForm;
use super::stored_set::StoredSet;
use super::workers::{self, CAMPAIGN};
use crate::browser::{self, worker::WorkerId};
use crate::model::games::Game;
use crate::model::messages::{Added, SiteMessage, Status, StudioMessage};
use crate::model::studio::batch::Batch;
use crate::model::studio::board_set::Change;
use crate::model::studio::form::Request;
use crate::ui::widgets::button;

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
    /// Where it goes, whichever set is opened meanwhile.
    set: StoredSet,
    batch: Batch,
    added: Added,
    timer: Option<IntervalHandle>,
}

impl BatchRunner {
    pub fn new(form: RecipeForm, set: StoredSet) -> Self {
        Self { form, set, running: StoredValue::new(None), progress: RwSignal::new(None) }
    }

    pub fn generate(self) {
        if self.running.read_value().is_some() {
            return;
        }
        let Request { recipe, count, grades, .. } = match self.form.take_request() {
            Ok(request) => request,
            Err(problem) => return self.set.status.say(problem),
        };
        let timer = set_interval_with_handle(move || self.take_ready(), SHOW_EVERY).ok();
        let set = if grades.is_some() {
            self.set_for_a_campaign(Game::of(recipe.game))
        } else {
            self.set.pinned()
        };
        let batch = Batch::new(recipe.clone(), count);
        self.running.set_value(Some(Running { set, batch, added: Added::default(), timer }));
        self.set.status.say(StudioMessage::Generating);
        self.take_ready();
        match grades {
            Some(grades) => {
                self.run_campaign(&Job::Campaign { recipe: recipe.into(), count, grades })
            }
            None => workers::for_a_batch().for_each(|worker| self.feed(worker)),
        }
        document().get_element_by_id("results").inspect(|results| results.scroll_into_view());
    }

    /// After other boards, its curve would mean nothing.
    fn set_for_a_campaign(self, game: &Game) -> StoredSet {
        let name = StudioMessage::campaign_name(game);
        if self.set.peek(|set| !set.boards().is_empty()) {
            return self.set.begin_another(&name);
        }
        self.set.change(&|set, _| {
            set.name().is_empty().then(|| Change::name(&name)).into_iter().collect()
        });
        self.set.pinned()
    }

    /// Each level depends on those before it, so one worker makes them all.
    fn run_campaign(self, job: &Job) {
        let made = Cell::new(0);
        CAMPAIGN.ask(job, move |reply| match reply {
            Reply::Level(dealt) => {
                self.with_batch(|batch| batch.fill(made.replace(made.get() + 1), *dealt));
            }
            Reply::Done => self.take_ready(),
            other => self.hear(made.get(), &other),
        });
    }

    /// Of a reply that holds no board.
    fn hear(self, index: usize, reply: &Reply) {
        match *reply {
            Reply::Progress(Progress::Attempt(attempt)) => {
                self.with_batch(|batch| batch.note_attempt(index, attempt));
            }
            Reply::Progress(_) => {}
            _ => self.end(Some(SiteMessage::Failed(reply.failure()).into())),
        }
    }

    fn with_batch<T>(self, change: impl FnOnce(&mut Batch) -> T) -> Option<T> {
        self.running.write_value().as_mut().map(|running| change(&mut running.batch))
    }

    fn feed(self, worker: WorkerId) {
        let Some(Some((index, recipe))) = self.with_batch(Batch::next_job) else { return };
        worker.ask(&Job::Generate(recipe.into()), move |reply| match reply {
            Reply::Dealt(dealt) => {
                self.with_batch(|batch| batch.fill(index, *dealt));
                self.feed(worker);
            }
            other => self.hear(index, &other),
        });
    }

    fn take_ready(self) {
        let Some(mut running) = self.running.write_value().take() else { return };
        let ready = running.batch.take_ready();
        if !ready.is_empty() {
            running.added += running.set.add(ready);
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
        let Some(Running { set, batch, mut added, timer }) = self.running.write_value().take()
        else {
            return;
        };
        workers::for_a_batch().for_each(WorkerId::cancel);
        timer.inspect(|timer| timer.clear());
        added += set.add(batch.into_finished());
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
