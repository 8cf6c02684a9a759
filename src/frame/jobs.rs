//! The one piece of worker work that the player waits for, with its progress and Cancel.

use leptos::prelude::*;
use unshuffle_engine::Progress;
use unshuffle_worker::{Job, Reply};

use super::Table;
use crate::browser;
use crate::status::Status;

#[derive(Clone, PartialEq)]
pub struct Awaited {
    ticket: u32,
    pub progress: String,
    /// Whether a move makes the answer useless.
    is_about_position: bool,
}

impl Table {
    /// Begins to wait for something new; whatever was awaited before is now stale.
    pub(super) fn await_answer(self, progress: &str, is_about_position: bool) -> u32 {
        *self.tickets.write_value() += 1;
        let ticket = self.tickets.get_value();
        self.awaited.set(Some(Awaited { ticket, progress: progress.into(), is_about_position }));
        ticket
    }

    pub(super) fn awaits(self, ticket: u32) -> bool {
        self.awaited
            .with_untracked(|awaited| awaited.as_ref().is_some_and(|it| it.ticket == ticket))
    }

    /// Ends the wait, and tells whether the answer under this ticket is still wanted.
    pub(super) fn redeem(self, ticket: u32) -> bool {
        let wanted = self.awaits(ticket);
        if wanted {
            self.awaited.set(None);
        }
        wanted
    }

    pub(super) fn drop_stale_search(self) {
        self.awaited.update(|awaited| _ = awaited.take_if(|it| it.is_about_position));
    }

    /// Runs `job` in the worker, and hands its result to `then` unless it has gone stale.
    pub(super) fn work(self, ticket: u32, job: &Job, then: impl Fn(Reply) + 'static) {
        // A generator's attempts say more than the searches within them.
        let is_generating = matches!(job, Job::Generate(_));
        browser::worker::MAIN.ask(job, move |reply| match reply {
            Reply::Progress(progress) if self.awaits(ticket) => {
                let words = match progress {
                    Progress::Attempt(attempt) => format!("Building a board: attempt {attempt}…"),
                    _ if is_generating => return,
                    _ if self.room.has_pairs() => return,
                    Progress::Tables => "Preparing the solver…".into(),
                    Progress::Searching { depth, states } => {
                        format!("Trying {depth} moves: {} thousand positions…", states / 1000)
                    }
                    _ => "Shortening a solution…".into(),
                };
                self.awaited.update(|awaited| {
                    awaited.iter_mut().for_each(|it| it.progress.clone_from(&words))
                });
            }
            Reply::Progress(_) => {}
            result if self.redeem(ticket) => then(result),
            _ => {}
        });
    }

    pub(super) fn cancel(self) {
        self.awaited.set(None);
        browser::worker::MAIN.cancel();
        browser::worker::warm_up();
        self.say(Status::plain("Cancelled."));
        browser::focus("board");
    }
}
