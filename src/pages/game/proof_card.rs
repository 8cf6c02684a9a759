//! Verify: the puzzle's solution, replayed here and on the server.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::{Verdict, verify};

use super::current::CurrentGame;
use super::sheets::Sheets;
use super::widgets::command_button;
use crate::api;
use crate::model::command::Command;
use crate::model::messages::{Check, Message};
use crate::model::page::Sheet;
use crate::ui::icons::FORWARD;
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
pub struct ProofCard {
    game: CurrentGame,
    sheets: Sheets,
    proof: Scoped<Proof>,
}

#[derive(Clone)]
struct Proof {
    browser: Check,
    server: Check,
}

impl ProofCard {
    pub fn new(game: CurrentGame, sheets: Sheets, server_verdict: Option<Verdict>) -> Self {
        let by_server =
            |verdict| Proof { browser: Check::NeedsScripts, server: Check::Done(verdict) };
        Self { game, sheets, proof: Scoped::new(game.puzzle_scope, server_verdict.map(by_server)) }
    }

    pub fn verify(self) {
        let puzzle = self.game.puzzle.get_untracked();
        let here = Verdict::from(verify(puzzle.board(), puzzle.solution()));
        let browser = Check::Done(here.clone());
        self.proof.set(Proof { browser: browser.clone(), server: Check::Waiting });
        self.sheets.show(Sheet::Proof);
        let show = self.proof.setter();
        let reply = self.game.status.reply();
        spawn_local(async move {
            let server = api::verify(puzzle.code()).await;
            let news = Message::Verified(&here, server.as_ref().ok()).into();
            let server = server.map_or_else(|error| Check::Failed(error.reason), Check::Done);
            if self.proof.get_untracked().is_some() && show(Proof { browser, server }) {
                reply(news);
            }
        });
    }

    pub fn view(self) -> AnyView {
        let side = move |id: &'static str, pick: fn(Proof) -> Check| {
            let check = move || self.proof.get().map_or(Check::Waiting, pick);
            let is_valid = move || matches!(check(), Check::Done(verdict) if verdict.valid);
            view! { <dd id=id class:valid=is_valid>{move || check().words()}</dd> }
        };
        let is_open = Memo::new(move |_| self.proof.get().is_some());
        let content = move || {
            view! {
                <dl class="verdicts">
                    <dt>"Browser"</dt>
                    {side("browser-verdict", |proof| proof.browser)}
                    <dt>"Server"</dt>
                    {side("server-verdict", |proof| proof.server)}
                </dl>
                <p class="aside">
                    "This proves a way back from the starting board, not a shortest solution or a difficulty. Your game is untouched."
                </p>
                {command_button(Command::Steps, FORWARD, "Show the steps")}
            }
        };
        let close = move || self.proof.clear();
        (move || {
            is_open
                .get()
                .then(|| self.sheets.frame(Sheet::Proof, "Proof", close, content().into_any()))
        })
        .into_any()
    }
}
