//! Verify: the puzzle's solution, replayed here and on the server.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::{Puzzle, Verdict, verify};
use unshuffle_words::t;

use super::buttons::CommandButton;
use super::current::CurrentGame;
use super::sheets::SheetFrame;
use crate::api;
use crate::model::command::Command;
use crate::model::messages::{Check, Message};
use crate::model::page::Sheet;
use crate::ui::icons::FORWARD;
use crate::ui::scoped::Scoped;
use crate::ui::status_line::use_status;

#[derive(Clone, Copy)]
pub struct Proof {
    game: CurrentGame,
    shown: Scoped<Shown>,
}

#[derive(Clone)]
enum Shown {
    /// The page came with this verdict.
    ByServer(Verdict),
    Asked(Arc<Puzzle>),
}

impl Proof {
    pub fn new(game: CurrentGame, server_verdict: Option<Verdict>) -> Self {
        Self { game, shown: Scoped::new(game.puzzle_scope, server_verdict.map(Shown::ByServer)) }
    }

    pub fn verify(self) {
        self.shown.set(Shown::Asked(self.game.puzzle.get()));
    }
}

#[component]
pub fn ProofSheet(proof: Proof) -> impl IntoView {
    let verdicts = move || {
        Some(match proof.shown.get()? {
            Shown::ByServer(verdict) => {
                view! { <Verdicts browser=Check::NeedsScripts server=Check::Done(verdict) /> }
                    .into_any()
            }
            Shown::Asked(puzzle) => view! { <BothReplays puzzle /> }.into_any(),
        })
    };
    view! {
        <Show when=move || proof.shown.get().is_some()>
            <SheetFrame sheet=Sheet::Proof title=t!("Proof") on_close=move || proof.shown.clear()>
                {verdicts}
                <p class="aside">
                    {t!("This proves a way back from the starting board, not a shortest solution or a difficulty. Your game is untouched.")}
                </p>
                <CommandButton command=Command::Steps icon=FORWARD label=t!("Show the steps") />
            </SheetFrame>
        </Show>
    }
}

/// It goes when its puzzle does, and so a late answer of the server has no place to land.
#[component]
fn BothReplays(puzzle: Arc<Puzzle>) -> impl IntoView {
    let here = Verdict::from(verify(puzzle.board(), puzzle.solution()));
    let browser = Check::Done(here.clone());
    let answer = LocalResource::new(move || api::verdict_on(puzzle.code()));
    let reply = use_status().reply();
    Effect::new(move || {
        if let Some(answer) = answer.get() {
            reply(Message::Verified(&here, answer.as_ref().ok()).into());
        }
    });
    let server = move || match answer.get() {
        None => Check::Waiting,
        Some(Ok(verdict)) => Check::Done(verdict),
        Some(Err(error)) => Check::Failed(error.reason),
    };
    view! { <Verdicts browser server /> }
}

#[component]
fn Verdicts(browser: Check, #[prop(into)] server: Signal<Check>) -> impl IntoView {
    let is_valid = |check: &Check| matches!(check, Check::Done(verdict) if verdict.valid);
    view! {
        <dl class="verdicts">
            <dt>{t!("Browser")}</dt>
            <dd id="browser-verdict" class:valid=is_valid(&browser)>{browser.words()}</dd>
            <dt>{t!("Server")}</dt>
            <dd id="server-verdict" class:valid=move || is_valid(&server.read())>
                {move || server.read().words()}
            </dd>
        </dl>
    }
}
