//! Getting a new puzzle: from the server for the classic page, else from the worker.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, Puzzle, Recipe};
use unshuffle_protocol::form::{Form, Reading};
use unshuffle_protocol::{Dealt, request};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

use super::current::{CurrentGame, Entry, use_game};
use super::jobs::{Jobs, Ticket};
use crate::browser::timers;
use crate::model::attempt::Setup;
use crate::model::dials::Dials;
use crate::model::games::GamePage;
use crate::model::layouts;
use crate::model::messages::{Message, SiteMessage, Status, Waiting};
use crate::model::plan::{KnownWay, Par};
use crate::model::record::games::SavedGames;
use crate::storage::{keeper, photos};
use crate::ui::scoped::Scoped;
use crate::ui::spawn;
use crate::{api, browser};

/// After this long a silent server counts as unreachable.
const SERVER_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Dealer {
    pub game: CurrentGame,
    pub jobs: Jobs,
    way: Scoped<KnownWay>,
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

pub fn provide_dealer(jobs: Jobs, way: Scoped<KnownWay>) -> Dealer {
    let game = use_game();
    let chosen_dials = Scoped::new(game.puzzle_scope, None);
    let refused_dials = Scoped::new(game.puzzle_scope, None);
    let dealer = Dealer { game, jobs, way, chosen_dials, refused_dials };
    provide_context(dealer);
    dealer
}

pub fn use_dealer() -> Dealer {
    expect_context()
}

impl Dealer {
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
        if self.game.is_classic() || self.game.with(|it| it.is_begun() || it.setup.seed.is_some()) {
            return;
        }
        let of_the_last_win = keeper::read(|record| {
            let last = SavedGames::of(record, self.game.page).latest_free()?;
            last.is_won.then(|| last.dials_for_another())
        });
        if let Some(dials) = of_the_last_win {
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
        if self.refused_dials.get() == self.chosen_dials.get() {
            self.chosen_dials.clear();
        }
        self.deal_chosen(Waiting::Deal);
    }

    fn deal_chosen(self, waiting: Waiting) {
        let dials = self.dials();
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
        timers::after(SERVER_TIMEOUT, move || self.deal_here(late, true));
        // The classic page has no dials.
        let recipe = Recipe::new(order.form.game, &order.form.seed);
        spawn(async move {
            let reply = match api::generate(recipe).await {
                Ok(puzzle) => Ok((puzzle.into(), Reading::default())),
                Err(error) if error.is_refusal() => Err(error.reason),
                Err(_) => return self.deal_here(order, true),
            };
            if self.jobs.finish(order.ticket) {
                self.receive(reply, order, false);
            }
        });
    }

    fn deal_here(self, order: Order, is_offline: bool) {
        if self.jobs.is_wanted(order.ticket) {
            let request = request::Deal(order.form.clone());
            self.jobs
                .run(order.ticket, request, move |reply| self.receive(reply, order, is_offline));
        }
    }

    fn receive(self, reply: Result<(Dealt, Reading), String>, order: Order, is_offline: bool) {
        let Order { form, entry, .. } = order;
        let (dealt, Reading { dials, is_fully_shuffled }) = match reply {
            Ok(dealt) => dealt,
            Err(reason) => {
                self.refused_dials.set(form.dials);
                return self.game.status.say(SiteMessage::Failed(&reason));
            }
        };
        self.start(&dealt, entry, |puzzle, setup| {
            let layout = dials.get(Dial::Layout);
            let last = self.game.with(|it| it.setup.clone());
            let own_name = last.name.filter(|_| last.dials.get(Dial::Layout) == layout);
            setup.name = layouts::name(layout, own_name.as_deref()).or(setup.name.take());
            setup.dials = dials;
            setup.seed = Some(form.seed);
            if puzzle.picture() == Some(Picture::Photo) {
                setup.photo = last.photo.or_else(photos::latest);
            }
            Message::Dealt { puzzle, report: &dealt.report, is_fully_shuffled, is_offline }.into()
        });
        self.chosen_dials.clear();
    }

    /// Begins on a puzzle that was just made, so any par in its report was proved by our own engine.
    /// `prepare` completes its setup, and gives what to say.
    fn start(
        self,
        dealt: &Dealt,
        entry: Entry,
        prepare: impl FnOnce(&Puzzle, &mut Setup) -> Status,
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
            // Hints then follow it, and need no search.
            self.way.set(KnownWay::new(self.game.play().puzzle(), true));
        }
        browser::reveal("board");
    }
}
