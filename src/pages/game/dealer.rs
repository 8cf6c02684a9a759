//! Getting a new puzzle: from the server for the classic page, else from the worker.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

use super::current::CurrentGame;
use super::jobs::{Jobs, Ticket};
use crate::model::attempt::Setup;
use crate::model::dials::{Dials, recipe_from_form};
use crate::model::games::GamePage;
use crate::model::messages::{Message, SiteMessage, Status, Waiting};
use crate::model::plan::{Par, Plan};
use crate::storage::{LOCAL, photos, played};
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
}

/// A deal that is under way.
#[derive(Clone)]
struct Order {
    ticket: Ticket,
    recipe: Recipe,
    dials: Dials,
}

impl Dealer {
    pub fn new(game: CurrentGame, jobs: Jobs, plan: Scoped<Plan>) -> Self {
        Self { game, jobs, plan, chosen_dials: Scoped::new(game.puzzle_scope, None) }
    }

    /// What the New form shows.
    pub fn dials(self) -> Dials {
        self.chosen_dials.get().unwrap_or_else(|| self.game.with(|it| it.setup.dials.clone()))
    }

    pub fn choose_dials(self, dials: Dials) {
        self.chosen_dials.set(dials);
    }

    /// Offers the grade that free play was last at, if the board is still the page's starter.
    pub fn recall_grade(self) {
        if self.game.is_classic() || self.game.peek(|it| it.is_begun() || it.setup.seed.is_some()) {
            return;
        }
        let log = played::log(LOCAL, self.game.page.game().kind);
        let free = log.iter().filter(|played| played.level.is_none() && played.daily.is_none());
        if let Some((_, grade)) = free.filter_map(|it| Some((it.begun_at, it.grade?))).max() {
            self.choose_dials(untrack(|| self.dials()).with_grade(grade));
        }
    }

    /// Deals what the New form says, with one field replaced.
    pub fn deal_from_form(self, replaced: &str, value: &str) {
        let form =
            document().get_element_by_id("new").map(JsCast::unchecked_into::<HtmlFormElement>);
        let Some(Ok(fields)) = form.as_ref().map(FormData::new_with_form) else { return };
        self.deal_fields(&|name| match name {
            _ if name == replaced => Some(value.to_owned()),
            // A grade would refuse most layouts.
            "grade" if replaced == Dial::Layout.name() => None,
            _ => fields.get(name).as_string(),
        });
    }

    /// Deals another board by the dials that are chosen.
    pub fn deal_again(self) {
        let dials = untrack(|| self.dials());
        self.deal_fields(&|name| {
            dials.iter().find(|(dial, _)| dial.name() == name).map(|(_, value)| value.into())
        });
    }

    fn deal_fields(self, field: &dyn Fn(&str) -> Option<String>) {
        browser::reveal("status");
        match recipe_from_form(self.game.page.game().kind, field) {
            Ok((recipe, dials)) => self.deal(recipe, dials),
            Err(error) => self.game.status.say(SiteMessage::Failed(&error.to_string())),
        }
    }

    fn deal(self, mut recipe: Recipe, dials: Dials) {
        if recipe.seed.is_empty() {
            recipe.seed = browser::random_seed();
        }
        self.choose_dials(dials.clone());
        let order = Order { ticket: self.jobs.begin(Waiting::Deal), recipe, dials };
        if self.game.page != GamePage::Classic {
            return self.deal_here(order, false);
        }
        let late = order.clone();
        set_timeout(move || self.deal_here(late, true), SERVER_PATIENCE);
        spawn_local(async move {
            let reply = match api::generate(order.recipe.clone()).await {
                Ok(puzzle) => Reply::Dealt(Box::new(puzzle.into())),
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
            let job = Job::Generate(order.recipe.clone().into());
            self.jobs.run(order.ticket, &job, move |reply| self.receive(reply, &order, is_offline));
        }
    }

    fn receive(self, reply: Reply, Order { recipe, dials, .. }: &Order, is_offline: bool) {
        let Reply::Dealt(dealt) = reply else {
            return self.game.status.say(SiteMessage::Failed(reply.failure()));
        };
        self.start(&dealt, &|puzzle, setup| {
            setup.dials = dials.clone();
            setup.seed = Some(recipe.seed.clone());
            if puzzle.picture() == Some(Picture::Photo) {
                setup.photo = self.game.peek(|it| it.setup.photo.clone()).or_else(photos::latest);
            }
            Message::Dealt { recipe, puzzle, report: &dealt.report, is_offline }.into()
        });
    }

    /// Begins on a puzzle that was just made, so any par in its report was proved by our own engine.
    /// `prepare` completes its setup, and gives what to say.
    pub fn start(self, dealt: &Dealt, prepare: &dyn Fn(&Puzzle, &mut Setup) -> Status) {
        let puzzle = match Puzzle::from_code(&dealt.code) {
            Ok(puzzle) => puzzle,
            Err(error) => return self.game.status.say(SiteMessage::Failed(&error.to_string())),
        };
        let mut setup = Setup { grade: dealt.report.grade, ..Setup::free(self.game.page, &puzzle) };
        let news = prepare(&puzzle, &mut setup);
        let plan = dealt.report.par_proven.then(|| Plan::new(&puzzle, true));
        self.game.start(setup, puzzle, news);
        self.game.learn_par(Par::of(&dealt.report));
        if let Some(plan) = plan {
            self.plan.set(plan);
        }
        browser::reveal("board");
    }
}
