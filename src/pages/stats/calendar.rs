//! A month of dailies, with the days that make a streak.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::{language, t};

use crate::model::daily::{DailyResult, streaks};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::dates::short_weekday;
use crate::model::messages::results::totals;
use crate::model::messages::words::{star_count, with_commas};
use crate::ui::fields::Select;
use crate::ui::icons::{LEAVE, ONWARD};
use crate::ui::stored::use_today;
use crate::ui::widgets::IconButton;

#[component]
pub fn Calendar(dailies: Memo<Vec<DailyResult>>) -> impl IntoView {
    let today = use_today();
    let game = RwSignal::new(String::new());
    let chosen = Memo::new(move |_| {
        let game = game.read().parse::<GameKind>().ok();
        let mut dailies = dailies.get();
        dailies.retain(|result| game.is_none_or(|game| game == result.game));
        dailies
    });
    let turned_to = RwSignal::new(None::<Day>);
    let month = move || turned_to.get().unwrap_or(today.get()).first_of_month();
    let earlier = move || turned_to.set(Some(month().plus(-1)));
    let later = move || {
        let next = month().plus(month().days_in_month());
        turned_to.set(Some(next).filter(|&next| next <= today.get()));
    };
    let days = move || {
        let first = month();
        (0..first.days_in_month()).map(move |nth| first.plus(nth))
    };
    let streak = move || {
        let stars = chosen.read().iter().map(DailyResult::stars).sum();
        totals(&streaks(&chosen.read(), today.get()), stars)
    };
    let games = Game::all().map(|game| (game.kind.to_string(), game.title.to_string()));
    let options = [(String::new(), t!("All games").to_owned())].into_iter().chain(games).collect();
    let weekdays = (0..7).map(|nth| short_weekday((language().first_weekday + nth) % 7));
    let on_change = Callback::new(move |name| game.set(name));
    view! {
        <section class="card calendar" aria-label=t!("Dailies")>
            <div class="row">
                <h2><label for="calendar-game">{t!("Dailies")}</label></h2>
                <Select id="calendar-game" options value=game on_change />
            </div>
            <p id="streak">{streak}</p>
            <div class="row">
                <IconButton icon=LEAVE label=t!("A month earlier") on_click=earlier />
                <h3 aria-live="polite">{move || month().month_words()}</h3>
                <IconButton icon=ONWARD label=t!("A month later") on_click=later />
            </div>
            <div class="month">
                {weekdays.map(|name| view! { <span class="aside" aria-hidden="true">{name}</span> }).collect_view()}
                <For each=days key=Day::to_string let:day>
                    <DaySquare day dailies=chosen />
                </For>
            </div>
        </section>
    }
}

#[component]
fn DaySquare(day: Day, dailies: Memo<Vec<DailyResult>>) -> impl IntoView {
    let today = use_today();
    let stars = Memo::new(move |_| {
        dailies.read().iter().filter(|it| it.day == day).map(DailyResult::stars).sum::<usize>()
    });
    let is_on_the_day = move || dailies.read().iter().any(|it| it.day == day && it.on_the_day);
    let is_reached = move || day <= today.get();
    let label = move || match stars.get() {
        0 => day.words(),
        stars if is_on_the_day() => with_commas([day.words(), star_count(stars)]),
        stars => with_commas([
            day.words(),
            t!("{count} star won later" | "{count} stars won later", stars),
        ]),
    };
    view! {
        <a
            class:on-the-day=move || { stars.get() > 0 && is_on_the_day() }
            class:later=move || { stars.get() > 0 && !is_on_the_day() }
            href=move || is_reached().then(|| format!("/daily/{day}"))
            style=format!("grid-column:{}", day.place_in_week() + 1)
            aria-label=move || is_reached().then(label)
            aria-current=move || (day == today.get()).then_some("date")
        >
            {day.number_in_month()}
            <small>{move || (stars.get() > 0).then(|| format!("★{}", stars.get()))}</small>
        </a>
    }
}
