//! A day's eight puzzles, and the player's results.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::GameKind;

use super::gallery::game_card;
use crate::browser::{clock, files, web_storage};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::results::{star_marks, summary, totals};
use crate::model::messages::{SiteMessage, Status};
use crate::model::record::{Record, streaks};
use crate::storage::{LOCAL, results};
use crate::ui::effect;
use crate::ui::safekeeping::{ask_to_persist, export_button};
use crate::ui::status_line::StatusLine;
use crate::ui::widgets::file_button;

/// How soon a page that stays open notices midnight.
const REFRESH: Duration = Duration::from_secs(30);

pub fn view(day: Day, is_named: bool) -> AnyView {
    let today = RwSignal::new(None::<Day>);
    let all = RwSignal::new(Vec::<Record>::new());
    let status = StatusLine::new(Status::default());
    let refresh = move || {
        today.set(Some(clock::now().day));
        all.set(results::records(LOCAL));
    };
    effect(move || {
        refresh();
        set_interval(refresh, REFRESH);
        web_storage::on_change(refresh);
    });
    let may_be_cleared = ask_to_persist(Signal::derive(move || !all.read().is_empty()));
    let shown = Memo::new(move |_| today.get().filter(|_| !is_named).unwrap_or(day));
    let cards = GameKind::ALL.iter().map(|&game| {
        let best =
            move || all.read().iter().find(|it| (it.day, it.game) == (shown.get(), game)).cloned();
        game_card(
            game,
            Signal::derive(move || format!("/daily/{}/{game}", shown.get())),
            Signal::derive(move || {
                best().map_or_else(|| Game::of(game).rules[0].into(), |it| summary(&it))
            }),
            Signal::derive(move || best().map_or_else(|| "Play".into(), |it| star_marks(&it))),
        )
    });
    let week = (0..7).map(|nth| {
        let other = move || shown.get().plus(nth - shown.get().weekday() as i32);
        let is_reached = move || other() <= today.get().unwrap_or(day).max(shown.get());
        let is_won = move || all.read().iter().any(|record| record.day == other());
        view! {
            <a
                class="button"
                href=move || is_reached().then(|| format!("/daily/{}", other()))
                aria-current=move || (other() == shown.get()).then_some("date")
            >
                {move || other().words()[..3].to_owned() + if is_won() { "✓" } else { "" }}
            </a>
        }
    });
    let streak = move || {
        let stars = all.read().iter().map(Record::stars).sum();
        totals(&streaks(&all.read(), today.get().unwrap_or(day)), stars)
    };
    let import = move |file| {
        spawn_local(async move {
            let file = files::read(file).await;
            status.say(file.map_or_else(|problem| problem, |it| results::import(LOCAL, &it.text)));
            refresh();
        });
    };
    view! {
        <main class="sheet">
            <h1>"Daily puzzles"</h1>
            <p id="day">{move || shown.get().words()}</p>
            <p id="streak" class="scripted">{streak}</p>
            <nav class="week" aria-label="Days">{week.collect_view()}</nav>
            <ul class="gallery">{cards.collect_view()}</ul>
            <p class="aside">
                "The same boards for everyone, easiest on Monday and hardest on Sunday. Three stars are for par with no help; where there is no par, for no bumps, hints or shuffles. Help stays with a puzzle when you begin it again. A streak counts the days on which you won one of that day’s puzzles. Results stay in this browser."
            </p>
            <div class="chips">
                <a class="button" href=move || format!("/daily/{}", shown.get().plus(-7))>"A week earlier"</a>
                <a class="button" href="/daily">"Today"</a>
                {export_button(Vec::new)}
                {file_button("Import results", None, import)}
            </div>
            <p id="keep-a-copy" class="aside" hidden=move || !may_be_cleared.get()>{Status::from(SiteMessage::ResultsMayBeCleared).text}</p>
            {status.view()}
        </main>
    }
    .into_any()
}
