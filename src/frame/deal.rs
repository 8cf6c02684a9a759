//! Getting a new puzzle: from the server for the classic page, else from the worker.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Play, Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};

use super::Table;
use super::advice::Plan;
use crate::dials::Dials;
use crate::room::Room;
use crate::status::{Par, Status};
use crate::{api, browser};

/// After this long a silent server counts as unreachable.
const SERVER_PATIENCE: Duration = Duration::from_secs(3);
const BUILT_HERE: &str = " The server is out of reach, so your browser built it.";

impl Table {
    pub(super) fn deal(self, mut recipe: Recipe, dials: Dials) {
        if recipe.seed.is_empty() {
            recipe.seed = browser::random_seed();
        }
        self.dials.set(dials);
        browser::reveal("status");
        let ticket = self.await_answer("Building a board…", false);
        if self.room != Room::Classic {
            return self.deal_here(ticket, recipe, "");
        }
        let late = recipe.clone();
        set_timeout(move || self.deal_here(ticket, late, BUILT_HERE), SERVER_PATIENCE);
        spawn_local(async move {
            let reply = match api::generate(recipe.clone()).await {
                Ok(puzzle) => Reply::Dealt(Box::new(puzzle.into())),
                Err(error) if error.is_refusal() => Reply::Failed(error.reason),
                Err(_) => return self.deal_here(ticket, recipe, BUILT_HERE),
            };
            if self.redeem(ticket) {
                self.receive(reply, &recipe, "");
            }
        });
    }

    fn deal_here(self, ticket: u32, recipe: Recipe, note: &'static str) {
        if self.awaits(ticket) {
            let job = Job::Generate(recipe.clone());
            self.work(ticket, &job, move |reply| self.receive(reply, &recipe, note));
        }
    }

    fn receive(self, reply: Reply, recipe: &Recipe, note: &str) {
        let Reply::Dealt(dealt) = reply else { return self.say(Status::problem(reply.failure())) };
        self.take_up(&dealt, |puzzle| Status::dealt(recipe, puzzle, &dealt.report).text + note);
        self.seed.set(Some(recipe.seed.clone()));
    }

    /// Begins on a puzzle that was just made. Any par in its report was proved by our own worker.
    pub(super) fn take_up(self, dealt: &Dealt, news: impl FnOnce(&Puzzle) -> String) {
        let puzzle = match Puzzle::from_code(&dealt.code) {
            Ok(puzzle) => puzzle,
            Err(error) => return self.say(Status::problem(error)),
        };
        self.shelve();
        let shows_photo = puzzle.picture() == Some(Picture::Photo);
        let photo = || self.photo.get_untracked().or_else(browser::photo::kept);
        self.photo.set(shows_photo.then(photo).flatten());
        let plan = dealt.report.par_proven.then(|| Plan::new(&puzzle, true));
        let status = Status::plain(news(&puzzle));
        self.lay_out(Play::new(puzzle), status);
        self.par.set(Par::of(&dealt.report));
        self.plan.set_value(plan);
        self.save();
        browser::reveal("board");
    }
}
