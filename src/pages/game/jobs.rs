//! The one piece of slow work that the player waits for, with its progress and Cancel.

use leptos::prelude::*;
use unshuffle_engine::{Play, Progress};
use unshuffle_worker::{Job, Reply};

use super::current::CurrentGame;
use crate::browser::{self, worker};
use crate::model::games::Controls;
use crate::model::messages::{Message, Waiting};
use crate::ui::scoped::Scoped;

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
        let about =
            (!matches!(waiting, Waiting::Deal | Waiting::TypedBoard)).then(|| self.game.play());
        self.pending.set(Pending { ticket, waiting, progress: None, about });
        ticket
    }

    fn current(self) -> Option<Pending> {
        let is_on_board = |play: &Play| self.game.with(|attempt| attempt.play == *play);
        self.pending.get().filter(|pending| pending.about.as_ref().is_none_or(is_on_board))
    }

    pub fn is_wanted(self, ticket: Ticket) -> bool {
        untrack(|| self.current()).is_some_and(|pending| pending.ticket == ticket)
    }

    /// Ends the wait, and tells whether its answer is still wanted.
    pub fn finish(self, ticket: Ticket) -> bool {
        let is_wanted = self.is_wanted(ticket);
        if self.pending.get_untracked().is_some_and(|pending| pending.ticket == ticket) {
            self.pending.clear();
        }
        is_wanted
    }

    /// Runs `job` in the worker, and hands its result to `then` unless it has gone stale.
    pub fn run(self, ticket: Ticket, job: &Job, then: impl Fn(Reply) + 'static) {
        // A generator's attempts say more than the searches within them, and those of pairs nothing.
        let tells_of_searches =
            !matches!(job, Job::Deal(_)) && self.game.page.game().controls != Controls::Pairs;
        worker::MAIN.ask(job, move |reply| match reply {
            Reply::Progress(progress) => {
                let is_told = tells_of_searches || matches!(progress, Progress::Attempt(_));
                let pending =
                    self.pending.get_untracked().filter(|it| it.ticket == ticket && is_told);
                if let Some(pending) = pending {
                    self.pending.set(Pending { progress: Some(progress), ..pending });
                }
            }
            result if self.finish(ticket) => then(result),
            _ => {}
        });
    }

    fn cancel(self) {
        self.pending.clear();
        worker::MAIN.cancel();
        worker::warm_up();
        self.game.status.say(Message::Cancelled);
        browser::focus("board");
    }

    /// It stands outside the live region, which would read out every update.
    pub fn view(self) -> AnyView {
        let words = move || self.current().map(|pending| pending.waiting.words(pending.progress));
        view! {
            <div id="progress" hidden=move || self.current().is_none()>
                <p>{words}</p>
                <button type="button" on:click=move |_| self.cancel()>"Cancel"</button>
            </div>
        }
        .into_any()
    }
}
