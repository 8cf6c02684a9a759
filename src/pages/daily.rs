//! A day's eight puzzles, and the player's results.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_protocol::{Position, request};

use crate::browser::worker;
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::results::{star_marks, summary, totals};
use crate::model::record::{Record, streaks};
use crate::storage::{LOCAL, results};
use crate::ui::safekeeping::KeepACopy;
use crate::ui::stored::use_stored;

pub fn use_records() -> Memo<Vec<Record>> {
    use_stored().follow(|may_read| if may_read { results::records(LOCAL) } else { Vec::new() })
}

#[component]
pub fn DailyPage(
    /// The date that the address names, if any.
    named_day: Option<Day>,
) -> impl IntoView {
    let today = use_stored().today;
    let records = use_records();
    let day = Memo::new(move |_| named_day.unwrap_or_else(|| today.get()));
    let streak = move || {
        let stars = records.read().iter().map(Record::stars).sum();
        totals(&streaks(&records.read(), today.get()), stars)
    };
    view! {
        <main class="sheet">
            <h1>"Daily puzzles"</h1>
            <p id="day">{move || day.get().words()}</p>
            <p id="streak" class="scripted">{streak}</p>
            <Week shown=day records />
            <ul class="gallery">
                {Game::all().map(|game| view! { <DailyCard game day records /> }).collect_view()}
            </ul>
            <p class="aside">
                "The same boards for everyone, easiest on Monday and hardest on Sunday. \
                A streak counts the days on which you won one of that day’s puzzles."
            </p>
            <div class="chips">
                <a class="button" href=move || format!("/daily/{}", day.get().plus(-7))>"A week earlier"</a>
                <a class="button" href="/daily">"Today"</a>
            </div>
            <KeepACopy has_work=Signal::derive(move || !records.read().is_empty()) />
        </main>
    }
}

#[component]
fn Week(shown: Memo<Day>, records: Memo<Vec<Record>>) -> impl IntoView {
    let today = use_stored().today;
    let links = (0..7).map(|nth| {
        let day = move || shown.get().plus(nth - shown.get().weekday() as i32);
        let is_reached = move || day() <= today.get().max(shown.get());
        let is_won = move || records.read().iter().any(|record| record.day == day());
        view! {
            <a
                class="button"
                href=move || is_reached().then(|| format!("/daily/{}", day()))
                aria-current=move || (day() == shown.get()).then_some("date")
            >
                {move || day().words()[..3].to_owned() + if is_won() { "✓" } else { "" }}
            </a>
        }
    });
    view! { <nav class="week" aria-label="Days">{links.collect_view()}</nav> }
}

/// One of a day's puzzles, with its board and the player's best.
#[component]
pub fn DailyCard(game: &'static Game, day: Memo<Day>, records: Memo<Vec<Record>>) -> impl IntoView {
    let kind = game.kind;
    let best = Memo::new(move |_| {
        records.read().iter().find(|it| (it.day, it.game) == (day.get(), kind)).cloned()
    });
    let note = move || best.get().map_or_else(|| game.rules[0].into(), |it| summary(&it));
    let stars = move || best.get().map_or_else(|| "Play".into(), |it| star_marks(it.stars()));
    view! {
        <li class:done=move || best.read().is_some()>
            <a href=move || format!("/daily/{}/{kind}", day.get())>
                {move || view! { <DailyPicture day=day.get() game=kind /> }}
                <strong>{game.title}</strong>
                <span class="aside">{note}</span>
                <span class="go">{stars}</span>
            </a>
        </li>
    }
}

/// The server draws it, and where that is out of reach the worker does.
#[component]
fn DailyPicture(day: Day, game: GameKind) -> impl IntoView {
    let is_missing = RwSignal::new(false);
    let from_worker = move || {
        let svg = LocalResource::new(move || async move {
            let dealt = worker::ask(request::Generate(day.recipe(game))).await.ok()?;
            thumbnail(Position { code: dealt.code, steps: String::new() }).await
        });
        view! { <Drawing svg /> }
    };
    view! {
        <span class="preview">
            <Show when=move || !is_missing.get() fallback=from_worker>
                <img
                    src=format!("/pictures/daily/{day}/{game}.svg")
                    alt=""
                    width="200"
                    height="200"
                    on:error=move |_| is_missing.set(true)
                />
            </Show>
        </span>
    }
}

/// Empty until the worker has drawn it.
#[component]
pub fn Drawing(svg: LocalResource<Option<String>>) -> impl IntoView {
    view! { <span aria-hidden="true" inner_html=move || svg.get().flatten().unwrap_or_default()></span> }
}

pub async fn thumbnail(position: Position) -> Option<String> {
    worker::ask(request::Thumbnails(vec![position])).await.ok()?.pop()
}
