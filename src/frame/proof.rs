//! Verify: the puzzle's solution, replayed here and on the server.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::{Verdict, verify};

use super::Table;
use super::widgets::{action_button, card};
use crate::action::Action;
use crate::icons::FORWARD;
use crate::replay::{Player, Replay};
use crate::status::Status;
use crate::words::verdict_in_words;
use crate::{api, browser};

/// Each side's verdict, or why there is none.
#[derive(Clone)]
pub struct Proof {
    browser: Result<Verdict, String>,
    server: Result<Verdict, String>,
}

impl Proof {
    pub fn by_server(verdict: Verdict) -> Self {
        Self { browser: Err("Not checked: that needs scripts.".into()), server: Ok(verdict) }
    }
}

impl Table {
    /// A solution seen before the win counts as a hint.
    pub(super) fn watch(self, replay: Replay) {
        if !self.is_won.get_untracked() {
            self.tally.write().hints += 1;
            self.save();
        }
        self.replay.set(Some(replay));
        browser::reveal("replay");
    }

    pub(super) fn verify(self) {
        let puzzle = self.puzzle.get_untracked();
        let here = Verdict::from(verify(puzzle.board(), puzzle.solution()));
        let proof = Proof { browser: Ok(here.clone()), server: Err("Checking…".into()) };
        self.proof.set(Some(proof.clone()));
        browser::reveal("proof");
        spawn_local(async move {
            let code = puzzle.code();
            let server = api::verify(code.clone()).await;
            if !self.holds(&code) || self.proof.with_untracked(Option::is_none) {
                return;
            }
            self.say(Status::verified(&here, &server));
            let server = server.map_err(|error| format!("Not checked: {error}."));
            self.proof.set(Some(Proof { server, ..proof }));
        });
    }
}

#[component]
pub fn ProofCard(table: Table) -> impl IntoView {
    let side = move |id: &'static str, pick: fn(Proof) -> Result<Verdict, String>| {
        let verdict = move || table.proof.get().map_or(Err(String::new()), pick);
        view! {
            <dd id=id class:valid=move || verdict().is_ok_and(|verdict| verdict.valid)>
                {move || verdict().map_or_else(|why| why, |verdict| verdict_in_words(&verdict))}
            </dd>
        }
    };
    let is_open = Memo::new(move |_| table.proof.with(Option::is_some));
    move || {
        is_open.get().then(|| {
            let content = view! {
                <dl class="verdicts">
                    <dt>"Browser"</dt>
                    {side("browser-verdict", |proof| proof.browser)}
                    <dt>"Server"</dt>
                    {side("server-verdict", |proof| proof.server)}
                </dl>
                <p class="aside">
                    "This proves a way back from the starting board, not a shortest solution or a difficulty. Your game is untouched."
                </p>
                {action_button(Action::Steps, FORWARD, "Show the steps")}
            };
            card("proof", "Proof", move || table.proof.set(None), content.into_any())
        })
    }
}

#[component]
pub fn ReplayCard(table: Table) -> impl IntoView {
    move || {
        let player = view! { <Player replay=table.replay.get()? /> };
        Some(card("replay", "Steps", move || table.replay.set(None), player.into_any()))
    }
}
