//! A batch, shared out among workers, or a campaign. Either is added to its set as it grows.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::Progress;
use unshuffle_protocol::News;
use unshuffle_protocol::request::{Campaign, Generate};
use unshuffle_words::t;

use super::recipe_form::{RecipeForm, use_recipe_form};
use super::stored_set::{StoredSet, use_set};
use super::workers::{self, CAMPAIGN};
use crate::browser::worker::{WorkerError, WorkerId};
use crate::browser::{self, timers};
use crate::model::games::Game;
use crate::model::messages::{Added, Status, StudioMessage};
use crate::model::studio::batch::Batch;
use crate::model::studio::board_set::Change;
use crate::model::studio::form::Request;
use crate::storage::{THIS_TAB, board_set};
use crate::ui::widgets::Button;
use crate::ui::{on_mount, spawn};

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
    timer: Option<timers::Timer>,
}

pub fn provide_batch() -> BatchRunner {
    let runner = BatchRunner {
        form: use_recipe_form(),
        set: use_set(),
        running: StoredValue::new(None),
        progress: RwSignal::new(None),
    };
    on_mount(move || {
        if board_set::note_a_batch(THIS_TAB, false) {
            runner.set.status.say(StudioMessage::BatchCutShort);
        }
    });
    provide_context(runner);
    runner
}

impl BatchRunner {
    pub fn generate(self) {
        if self.running.read_value().is_some() {
            return self.set.status.say(StudioMessage::StillGenerating);
        }
        let Request { recipe, count, grades, .. } = match self.form.take_request() {
            Ok(request) => request,
            Err(problem) => return self.set.status.say(problem),
        };
        let timer = Some(timers::every(SHOW_EVERY, move || self.take_ready()));
        let set = self.set.pinned_for_boards();
        let set =
            if grades.is_some() { self.set_for_a_campaign(Game::of(recipe.game)) } else { set };
        board_set::note_a_batch(THIS_TAB, true);
        let batch = Batch::new(recipe.clone(), count);
        self.running.set_value(Some(Running { set, batch, added: Added::default(), timer }));
        self.set.status.say(StudioMessage::Generating);
        self.take_ready();
        match grades {
            Some(grades) => spawn(self.run_campaign(Campaign { recipe, count, grades })),
            None => workers::for_a_batch().for_each(|worker| spawn(self.feed(worker))),
        }
        document().get_element_by_id("results").inspect(|results| results.scroll_into_view());
    }

    /// After other boards, its curve would mean nothing.
    fn set_for_a_campaign(self, game: &Game) -> StoredSet {
        let name = StudioMessage::campaign_name(game);
        if self.set.with(|set| !set.boards().is_empty()) {
            return self.set.begin_another(&name);
        }
        self.set.change(|set, _| {
            set.name().is_empty().then(|| Change::name(&name)).into_iter().collect()
        });
        self.set.pinned()
    }

    /// Each level depends on those before it, so one worker makes them all.
    async fn run_campaign(self, campaign: Campaign) {
        let made = Cell::new(0);
        let on_news = move |news| match news {
            News::Level(dealt) => {
                self.with_batch(|batch| batch.fill(made.replace(made.get() + 1), *dealt));
            }
            other => self.note_attempt(made.get(), &other),
        };
        match CAMPAIGN.ask_with_news(campaign, Rc::new(on_news)).await {
            Ok(()) => self.take_ready(),
            Err(error) => self.fail(error),
        }
    }

    /// Keeps a worker busy until no board is left to make.
    async fn feed(self, worker: WorkerId) {
        while let Some((index, recipe)) = self.with_batch(Batch::next_job).flatten() {
            let on_news = Rc::new(move |news| self.note_attempt(index, &news));
            match worker.ask_with_news(Generate(recipe), on_news).await {
                Ok(dealt) => self.with_batch(|batch| batch.fill(index, dealt)),
                Err(error) => return self.fail(error),
            };
        }
    }

    fn note_attempt(self, index: usize, news: &News) {
        if let News::Progress(Progress::Attempt(attempt)) = *news {
            self.with_batch(|batch| batch.note_attempt(index, attempt));
        }
    }

    /// A batch whose work was cancelled has ended already.
    fn fail(self, error: WorkerError) {
        if let WorkerError::Failed(reason) = error {
            self.end(Some(StudioMessage::Refused(&reason).into()));
        }
    }

    fn with_batch<T>(self, change: impl FnOnce(&mut Batch) -> T) -> Option<T> {
        self.running.write_value().as_mut().map(|running| change(&mut running.batch))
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
        board_set::note_a_batch(THIS_TAB, false);
        let news = StudioMessage::Added(added);
        self.set.save(Some(match cause {
            Some(cause) => cause.and(news),
            None => news.into(),
        }));
    }
}

#[component]
pub fn BatchProgress() -> impl IntoView {
    let runner = expect_context::<BatchRunner>();
    let cancel = move || {
        runner.end(Some(StudioMessage::Cancelled.into()));
        browser::focus("set");
    };
    view! {
        <div id="batch" hidden=move || runner.progress.read().is_none()>
            <p>{move || runner.progress.get()}</p>
            <Button label=t!("Cancel") on_click=cancel />
        </div>
    }
}
