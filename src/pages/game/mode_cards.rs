//! What a pack, a daily or a challenge adds to a game.

use leptos::prelude::*;
use unshuffle_words::t;

use super::current::use_game;
use super::replays::use_replays;
use crate::browser::clock;
use crate::model::daily::streaks;
use crate::model::day::Day;
use crate::model::messages::names;
use crate::model::messages::results::{daily_best, proved, reported};
use crate::model::messages::words::sentence;
use crate::model::mode::{Challenge, Level, Mode};
use crate::pages::record::ClearingWarning;
use crate::ui::replay::Replay;
use crate::ui::stored::use_record;
use crate::ui::widgets::Button;

#[component]
pub fn ModeCards() -> impl IntoView {
    let game = use_game();
    let has_work =
        move || game.with(|it| it.win.is_some() || it.is_begun() && it.setup.has_stakes());
    // A daily that came by another link.
    let linked_daily = Memo::new(move |_| {
        game.with(|it| it.setup.daily.map(Mode::Daily).filter(|daily| *daily != it.setup.mode))
    });
    view! {
        {move || view! { <ModeCard id="occasion" mode=game.mode.get() /> }}
        <ShowLet some=linked_daily let:mode>
            <ModeCard id="daily" mode />
        </ShowLet>
        <ClearingWarning has_work=Signal::derive(has_work) leads_to_the_record=true />
    }
}

#[component]
fn ModeCard(id: &'static str, mode: Mode) -> impl IntoView {
    let heading = names::mode_heading(&mode)?;
    let content = match mode {
        Mode::Free | Mode::Campaign(_) => return None,
        Mode::Level(level) => view! { <PackProgress level /> }.into_any(),
        Mode::Daily(day) => view! { <DailyStanding day /> }.into_any(),
        Mode::Challenge(sent) => view! { <FriendsGame sent /> }.into_any(),
    };
    Some(view! {
        <section id=id class="card" aria-label=heading.clone()>
            <h2>{heading.clone()}</h2>
            {content}
        </section>
    })
}

#[component]
fn PackProgress(level: Level) -> impl IntoView {
    let game = use_game();
    let map = level.series().map_path();
    let progress = use_record().follow(move |record| {
        _ = game.is_won.get();
        let solved = (1..=level.count).filter(|&number| record.is_solved(&level.pack, number));
        t!("{solved} of {all} solved", solved = solved.count(), all = level.count)
    });
    view! {
        <p id="pack-progress">{progress}</p>
        <a class="more" href=map>{t!("This pack’s levels")}</a>
    }
}

#[component]
fn DailyStanding(day: Day) -> impl IntoView {
    let game = use_game();
    let standing = use_record().follow(move |record| {
        _ = game.is_won.get();
        let all = record.dailies();
        let today = if game.is_live.get() { clock::now().day } else { day };
        let best = all.iter().find(|it| it.day == day && it.game == game.page.game().kind);
        daily_best(best, &streaks(&all, today))
    });
    view! {
        <p>{standing}</p>
        <a class="more" href=format!("/daily/{day}")>{t!("This day’s other puzzles")}</a>
    }
}

#[component]
fn FriendsGame(sent: Challenge) -> impl IntoView {
    let game = use_game();
    let replays = use_replays();
    let won = sent.replay(&untrack(|| game.play()))?;
    let proved = sentence(&proved(&won));
    let reported = sentence(&reported(&sent, &won));
    Some(view! {
        <dl class="verdicts">
            <dt>{t!("Proved by replay")}</dt>
            <dd class="valid">{proved}</dd>
            <dt>{t!("Self-reported")}</dt>
            <dd>{reported}</dd>
        </dl>
        <Button label=t!("Watch their replay") on_click=move || replays.watch(Replay::played(&won)) />
    })
}
