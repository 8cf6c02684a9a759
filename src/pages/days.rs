//! A day's eight puzzles, and the player's results.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use super::gallery::game_card;
use crate::browser::files;
use crate::daily::Day;
use crate::records::{self, Record};
use crate::room::Room;
use crate::status::Status;
use crate::widgets::{button, file_button, status_line};
use crate::words::counted;

#[component]
pub fn Days(day: Day, is_named: bool) -> impl IntoView {
    let (today, all) = (RwSignal::new(None::<Day>), RwSignal::new(Vec::<Record>::new()));
    let status = RwSignal::new(Status::plain(""));
    let refresh = move || {
        today.set(Some(Day::local()));
        all.set(Record::all());
    };
    Effect::new(move || {
        refresh();
        set_interval(refresh, Duration::from_secs(30));
        for event in ["pageshow", "focus", "storage"] {
            window_event_listener_untyped(event, move |_| refresh());
        }
    });
    let shown = Memo::new(move |_| today.get().filter(|_| !is_named).unwrap_or(day));
    let cards = GameKind::ALL.iter().map(|&game| {
        let best =
            move || all.read().iter().find(|it| (it.day, it.game) == (shown.get(), game)).cloned();
        game_card(
            game,
            Signal::derive(move || format!("/daily/{}/{game}", shown.get())),
            Signal::derive(move || {
                best().map_or_else(|| Room::Game(game).rules()[0].into(), |it| it.words())
            }),
            Signal::derive(move || best().map_or_else(|| "Play".into(), |it| it.star_marks())),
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
        let (current, best) = records::streaks(&all.read(), today.get().unwrap_or(day));
        let stars = all.read().iter().map(Record::stars).sum();
        format!("Streak: {} · best {best} · {}", counted(current, "day"), counted(stars, "star"))
    };
    let import = move |file: files::Opened| {
        status.set(
            file.and_then(|(_, text)| records::import(&text))
                .map_or_else(Status::problem, Status::plain),
        );
        refresh();
    };
    view! {
        <main class="sheet">
            <h1>"Daily puzzles"</h1>
            <p id="day">{move || shown.get().words()}</p>
            <p id="streak" class="scripted">{streak}</p>
            <nav class="week" aria-label="Days">{week.collect_view()}</nav>
            <ul class="gallery">{cards.collect_view()}</ul>
            <p class="aside">
                "The same boards for everyone, easiest on Monday and hardest on Sunday. Three stars are for par with no hints; where there is no par, for no bumps, hints or shuffles. A streak counts the days on which you won one of that day’s puzzles. Results stay in this browser."
            </p>
            <div class="chips">
                <a class="button" href=move || format!("/daily/{}", shown.get().plus(-7))>"A week earlier"</a>
                <a class="button" href="/daily">"Today"</a>
                {button("Export results", || _ = files::save("unshuffle-results.json", "application/json", &records::export()))}
                {file_button("Import results", import)}
            </div>
            {status_line(status)}
        </main>
    }
}
