//! The one piece of slow work that the player waits for, with its progress and Cancel.

use std::rc::Rc;

use leptos::prelude::*;
use unshuffle_engine::{Play, Progress};
use unshuffle_protocol::{News, Request};
use unshuffle_words::t;

use super::current::CurrentGame;
use crate::browser::worker::WorkerError;
use crate::browser::{self, worker};
use crate::model::games::Controls;
use crate::model::messages::{Message, SiteMessage, Waiting};
use crate::ui::scoped::Scoped;
use crate::ui::spawn;

#[derive(Clone, Copy)]
pub struct Jobs {
    game: CurrentGame,
    pending: Scoped<Pending>,
    last_ticket: StoredValue<u32>,
}

#[derive(Clone)]
struct Pending {
    ticket: Ticket,
    waiting: Waiting,
    progress: Option<Progress>,
    /// The game that was asked about, if a move makes the answer useless.
    about: Option<Play>,
}

/// Names one wait.
#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u32);

impl Jobs {
    pub fn new(game: CurrentGame) -> Self {
        let pending = Scoped::new(game.attempt_scope, None);
        Self { game, pending, last_ticket: StoredValue::new(0) }
    }

    /// Begins to wait for something new. Whatever was awaited before is now stale.
    pub fn begin(self, waiting: Waiting) -> Ticket {
        *self.last_ticket.write_value() += 1;
        let ticket = Ticket(self.last_ticket.get_value());
        let about = (waiting != Waiting::Deal).then(|| self.game.play());
        self.pending.set(Pending { ticket, waiting, progress: None, about });
        ticket
    }

    fn current(self) -> Option<Pending> {
        let is_on_board = |play: &Play| self.game.with(|attempt| attempt.play == *play);
        self.pending.get().filter(|pending| pending.about.as_ref().is_none_or(is_on_board))
    }

    pub fn is_wanted(self, ticket: Ticket) -> bool {
        self.current().is_some_and(|pending| pending.ticket == ticket)
    }

    /// For a question that has been answered otherwise.
    pub fn forget_a_search(self) {
        if self.pending.get().is_some_and(|pending| pending.waiting == Waiting::Search) {
            self.pending.clear();
        }
    }

    /// Ends the wait, and tells whether its answer is still wanted.
    pub fn finish(self, ticket: Ticket) -> bool {
        let is_wanted = self.is_wanted(ticket);
        if self.pending.get().is_some_and(|pending| pending.ticket == ticket) {
            self.pending.clear();
        }
        is_wanted
    }

    /// Asks the worker, and hands its reply to `then` unless it has gone stale. A failure is said.
    pub fn ask<R: Request + 'static>(
        self,
        waiting: Waiting,
        request: R,
        then: impl FnOnce(R::Reply) + 'static,
    ) {
        self.run(self.begin(waiting), request, move |reply| match reply {
            Ok(reply) => then(reply),
            Err(reason) => self.game.status.say(SiteMessage::Failed(&reason)),
        });
    }

    /// The same for a wait that has begun, where `then` deals with a failure too.
    pub fn run<R: Request + 'static>(
        self,
        ticket: Ticket,
        request: R,
        then: impl FnOnce(Result<R::Reply, String>) + 'static,
    ) {
        let on_news = Rc::new(move |news| untrack(|| self.note_progress(ticket, news)));
        let reply = worker::MAIN.ask_with_news(request, on_news);
        spawn(async move {
            match reply.await {
                Err(WorkerError::Cancelled) => {}
                reply if self.finish(ticket) => then(reply.map_err(|error| error.to_string())),
                _ => {}
            }
        });
    }

    fn note_progress(self, ticket: Ticket, news: News) {
        let pending = self.pending.get().filter(|pending| pending.ticket == ticket);
        let (Some(pending), News::Progress(progress)) = (pending, news) else { return };
        // A generator's attempts say more than the searches within them, and those of pairs nothing.
        let tells_of_searches = !matches!(pending.waiting, Waiting::Deal | Waiting::NextDeal)
            && self.game.page.game().controls != Controls::Pairs;
        if tells_of_searches || matches!(progress, Progress::Attempt(_)) {
            self.pending.set(Pending { progress: Some(progress), ..pending });
        }
    }

    fn cancel(self) {
        self.pending.clear();
        worker::MAIN.cancel();
        worker::warm_up();
        self.game.status.say(Message::Cancelled);
        browser::focus("board");
    }
}

/// It stands outside the live region, which would read out every update.
#[component]
pub fn JobProgress(jobs: Jobs) -> impl IntoView {
    view! {
        <div id="progress" hidden=move || jobs.current().is_none()>
            <p>{move || jobs.current().map(|pending| pending.waiting.words(pending.progress))}</p>
            <button type="button" on:click=move |_| jobs.cancel()>{t!("Cancel")}</button>
        </div>
    }
}
