//! What a pack, a daily or a challenge adds to a game.

use leptos::prelude::*;

use super::current::CurrentGame;
use super::replay_card::ReplayCard;
use crate::browser::clock;
use crate::model::day::Day;
use crate::model::messages::results::{daily_best, proved, reported};
use crate::model::messages::words::sentence;
use crate::model::messages::{SiteMessage, Status, names};
use crate::model::mode::{Challenge, Level, Mode};
use crate::model::record::{Record, streaks};
use crate::storage::{LOCAL, results};
use crate::ui::replay::Replay;
use crate::ui::safekeeping::{ask_to_persist, export_button};
use crate::ui::widgets::button;

/// Gives what draws the cards, which a menu does only once it is wanted.
pub fn prepare(game: CurrentGame, replay: ReplayCard) -> Callback<(), AnyView> {
    let has_work =
        move || game.with(|it| it.win.is_some() || it.is_begun() && it.setup.has_stakes());
    let may_be_cleared = ask_to_persist(Signal::derive(has_work));
    Callback::new(move |()| view(game, replay, may_be_cleared))
}

fn view(game: CurrentGame, replay: ReplayCard, may_be_cleared: Signal<bool>) -> AnyView {
    // None until what the browser keeps may be read. It changes when a win has been stored.
    let results = Memo::new(move |_| {
        game.is_live.get().then(|| game.is_won.get() && game.tab().read().is_result_saved())
    });
    let modes = Memo::new(move |_| game.with(|it| (it.setup.mode.clone(), it.setup.daily)));
    let card = move |id: &'static str, mode: Mode| {
        let heading = names::mode_heading(&mode)?;
        let content = match mode {
            Mode::Free | Mode::Campaign(_) => return None,
            Mode::Level(level) => levels(level, results),
            Mode::Daily(day) => daily(game, day, results, may_be_cleared),
            Mode::Challenge(sent) => challenge(game, &sent, replay)?,
        };
        let label = heading.clone();
        Some(
            view! { <section id=id class="card" aria-label=label><h2>{heading}</h2>{content}</section> },
        )
    };
    let cards = move || {
        let (mode, daily) = modes.get();
        let linked_daily = daily.map(Mode::Daily).filter(|daily| *daily != mode);
        (card("occasion", mode), linked_daily.and_then(|daily| card("daily", daily)))
    };
    cards.into_any()
}

fn levels(level: Level, results: Memo<Option<bool>>) -> AnyView {
    let map = level.series().map_path();
    let progress = move || {
        let is_live = results.get().is_some();
        let solved =
            (1..=level.count).filter(|&it| is_live && results::is_solved(LOCAL, &level.pack, it));
        format!("{} of {} solved", solved.count(), level.count)
    };
    view! { <p id="pack-progress">{progress}</p> <a class="more" href=map>"This pack’s levels"</a> }
        .into_any()
}

fn daily(
    game: CurrentGame,
    day: Day,
    results: Memo<Option<bool>>,
    may_be_cleared: Signal<bool>,
) -> AnyView {
    let standing = move || {
        let (all, today) = match results.get() {
            Some(_) => (results::records(LOCAL), clock::now().day),
            None => (Vec::new(), day),
        };
        let is_this = |it: &&Record| it.day == day && it.game == game.page.game().kind;
        let best = all.iter().find(is_this);
        let has_best = best.is_some();
        let advice = move || {
            (has_best && may_be_cleared.get()).then(|| {
                let note = Status::from(SiteMessage::ResultsMayBeCleared).text;
                (view! { <p class="aside">{note}</p> }, export_button(Default::default))
            })
        };
        view! {
            <p>{daily_best(best, &streaks(&all, today))}</p>
            {advice}
        }
    };
    view! {
        {standing}
        <a class="more" href=format!("/daily/{day}")>"This day’s other puzzles"</a>
    }
    .into_any()
}

fn challenge(game: CurrentGame, sent: &Challenge, replay: ReplayCard) -> Option<AnyView> {
    let won = sent.replay(&game.play())?;
    let content = view! {
        <dl class="verdicts">
            <dt>"Proved by replay"</dt>
            <dd class="valid">{sentence(&proved(&won))}</dd>
            <dt>"Self-reported"</dt>
            <dd>{sentence(&reported(sent, &won))}</dd>
        </dl>
        {button("Watch their replay", move || replay.watch(Replay::played(&won)))}
    };
    Some(content.into_any())
}
