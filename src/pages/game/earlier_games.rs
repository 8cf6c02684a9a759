//! Bringing back a game that was left, and word of one that could not be stored.

use leptos::prelude::*;
use unshuffle_protocol::{Position, request};
use unshuffle_words::t;

use super::current::use_game;
use crate::browser::{clock, worker};
use crate::model::messages::{SiteMessage, Status, names};
use crate::model::record::games::GAMES_KEPT;
use crate::pages::record::ExportButton;
use crate::storage::game_tab::KeptAttempt;
use crate::ui::stored::use_record;
use crate::ui::widgets::Button;

/// “Last game”, or on the classic page “Continue”.
#[component]
pub fn ResumeButton() -> impl IntoView {
    let game = use_game();
    let label = Memo::new(move |_| {
        let is_from_before = game.tab().read().offer()?.is_from_before;
        Some(if is_from_before { t!("Continue") } else { t!("Last game") })
    });
    view! {
        <ShowLet some=label let:label>
            <Button label on_click=move || game.resume_the_last() />
        </ShowLet>
    }
}

#[component]
pub fn UnsavedCard() -> impl IntoView {
    let game = use_game();
    let trouble = Memo::new(move |_| game.storage_trouble.get().map(|it| Status::from(it).text));
    let has_results = move || game.storage_trouble.get() == Some(SiteMessage::ResultNotSaved);
    view! {
        <Show when=move || trouble.read().is_some()>
            <section id="unsaved" class="card" aria-label=t!("Not saved")>
                <p class="problem">{trouble}</p>
                <div class="chips">
                    <Button label=t!("Try again") on_click=move || game.store() />
                    <Show when=has_results>
                        <ExportButton />
                    </Show>
                </div>
            </section>
        </Show>
    }
}

#[component]
pub fn EarlierGames() -> impl IntoView {
    let game = use_game();
    let is_open = RwSignal::new(false);
    let record = use_record();
    let games = move || {
        _ = game.attempt_scope.get();
        match is_open.get() {
            true => record.with(|record| game.tab().read_untracked().earlier_games(record)),
            false => Vec::new(),
        }
    };
    let on_toggle = move |event: web_sys::ToggleEvent| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details class="card scripted" on:toggle=on_toggle>
            <summary>{t!("Earlier games")}</summary>
            <div class="stack">
                <For each=games key=|earlier| (earlier.save_id().map(String::from), earlier.played_at) let:earlier>
                    <EarlierGame earlier />
                </For>
                <p class="aside">{Status::from(SiteMessage::GamesKept(GAMES_KEPT)).text}</p>
            </div>
        </details>
    }
}

#[component]
fn EarlierGame(earlier: KeptAttempt) -> impl IntoView {
    let game = use_game();
    let position = Position::of(&earlier.attempt.play);
    let pictures =
        LocalResource::new(move || worker::ask(request::Thumbnails(vec![position.clone()])));
    let picture = move || pictures.get().and_then(Result::ok).unwrap_or_default().concat();
    let progress = names::progress(&earlier.attempt.play);
    let name = names::saved_game(&earlier.attempt);
    let when = clock::in_local_words(earlier.played_at);
    view! {
        <button type="button" class="earlier" on:click=move |_| game.resume(earlier.clone())>
            <span class="picture" aria-hidden="true" inner_html=picture></span>
            <span class="progress">{progress}</span>
            <strong>{name}</strong>
            <span class="aside">{when}</span>
        </button>
    }
}
