//! A sprint: the card that starts one and tells how it went, and the three minutes between.

mod run;
mod supply;

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::gallery::Cover;
use super::record::CopyNews;
use crate::browser::{self, clock};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels;
use crate::model::messages::sprint::{SprintMessage, outcome, rules};
use crate::model::messages::{SiteMessage, Status};
use crate::model::record::Entry;
use crate::model::sprint::{self, Sprint, SprintResult};
use crate::storage::keeper;
use crate::storage::settings::Setting;
use crate::ui::icons::{Icon, LEAVE};
use crate::ui::preferences::provide_preferences;
use crate::ui::spawn;
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::stored::{provide_today, use_record, use_today};
use run::Run;
use supply::Supply;

/// A sprint that has been started.
#[derive(Clone, Copy)]
struct Started {
    supply: Supply,
    day: Day,
    is_daily: bool,
    /// The best score before it, of any day.
    to_beat: u32,
}

#[component]
pub fn SprintPage(game: GameKind) -> impl IntoView {
    // No date shows until the browser has put its own in place of this.
    provide_today(Day::at(0));
    let (today, record) = (use_today(), use_record());
    let status = provide_status(Status::default());
    let preferences = provide_preferences(game);
    let sprint = RwSignal::new(Sprint::default());
    let started = RwSignal::new(None::<Started>);
    let is_running = Memo::new(move |_| started.read().is_some() && !sprint.read().is_over());
    let best = record.follow(move |it| it.sprints(game).map(|it| it.score).max().unwrap_or(0));
    let best_today = record.follow(move |record| {
        let todays = record.sprints(game).find(|it| it.is_daily && it.day == today.get());
        todays.map_or(0, |it| it.score)
    });

    // The first boards of either kind are made while the card shows.
    let (daily, free) = (Supply::new(game, status), Supply::new(game, status));
    Effect::new(move || {
        today.track();
        if !is_running.get() {
            untrack(|| {
                daily.begin(sprint::daily_seed(clock::now().day));
                free.begin(browser::random_seed());
            });
        }
    });
    let start = Callback::new(move |is_daily: bool| {
        let supply = if is_daily { daily } else { free };
        sprint.set(Sprint::default());
        started.set(Some(Started { supply, day: today.get(), is_daily, to_beat: best.get() }));
        status.say(SprintMessage::Go(game));
    });

    // Kept as it grows, so that leaving the page loses nothing.
    let figures = Memo::new(move |_| (sprint.read().score, sprint.read().cleared));
    Effect::new(move || {
        let (score @ 1.., boards) = figures.get() else { return };
        let Some(Started { day, is_daily, .. }) = started.get_untracked() else { return };
        let result = SprintResult { game, day, is_daily, score, boards };
        record.change(|memory| memory.keep(Entry::Sprint(result)));
    });
    let ending = Memo::new(move |_| {
        let started = started.get().filter(|_| !is_running.get())?;
        Some(outcome(sprint.get(), started.to_beat))
    });
    Effect::new(move || {
        if ending.read().is_some() {
            browser::focus_soon("sprint-card");
            spawn(async move {
                let is_saved = keeper::saved().await;
                status.say(if is_saved {
                    Status::default()
                } else {
                    SiteMessage::ResultNotSaved.into()
                });
            });
        }
    });

    let title = Game::of(game).title.text();
    let scene = move || {
        is_running.get().then(|| levels::scene(sprint::grade(sprint.read().board) as usize - 1))
    };
    let card = move || {
        view! {
            <div class="bar">
                <a class="button square quiet back" href=levels::map_path(game) aria-label=t!("Back to the levels")>
                    <Icon path=LEAVE />
                </a>
                <h1>{title} " " <small>{t!("Sprint")}</small></h1>
            </div>
            <section id="sprint-card" class="card" aria-label=t!("Sprint") tabindex="-1">
                <ShowLet some=ending fallback=move || view! { <Rules game /> } let((heading, line))>
                    <h2>{heading}</h2>
                    <p id="final-score">{move || sprint.read().score}</p>
                    <p>{line}</p>
                </ShowLet>
                <dl class="tally scripted">
                    <div><dt>{t!("Your best today")}</dt><dd id="best-today">{best_today}</dd></div>
                    <div><dt>{t!("Score to beat")}</dt><dd id="best">{best}</dd></div>
                </dl>
                <noscript>{t!("A sprint needs scripts.")}</noscript>
                <CopyNews />
                <StatusLine />
                <div class="row scripted">
                    <button type="button" class="primary" on:click=move |_| start.run(true)>{t!("Today’s sprint")}</button>
                    <button type="button" on:click=move |_| start.run(false)>{t!("Free sprint")}</button>
                </div>
            </section>
        }
    };
    view! {
        <main
            class="game screen scenic sprint"
            class:dims=move || preferences.is_on(Setting::Dims)
            class:turns=move || preferences.is_on(Setting::Turns)
            data-look=move || preferences.looks(scene())
        >
            <ShowLet some=move || started.get().filter(|_| is_running.get()) fallback=card let:started>
                <Run game sprint supply=started.supply />
            </ShowLet>
        </main>
    }
}

#[component]
fn Rules(game: GameKind) -> impl IntoView {
    view! {
        <Cover game />
        <h2>{t!("Three minutes")}</h2>
        <p>{rules(game)}</p>
    }
}
