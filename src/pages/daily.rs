//! A day's eight puzzles, and the player's results.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_protocol::{Position, request};
use unshuffle_words::t;

use super::record::{ClearingWarning, CopyBehind, ExportButton, ImportButton};
use crate::browser::worker;
use crate::model::daily::{DailyResult, streaks};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::Status;
use crate::model::messages::results::{STREAK_RULE, star_marks, summary, totals};
use crate::model::messages::words::sentences;
use crate::model::record::Record;
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::stored::{use_record, use_today};

pub fn use_dailies() -> Memo<Vec<DailyResult>> {
    use_record().follow(Record::dailies)
}

#[component]
pub fn DailyPage(
    /// The date that the address names, if any.
    named_day: Option<Day>,
) -> impl IntoView {
    let today = use_today();
    let dailies = use_dailies();
    let day = Memo::new(move |_| named_day.unwrap_or_else(|| today.get()));
    let streak = move || {
        let stars = dailies.read().iter().map(DailyResult::stars).sum();
        totals(&streaks(&dailies.read(), today.get()), stars)
    };
    view! {
        <main class="sheet">
            <h1>{t!("Daily puzzles")}</h1>
            <p id="day">{move || day.get().words()}</p>
            <p id="streak" class="scripted">{streak}</p>
            <Week shown=day dailies />
            <ul class="gallery">
                {Game::all().map(|game| view! { <DailyCard game day dailies /> }).collect_view()}
            </ul>
            <p class="aside">
                {sentences(&[t!("The same boards for everyone, easiest on Monday and hardest on Sunday."), STREAK_RULE.text()])}
            </p>
            <div class="chips">
                <a class="button" href=move || format!("/daily/{}", day.get().plus(-7))>{t!("A week earlier")}</a>
                <a class="button" href="/daily">{t!("Today")}</a>
            </div>
            <KeepACopy has_work=Signal::derive(move || !dailies.read().is_empty()) />
        </main>
    }
}

/// It holds its page's status line.
#[component]
fn KeepACopy(has_work: Signal<bool>) -> impl IntoView {
    provide_status(Status::default());
    view! {
        <section class="card transfer scripted" aria-label=t!("On another device")>
            <h2>{t!("On another device")}</h2>
            <p class="aside"><a href="/stats">{t!("Link your devices to play on with one streak, or carry your record in a file.")}</a></p>
            <CopyBehind />
            <ClearingWarning has_work />
            <div class="chips">
                <ExportButton />
                <ImportButton />
            </div>
            <StatusLine />
        </section>
    }
}

#[component]
fn Week(shown: Memo<Day>, dailies: Memo<Vec<DailyResult>>) -> impl IntoView {
    let today = use_today();
    let links = (0..7).map(|nth| {
        let day = move || shown.get().plus(nth - shown.get().place_in_week() as i32);
        let is_reached = move || day() <= today.get().max(shown.get());
        let is_won = move || dailies.read().iter().any(|result| result.day == day());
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
    view! { <nav class="week" aria-label=t!("Days")>{links.collect_view()}</nav> }
}

/// One of a day's puzzles, with its board and the player's best.
#[component]
pub fn DailyCard(
    game: &'static Game,
    day: Memo<Day>,
    dailies: Memo<Vec<DailyResult>>,
) -> impl IntoView {
    let kind = game.kind;
    let best = Memo::new(move |_| {
        dailies.read().iter().find(|it| (it.day, it.game) == (day.get(), kind)).cloned()
    });
    let note = move || best.get().map_or_else(|| game.rules[0].to_string(), |it| summary(&it));
    let stars = move || best.get().map_or_else(|| t!("Play").into(), |it| star_marks(it.stars()));
    view! {
        <li class:done=move || best.read().is_some()>
            <a href=move || format!("/daily/{}/{kind}", day.get())>
                {move || view! { <DailyPicture day=day.get() game=kind /> }}
                <strong>{game.title.text()}</strong>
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
