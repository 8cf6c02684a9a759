//! A day's eight puzzles, and the player's results.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::GameKind;
use unshuffle_worker::{Job, Position, Reply};

use crate::browser::worker;
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::results::{star_marks, summary, totals};
use crate::model::record::{Record, streaks};
use crate::storage::{LOCAL, results};
use crate::ui::safekeeping::transfer_section;
use crate::ui::stored::Stored;

pub fn records(stored: Stored) -> Memo<Vec<Record>> {
    stored.follow(|may_read| if may_read { results::records(LOCAL) } else { Vec::new() })
}

pub fn view(day: Day, is_named: bool) -> AnyView {
    let stored = Stored::new(day);
    let today = stored.today;
    let all = records(stored);
    let shown = Memo::new(move |_| if is_named { day } else { today.get() });
    let week = (0..7).map(|nth| {
        let other = move || shown.get().plus(nth - shown.get().weekday() as i32);
        let is_reached = move || other() <= today.get().max(shown.get());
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
        totals(&streaks(&all.read(), today.get()), stars)
    };
    view! {
        <main class="sheet">
            <h1>"Daily puzzles"</h1>
            <p id="day">{move || shown.get().words()}</p>
            <p id="streak" class="scripted">{streak}</p>
            <nav class="week" aria-label="Days">{week.collect_view()}</nav>
            <ul class="gallery">{cards(shown, all)}</ul>
            <p class="aside">
                "The same boards for everyone, easiest on Monday and hardest on Sunday. A streak counts the days on which you won one of that day’s puzzles."
            </p>
            <div class="chips">
                <a class="button" href=move || format!("/daily/{}", shown.get().plus(-7))>"A week earlier"</a>
                <a class="button" href="/daily">"Today"</a>
            </div>
            {transfer_section(stored, Signal::derive(move || !all.read().is_empty()))}
        </main>
    }
    .into_any()
}

/// An item for each of a day's puzzles, with its board and the player's best.
pub fn cards(day: Memo<Day>, records: Memo<Vec<Record>>) -> AnyView {
    let card = move |game: &'static Game| {
        let kind = game.kind;
        let best = Memo::new(move |_| {
            records.read().iter().find(|it| (it.day, it.game) == (day.get(), kind)).cloned()
        });
        view! {
            <li class:done=move || best.read().is_some()>
                <a href=move || format!("/daily/{}/{kind}", day.get())>
                    {move || picture(day.get(), kind)}
                    <strong>{game.title}</strong>
                    <span class="aside">{move || best.get().map_or_else(|| game.rules[0].into(), |it| summary(&it))}</span>
                    <span class="go">{move || best.get().map_or_else(|| "Play".into(), |it| star_marks(it.stars()))}</span>
                </a>
            </li>
        }
    };
    Game::all().map(card).collect_view().into_any()
}

/// The server draws it, and where that is out of reach the worker does.
fn picture(day: Day, game: GameKind) -> AnyView {
    let drawn = RwSignal::new(None);
    let draw_here = move |_| {
        drawn.set(Some(String::new()));
        spawn_local(async move {
            let Some(Reply::Dealt(dealt)) =
                worker::result(&Job::Generate(day.recipe(game).into())).await
            else {
                return;
            };
            drawn.try_set(thumbnail(Position { code: dealt.code, steps: String::new() }).await);
        });
    };
    let picture = move || {
        match drawn.get() {
        Some(svg) => view! { <span aria-hidden="true" inner_html=svg></span> }.into_any(),
        None => view! { <img src=format!("/pictures/daily/{day}/{game}.svg") alt="" width="200" height="200" on:error=draw_here /> }.into_any(),
    }
    };
    view! { <span class="preview">{picture}</span> }.into_any()
}

pub async fn thumbnail(position: Position) -> Option<String> {
    let Reply::Texts(mut pictures) = worker::result(&Job::Thumbnails(vec![position])).await? else {
        return None;
    };
    pictures.pop()
}
