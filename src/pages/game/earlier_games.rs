//! Bringing back a game that was left, and word of one that could not be stored.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Job, Position, Reply};

use super::current::CurrentGame;
use crate::browser::{clock, web_storage, worker};
use crate::model::messages::{SiteMessage, Status, names};
use crate::storage::game_tab::KeptAttempt;
use crate::storage::transfer::Unstored;
use crate::storage::{GAMES_KEPT, LOCAL};
use crate::ui::effect;
use crate::ui::safekeeping::export_button;
use crate::ui::widgets::button;

/// “Last game”, or on the classic page “Continue”.
pub fn offer_button(game: CurrentGame) -> AnyView {
    let label = Memo::new(move |_| {
        let is_from_before = game.tab().read().offer()?.is_from_before;
        Some(if is_from_before { "Continue" } else { "Last game" })
    });
    let resume = move || {
        let offer = game.tab().read_untracked().offer().cloned();
        offer.inspect(|offer| game.resume(&offer.game));
    };
    (move || label.get().map(|label| button(label, resume))).into_any()
}

pub fn unsaved_card(game: CurrentGame) -> AnyView {
    let trouble = Memo::new(move |_| game.storage_trouble().map(|it| Status::from(it).text));
    let unstored = move || game.tab().read().unstored();
    let has_results = Memo::new(move |_| {
        let Unstored { records, played } = unstored();
        !records.is_empty() || !played.is_empty()
    });
    let card = move || {
        Some(view! {
            <section id="unsaved" class="card" aria-label="Not saved">
                <p class="problem">{trouble.get()?}</p>
                <div class="chips">
                    {button("Try again", move || game.store())}
                    {has_results.get().then(|| export_button(move || untrack(unstored)))}
                </div>
            </section>
        })
    };
    card.into_any()
}

pub fn list(game: CurrentGame) -> AnyView {
    let is_open = RwSignal::new(false);
    // Another tab may have played meanwhile.
    let reread = Trigger::new();
    effect(move || web_storage::on_change(move || reread.notify()));
    let games = Memo::new_with_compare(
        move |_| {
            _ = game.attempt_scope.get();
            reread.track();
            is_open.get().then(|| game.tab().read_untracked().earlier_games(LOCAL))
        },
        |old, new| stamps(old) != stamps(new),
    );
    let on_toggle = move |event| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details class="card scripted" on:toggle=on_toggle>
            <summary>"Earlier games"</summary>
            <div class="stack">
                {move || games.get().map(|games| entries(game, games))}
                <p class="aside">{Status::from(SiteMessage::GamesKept(GAMES_KEPT)).text}</p>
            </div>
        </details>
    }
    .into_any()
}

/// A list that is drawn again under a finger would lose the tap, so only a real change does that.
fn stamps(games: Option<&Option<Vec<KeptAttempt>>>) -> Option<Vec<u64>> {
    Some(games?.as_ref()?.iter().map(|game| game.played_at).collect())
}

fn entries(game: CurrentGame, games: Vec<KeptAttempt>) -> AnyView {
    let thumbnails = RwSignal::new(Vec::<String>::new());
    let job = Job::Thumbnails(games.iter().map(|it| Position::of(&it.attempt.play)).collect());
    spawn_local(async move {
        if let Some(Reply::Texts(pictures)) = worker::result(&job).await {
            thumbnails.try_set(pictures);
        }
    });
    let entry = move |(index, earlier): (usize, KeptAttempt)| {
        let thumbnail = move || thumbnails.read().get(index).cloned().unwrap_or_default();
        let progress = names::progress(&earlier.attempt.play);
        let name = names::saved_game(&earlier.attempt);
        let when = clock::in_local_words(earlier.played_at);
        view! {
            <button type="button" class="earlier" on:click=move |_| game.resume(&earlier)>
                <span class="picture" aria-hidden="true" inner_html=thumbnail></span>
                <span class="progress">{progress}</span>
                <strong>{name}</strong>
                <span class="aside">{when}</span>
            </button>
        }
    };
    games.into_iter().enumerate().map(entry).collect_view().into_any()
}
