//! A month of dailies, with the days that make a streak.

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::results::totals;
use crate::model::messages::words::counted;
use crate::model::record::{Record, streaks};
use crate::ui::icons::{LEAVE, ONWARD};
use crate::ui::widgets::{icon_button, select};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn view(today: Memo<Day>, records: Memo<Vec<Record>>) -> AnyView {
    let game = RwSignal::new(String::new());
    let chosen = Memo::new(move |_| {
        let game = game.read().parse::<GameKind>().ok();
        let mut records = records.get();
        records.retain(|record| game.is_none_or(|game| game == record.game));
        records
    });
    let turned_to = RwSignal::new(None::<Day>);
    let month = move || turned_to.get().unwrap_or(today.get()).first_of_month();
    let earlier = move || turned_to.set(Some(untrack(month).plus(-1)));
    let later = move || {
        let next = untrack(month).plus(untrack(month).days_in_month());
        turned_to.set(Some(next).filter(|&next| next <= today.get_untracked()));
    };
    let days = move || {
        let first = month();
        let days = (0..first.days_in_month()).map(|nth| first.plus(nth));
        days.map(|day| square(day, today.get(), &chosen.read())).collect_view()
    };
    let streak = move || {
        let stars = chosen.read().iter().map(Record::stars).sum();
        totals(&streaks(&chosen.read(), today.get()), stars)
    };
    let games = Game::all().map(|game| (game.kind.to_string(), game.title.to_owned()));
    let options = [(String::new(), "All games".to_owned())].into_iter().chain(games).collect();
    view! {
        <section class="card calendar" aria-label="Dailies">
            <div class="row">
                <h2><label for="calendar-game">"Dailies"</label></h2>
                {select("calendar-game".into(), options, game.into(), Callback::new(move |it| game.set(it)))}
            </div>
            <p id="streak">{streak}</p>
            <div class="row">
                {icon_button(LEAVE, "A month earlier", earlier)}
                <h3 aria-live="polite">{move || month().month_words()}</h3>
                {icon_button(ONWARD, "A month later", later)}
            </div>
            <div class="month">
                {WEEKDAYS.map(|name| view! { <span class="aside" aria-hidden="true">{name}</span> })}
                {days}
            </div>
        </section>
    }
    .into_any()
}

fn square(day: Day, today: Day, records: &[Record]) -> AnyView {
    let of_day = || records.iter().filter(move |record| record.day == day);
    let stars: usize = of_day().map(Record::stars).sum();
    let (class, state) = match stars {
        0 => ("", String::new()),
        _ if of_day().any(|record| record.on_the_day) => {
            ("on-the-day", format!(", {}", counted(stars, "star")))
        }
        _ => ("later", format!(", {} won later", counted(stars, "star"))),
    };
    let is_reached = day <= today;
    view! {
        <a
            class=class
            href=is_reached.then(|| format!("/daily/{day}"))
            style=format!("grid-column:{}", day.weekday() + 1)
            aria-label=is_reached.then(|| day.words() + &state)
            aria-current=(day == today).then_some("date")
        >
            {day.number_in_month()}
            <small>{(stars > 0).then(|| format!("★{stars}"))}</small>
        </a>
    }
    .into_any()
}
