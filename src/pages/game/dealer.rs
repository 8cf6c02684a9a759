//! Getting a new puzzle: from the server for the classic page, else from the worker.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, Puzzle, Recipe};
use unshuffle_worker::form::{Form, Reading};
use unshuffle_worker::{Dealt, Job, Reply};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

use super::current::{CurrentGame, Entry};
use super::jobs::{Jobs, Ticket};
use crate::model::attempt::Setup;
use crate::model::dials::Dials;
use crate::model::games::GamePage;
use crate::model::layouts;
use crate::model::messages::{Message, SiteMessage, Status, Waiting};
use crate::model::plan::{Par, Plan};
use crate::storage::{LOCAL, dials_of_the_last_win, photos};
use crate::ui::scoped::Scoped;
use crate::{api, browser};

/// After this long a silent server counts as unreachable.
const SERVER_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Dealer {
    pub game: CurrentGame,
    pub jobs: Jobs,
    plan: Scoped<Plan>,
    /// What the player has chosen for the next puzzle.
    chosen_dials: Scoped<Dials>,
    /// The last choice that gave no board. It stays in the form, to be corrected.
    refused_dials: Scoped<Dials>,
}

/// A deal that is under way.
#[derive(Clone)]
struct Order {
    ticket: Ticket,
    form: Form,
    entry: Entry,
}

impl Dealer {
    pub fn new(game: CurrentGame, jobs: Jobs, plan: Scoped<Plan>) -> Self {
        let [chosen_dials, refused_dials] = [(); 2].map(|()| Scoped::new(game.puzzle_scope, None));
        Self { game, jobs, plan, chosen_dials, refused_dials }
    }

    /// What the New form shows.
    pub fn dials(self) -> Dials {
        self.chosen_dials.get().unwrap_or_else(|| self.game.with(|it| it.setup.dials.clone()))
    }

    pub fn choose_dials(self, dials: Dials) {
        self.chosen_dials.set(dials);
    }

    /// If the board is still the page's starter and the last game of free play was won, deals the
    /// next one like it.
    pub fn go_on_from_the_last_game(self) {
        if self.game.is_classic() || self.game.peek(|it| it.is_begun() || it.setup.seed.is_some()) {
            return;
        }
        if let Some(dials) = dials_of_the_last_win(LOCAL, self.game.page) {
            self.choose_dials(dials);
            self.deal_chosen(Waiting::NextDeal);
        }
    }

    /// Deals what the New form says, with one field replaced.
    pub fn deal_from_form(self, replaced: &str, value: &str) {
        let form =
            document().get_element_by_id("new").map(JsCast::unchecked_into::<HtmlFormElement>);
        let Some(Ok(fields)) = form.as_ref().map(FormData::new_with_form) else { return };
        self.deal_fields(Waiting::Deal, &|name| match name == replaced {
            true => Some(value.to_owned()),
            false => fields.get(name).as_string(),
        });
    }

    /// Deals another board by the dials that are chosen, or like this one if those were refused.
    pub fn deal_again(self) {
        if self.refused_dials.get_untracked() == self.chosen_dials.get_untracked() {
            self.chosen_dials.clear();
        }
        self.deal_chosen(Waiting::Deal);
    }

    fn deal_chosen(self, waiting: Waiting) {
        let dials = untrack(|| self.dials());
        self.deal_fields(waiting, &|name| {
            dials.iter().find(|(dial, _)| dial.name() == name).map(|(_, value)| value.into())
        });
    }

    fn deal_fields(self, waiting: Waiting, field: &dyn Fn(&str) -> Option<String>) {
        browser::reveal("status");
        let mut form = Form::from_fields(self.game.page.game().kind, field);
        if form.seed.is_empty() {
            form.seed = browser::random_seed();
        }
        self.choose_dials(form.dials.clone());
        let entry = if waiting == Waiting::NextDeal { Entry::Same } else { Entry::New };
        let order = Order { ticket: self.jobs.begin(waiting), form, entry };
        if self.game.page != GamePage::Classic {
            return self.deal_here(order, false);
        }
        let late = order.clone();
        set_timeout(move || self.deal_here(late, true), SERVER_PATIENCE);
        spawn_local(async move {
            // The classic page has no dials.
            let reply = match api::generate(Recipe::new(order.form.game, &order.form.seed)).await {
                Ok(puzzle) => Reply::DealtByForm(Box::new(puzzle.into()), Reading::default()),
                Err(error) if error.is_refusal() => Reply::Failed(error.reason),
                Err(_) => return self.deal_here(order, true),
            };
            if self.jobs.finish(order.ticket) {
                self.receive(reply, &order, false);
            }
        });
    }

    fn deal_here(self, order: Order, is_offline: bool) {
        if self.jobs.is_wanted(order.ticket) {
            let job = Job::Deal(order.form.clone());
            self.jobs.run(order.ticket, &job, move |reply| self.receive(reply, &order, is_offline));
        }
    }

    fn receive(self, reply: Reply, Order { form, entry, .. }: &Order, is_offline: bool) {
        let Reply::DealtByForm(dealt, Reading { dials, is_fully_shuffled }) = reply else {
            self.refused_dials.set(form.dials.clone());
            return self.game.status.say(SiteMessage::Failed(reply.failure()));
        };
        self.start(&dealt, *entry, &|puzzle, setup| {
            let (layout, last) = (dials.get(Dial::Layout), self.game.peek(|it| it.setup.clone()));
            let own_name = last.name.filter(|_| last.dials.get(Dial::Layout) == layout);
            setup.name = layouts::name(layout, own_name.as_deref()).or(setup.name.take());
            setup.dials = dials.clone();
            setup.seed = Some(form.seed.clone());
            if puzzle.picture() == Some(Picture::Photo) {
                setup.photo = last.photo.or_else(photos::latest);
            }
            Message::Dealt { puzzle, report: &dealt.report, is_fully_shuffled, is_offline }.into()
        });
        self.chosen_dials.clear();
    }

    /// Lets hints follow the puzzle's own solution, which a search has just found.
    pub fn keep_its_solution(self, is_shortest: bool) {
        self.plan.set(Plan::new(self.game.play().puzzle(), is_shortest));
    }

    /// Begins on a puzzle that was just made, so any par in its report was proved by our own engine.
    /// `prepare` completes its setup, and gives what to say.
    pub fn start(
        self,
        dealt: &Dealt,
        entry: Entry,
        prepare: &dyn Fn(&Puzzle, &mut Setup) -> Status,
    ) {
        let puzzle = match Puzzle::from_code(&dealt.code) {
            Ok(puzzle) => puzzle,
            Err(error) => return self.game.status.say(SiteMessage::Failed(&error.to_string())),
        };
        let mut setup = Setup { grade: dealt.report.grade, ..Setup::free(self.game.page, &puzzle) };
        let news = prepare(&puzzle, &mut setup);
        self.game.start(setup, puzzle, news, entry);
        self.game.learn_par(Par::of(&dealt.report));
        if dealt.report.par_proven {
            self.keep_its_solution(true);
        }
        browser::reveal("board");
    }
}
