//! A sprint that is under way: its clock and score, and one board after another.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::{GameKind, Input, Play, Puzzle};
use unshuffle_words::t;

use super::supply::Supply;
use crate::browser::{self, timers};
use crate::model::attempt::{Action, Event};
use crate::model::games::{Controls, Game};
use crate::model::messages::sprint::SprintMessage;
use crate::model::messages::words::clock_reading;
use crate::model::sprint::{self, Sprint};
use crate::pages::plain_game::{PlainBoard, PlainGame, UndoAndRestart, submitting};
use crate::ui::icons::{CLOSE, FORWARD, Icon};
use crate::ui::preferences::{LayersButton, use_preferences};
use crate::ui::sounds;
use crate::ui::status_line::{StatusLine, use_status};
use crate::ui::stopwatch::Stopwatch;

const TICK: Duration = Duration::from_millis(100);
/// Long enough to see the last piece go. The clock stands meanwhile.
const BETWEEN_BOARDS: Duration = Duration::from_millis(350);
/// From here on the clock shows that time is short.
const LAST_SECONDS: u32 = 10;

#[component]
pub fn Run(game: GameKind, sprint: RwSignal<Sprint>, supply: Supply) -> impl IntoView {
    let status = use_status();
    let nth = Memo::new(move |_| sprint.read().board);
    let puzzle = Memo::new(move |_| supply.board(nth.get()));
    Effect::new(move || {
        let nth = nth.get();
        untrack(|| supply.stock_for(nth));
    });
    // The board that has ended, while it is still in view.
    let ended = RwSignal::new(None);
    let stopwatch = Stopwatch::default();
    let keep_time = move || {
        let passed = stopwatch.lap();
        if puzzle.read().is_some() && ended.get() != Some(nth.get()) {
            sprint.write().pass_time(passed);
        }
    };
    let timer = timers::every(TICK, move || untrack(keep_time));
    on_cleanup(move || timer.clear());
    let on_events = Callback::new(move |(events, play): (Vec<Event>, Play)| {
        keep_time();
        sprint.update(|it| events.iter().for_each(|event| it.note(event, play.board())));
        if play.is_won() || play.board().is_stuck() {
            let this = nth.get();
            ended.set(Some(this));
            timers::after(BETWEEN_BOARDS, move || sprint.update(|it| it.go_on_from(this)));
            status.say(if play.is_won() { SprintMessage::Cleared } else { SprintMessage::Stuck });
        }
    });
    let skip = move |_| {
        if ended.get() != Some(nth.get()) {
            sprint.write().skip();
            status.say(SprintMessage::Skipped);
        }
    };
    let controls = Game::of(game).controls;
    let seconds = Memo::new(move |_| sprint.read().millis_left.div_ceil(1_000));
    let combo = Memo::new(move |_| sprint.read().combo);
    let score = Memo::new(move |_| sprint.read().score);
    let is_ended = Signal::derive(move || ended.get() == Some(nth.get()));
    view! {
        <div class="bar">
            <button type="button" class="square quiet back" aria-label=t!("End the sprint") on:click=move |_| sprint.write().millis_left = 0>
                <Icon path=CLOSE />
            </button>
            <h1>{t!("Sprint")} " " <small>{move || t!("Grade {grade}", grade = sprint::grade(nth.get()))}</small></h1>
            <For each=move || Some(combo.get()).filter(|&it| it > 1) key=|combo| *combo let:combo>
                <p id="combo" title=t!("Combo")>{format!("×{combo}")}</p>
            </For>
            <p class="figure">{t!("Score")} " " <strong id="score">{score}</strong></p>
            <p class="figure" class:is-short=move || seconds.get() <= LAST_SECONDS>
                {t!("Time")} " " <strong id="time-left" role="timer">{move || clock_reading(seconds.get())}</strong>
            </p>
        </div>
        <For each=move || puzzle.get().map(|it| (nth.get(), it)) key=|(nth, _)| *nth let((_, puzzle))>
            <Board puzzle is_ended on_events />
        </For>
        <div class="side">
            <div class="status-line"><StatusLine /></div>
            <div id="controls" class="controls">
                <div class="row">
                    {controls.moves_by_arrows().then(|| view! { <UndoAndRestart /> })}
                    {(controls == Controls::Cubes).then(|| view! { <LayersButton /> })}
                    <button type="button" on:click=skip><Icon path=FORWARD /> <span>{t!("Skip: −10 s")}</span></button>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Board(
    puzzle: Puzzle,
    is_ended: Signal<bool>,
    on_events: Callback<(Vec<Event>, Play)>,
) -> impl IntoView {
    let (status, preferences) = (use_status(), use_preferences());
    let pieces_leave = puzzle.board().moves_left().is_some();
    let game = PlainGame::new(Play::new(puzzle));
    let on_action = Callback::new(move |action| {
        // A piece that came back would score again.
        let goes_back = matches!(action, Action::Press(Input::Undo | Input::Redo | Input::Restart));
        if is_ended.get() || pieces_leave && goes_back {
            return;
        }
        let (events, news) = game.act(action);
        news.into_iter().for_each(|news| status.say(news));
        sounds::play(&events, pieces_leave, preferences);
        on_events.run((events, game.play()));
    });
    browser::focus_soon("board");
    view! {
        <form id="play" on:submit=submitting(on_action)>
            <PlainBoard game on_action />
        </form>
    }
}
