//! New puzzles.

use std::time::Duration;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::{Play, Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};
use web_sys::{FormData, HtmlFormElement};

use super::Table;
use crate::scene::recipe_from_form;
use crate::status::Status;
use crate::{api, browser};

/// After this long a silent server counts as unreachable.
const SERVER_PATIENCE: Duration = Duration::from_secs(3);

impl Table {
    fn deal(self, mut recipe: Recipe) {
        if recipe.seed.is_empty() {
            recipe.seed = browser::random_seed();
        }
        *self.ticket.write_value() += 1;
        let ticket = self.ticket.get_value();
        let late = recipe.clone();
        set_timeout(move || self.deal_here(ticket, late), SERVER_PATIENCE);
        spawn_local(async move {
            match api::generate(recipe.clone()).await {
                Ok(puzzle) => self.receive(ticket, &recipe, Ok(puzzle.into()), ""),
                Err(error) if error.is_refusal() => {
                    self.receive(ticket, &recipe, Err(error.reason), "");
                }
                Err(_) => self.deal_here(ticket, recipe),
            }
        });
    }

    fn deal_here(self, ticket: u32, recipe: Recipe) {
        if ticket != self.ticket.get_value() {
            return;
        }
        let note = " The server is out of reach, so your browser built it.";
        browser::worker::ask(&Job::Generate(recipe.clone()), move |reply| match reply {
            Reply::Progress(_) => {}
            Reply::Dealt(dealt) => self.receive(ticket, &recipe, Ok(dealt), note),
            Reply::Failed(reason) => self.receive(ticket, &recipe, Err(reason), ""),
        });
    }

    fn receive(self, ticket: u32, recipe: &Recipe, answer: Result<Dealt, String>, note: &str) {
        if ticket != self.ticket.get_value() {
            return;
        }
        *self.ticket.write_value() += 1;
        let opened = answer.and_then(|Dealt { code, report }| {
            Ok((Puzzle::from_code(&code).map_err(|error| error.to_string())?, report))
        });
        match opened {
            Ok((puzzle, report)) => {
                let status = Status::plain(Status::dealt(&puzzle, &report).text + note);
                self.begin(Play::new(puzzle), status);
                self.seed.set(Some(recipe.seed.clone()));
            }
            Err(reason) => self.say(Status::problem(reason)),
        }
        browser::reveal("board");
    }
}

#[component]
pub fn NewForm(table: Table) -> impl IntoView {
    let seed_field = NodeRef::<leptos::html::Input>::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let form: HtmlFormElement = event_target(&event);
        let Ok(fields) = FormData::new_with_form(&form) else { return };
        match recipe_from_form(table.room.game(), |name| fields.get(name).as_string()) {
            Ok(recipe) => table.deal(recipe),
            Err(error) => table.say(Status::problem(error)),
        }
    };
    // A seed serves one puzzle: left in its field, it would make every New Puzzle the same.
    Effect::watch(
        move || table.seed.track(),
        move |(), _, _| seed_field.get_untracked().map(|field| field.set_value("")),
        false,
    );
    let current = move || {
        table.seed.get().map(|seed| view! { <p>"This board’s seed: " <b id="seed">{seed}</b></p> })
    };
    view! {
        <form id="new" class="card" action=table.room.path() on:submit=on_submit>
            {current}
            <label for="seed-field">"Seed"</label>
            <div class="row">
                <input
                    id="seed-field"
                    name="seed"
                    maxlength="200"
                    placeholder="A number or any word"
                    autocomplete="off"
                    autocapitalize="none"
                    node_ref=seed_field
                />
                <button class="snug">"Deal"</button>
            </div>
            <p class="aside">"The same seed gives everyone the same board."</p>
        </form>
    }
}
