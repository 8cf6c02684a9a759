//! What a pack, a daily or a challenge adds to a game.

use leptos::prelude::*;

use super::current::{CurrentGame, use_game};
use super::replays::use_replays;
use crate::browser::clock;
use crate::model::day::Day;
use crate::model::messages::results::{daily_best, proved, reported};
use crate::model::messages::words::sentence;
use crate::model::messages::{SiteMessage, Status, names};
use crate::model::mode::{Challenge, Level, Mode};
use crate::model::record::streaks;
use crate::storage::{LOCAL, results};
use crate::ui::replay::Replay;
use crate::ui::safekeeping::{ExportButton, ask_to_persist};
use crate::ui::widgets::Button;

#[component]
pub fn ModeCards() -> impl IntoView {
    let game = use_game();
    let has_work =
        move || game.with(|it| it.win.is_some() || it.is_begun() && it.setup.has_stakes());
    let may_be_cleared = ask_to_persist(Signal::derive(has_work));
    // A daily that came by another link.
    let linked_daily = Memo::new(move |_| {
        game.with(|it| it.setup.daily.map(Mode::Daily).filter(|daily| *daily != it.setup.mode))
    });
    view! {
        {move || view! { <ModeCard id="occasion" mode=game.mode.get() may_be_cleared /> }}
        <ShowLet some=linked_daily let:mode>
            <ModeCard id="daily" mode may_be_cleared />
        </ShowLet>
    }
}

#[component]
fn ModeCard(id: &'static str, mode: Mode, may_be_cleared: Signal<bool>) -> impl IntoView {
    let heading = names::mode_heading(&mode)?;
    let content = match mode {
        Mode::Free | Mode::Campaign(_) => return None,
        Mode::Level(level) => view! { <PackProgress level /> }.into_any(),
        Mode::Daily(day) => view! { <DailyStanding day may_be_cleared /> }.into_any(),
        Mode::Challenge(sent) => view! { <FriendsGame sent /> }.into_any(),
    };
    Some(view! {
        <section id=id class="card" aria-label=heading.clone()>
            <h2>{heading.clone()}</h2>
            {content}
        </section>
    })
}

/// None until what the browser keeps may be read. It changes when a win has been stored.
fn stored_win(game: CurrentGame) -> Memo<Option<bool>> {
    Memo::new(move |_| {
        game.is_live.get().then(|| game.is_won.get() && game.tab().read().is_result_saved())
    })
}

#[component]
fn PackProgress(level: Level) -> impl IntoView {
    let stored_win = stored_win(use_game());
    let map = level.series().map_path();
    let progress = move || {
        let is_live = stored_win.get().is_some();
        let solved =
            (1..=level.count).filter(|&it| is_live && results::is_solved(LOCAL, &level.pack, it));
        format!("{} of {} solved", solved.count(), level.count)
    };
    view! {
        <p id="pack-progress">{progress}</p>
        <a class="more" href=map>"This pack’s levels"</a>
    }
}

#[component]
fn DailyStanding(day: Day, may_be_cleared: Signal<bool>) -> impl IntoView {
    let game = use_game();
    let stored_win = stored_win(game);
    // Its words, and whether there is a best result.
    let standing = Memo::new(move |_| {
        let (all, today) = match stored_win.get() {
            Some(_) => (results::records(LOCAL), clock::now().day),
            None => (Vec::new(), day),
        };
        let best = all.iter().find(|it| it.day == day && it.game == game.page.game().kind);
        (daily_best(best, &streaks(&all, today)), best.is_some())
    });
    view! {
        <p>{move || standing.get().0}</p>
        <Show when=move || standing.get().1 && may_be_cleared.get()>
            <p class="aside">{Status::from(SiteMessage::ResultsMayBeCleared).text}</p>
            <ExportButton />
        </Show>
        <a class="more" href=format!("/daily/{day}")>"This day’s other puzzles"</a>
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
            <dt>"Proved by replay"</dt>
            <dd class="valid">{proved}</dd>
            <dt>"Self-reported"</dt>
            <dd>{reported}</dd>
        </dl>
        <Button label="Watch their replay" on_click=move || replays.watch(Replay::played(&won)) />
    })
}
