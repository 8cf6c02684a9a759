//! The one row of buttons below the board. What it has no room for is in the menu.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, Direction, GRADES, Input, Play};

use super::current::CurrentGame;
use super::dealer::Dealer;
use super::widgets::{command_button, input_button};
use crate::browser;
use crate::model::attempt::DeadEnd;
use crate::model::command::Command;
use crate::model::games::Controls;
use crate::model::mode::Mode;
use crate::storage::settings::Setting;
use crate::ui::boards::{ViewportControl, ZOOM_STEP, arrow_input};
use crate::ui::icons::{
    ARROWS, BACK, HINT, LAYERS, NEW, REDO, RESTART, REVIEW, UNDO, ZOOM_IN, ZOOM_OUT, icon,
};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::{button, icon_button, select_in};

pub fn view(dealer: Dealer, preferences: Preferences, viewport: ViewportControl) -> AnyView {
    let game = dealer.game;
    let is_stuck = Memo::new(move |_| game.board.read().is_stuck());
    let dead_end = Memo::new(move |_| {
        let proved = game.with(|attempt| attempt.dead_end);
        proved.or_else(|| is_stuck.get().then_some(DeadEnd::Lost))
    });
    let is_out_of_lives = Memo::new(move |_| game.lives() == Some(0));
    let is_free = Memo::new(move |_| *game.mode.read() == Mode::Free);
    let hint = || command_button(Command::Hint, HINT, "Hint");
    let usual = move || match is_free.get() {
        true => (hint(), grade_picker(dealer)).into_any(),
        false => (restart(), hint(), speciality(game, preferences)).into_any(),
    };
    let extras = move || preferences.is_on(Setting::ExtraButtons).then(|| extras(game, viewport));
    let deal = move |event: SubmitEvent| {
        event.prevent_default();
        dealer.deal_again();
    };
    view! {
        <div id="controls" class="controls">
            {extras}
            <div class="row" hidden=move || dead_end.get().is_some() || is_out_of_lives.get()>{undo(game)} {usual}</div>
            {move || dead_end.get().map(|dead_end| ways_on(game, dead_end))}
            {move || is_out_of_lives.get().then(|| out_of_lives(preferences))}
            <form id="again" action=game.page.path() on:submit=deal></form>
        </div>
    }
    .into_any()
}

pub fn undo(game: CurrentGame) -> AnyView {
    input_button(game, Input::Undo, UNDO, "Undo", Play::can_undo)
}

pub fn redo(game: CurrentGame) -> AnyView {
    input_button(game, Input::Redo, REDO, "Redo", Play::can_redo)
}

pub fn restart() -> AnyView {
    command_button(Command::Press(Input::Restart), RESTART, "Restart")
}

/// The button that this game needs most beyond those of all games.
pub fn speciality(game: CurrentGame, preferences: Preferences) -> AnyView {
    let is_layered = move || preferences.is_on(Setting::Layers);
    match game.page.game().controls {
        Controls::Pairs => command_button(Command::Shuffle, NEW, "Shuffle"),
        Controls::Cubes => view! {
            <button
                type="button"
                class="scripted"
                aria-pressed=move || is_layered().to_string()
                on:click=move |_| preferences.choose(Setting::Layers, !untrack(is_layered))
            >
                {icon(LAYERS)}
                <span>"Layers"</span>
            </button>
        }
        .into_any(),
        Controls::Tiles | Controls::Blocks | Controls::Arrows => redo(game),
    }
}

fn grade_picker(dealer: Dealer) -> AnyView {
    let grade = Memo::new(move |_| dealer.dials().get(Dial::Grade).to_owned());
    // A board that came by a link or by other dials has its own entry.
    let has_grade = Memo::new(move |_| {
        !dealer.game.with(|it| it.setup.dials.get(Dial::Grade).is_empty())
            && !grade.read().is_empty()
    });
    let choose = Callback::new(move |value: String| {
        let own = dealer.game.peek(|attempt| attempt.setup.dials.clone());
        dealer.choose_dials(
            value.parse().map_or(own, |it| untrack(|| dealer.dials()).with_grade(it)),
        );
    });
    let picker = move || {
        let own = (!has_grade.get()).then(|| (String::new(), "Like this".to_owned()));
        let grades = GRADES.map(|grade| (grade.to_string(), format!("Grade {grade}")));
        select_in(
            Some("again"),
            "grade".into(),
            own.into_iter().chain(grades).collect(),
            grade.into(),
            choose,
        )
    };
    view! {
        <label class="unseen" for="grade">"Grade"</label>
        {picker}
        <button class="primary" form="again" aria-label="New Puzzle">{icon(NEW)} <span>"New"</span></button>
    }
    .into_any()
}

/// What is left to do at a dead end in Mahjong or Connect.
fn ways_on(game: CurrentGame, dead_end: DeadEnd) -> AnyView {
    let buttons = match dead_end {
        DeadEnd::Lost => (
            command_button(Command::Rewind, BACK, "Undo to a winnable move"),
            command_button(Command::Shuffle, NEW, "Shuffle the rest"),
        ),
        DeadEnd::Hopeless => {
            (command_button(Command::Rewind, BACK, "Undo to a winnable move"), restart())
        }
    };
    let review = command_button(Command::Review, REVIEW, "Review");
    view! { <div class="row dead-end">{undo(game)} {buttons} {review}</div> }.into_any()
}

fn out_of_lives(preferences: Preferences) -> AnyView {
    let play_on = move || {
        preferences.choose(Setting::Lives, false);
        browser::focus("board");
    };
    let again = command_button(Command::Press(Input::Restart), RESTART, "Try again");
    view! { <div class="row">{again} {button("Play on without lives", play_on)}</div> }.into_any()
}

pub fn arrows(game: CurrentGame) -> AnyView {
    let moves_a_tile = game.arrows_move_tiles();
    let arrow = |way: Direction, name| {
        input_button(game, arrow_input(way, moves_a_tile), ARROWS[way as usize], name, |_| true)
    };
    view! {
        <div class="arrows" role="group" aria-label=if moves_a_tile { "Move a tile" } else { "Move the blank" }>
            {arrow(Direction::Left, "Left")}
            {arrow(Direction::Up, "Up")}
            {arrow(Direction::Down, "Down")}
            {arrow(Direction::Right, "Right")}
        </div>
    }
    .into_any()
}

/// Buttons for what gestures and keys do, for those who ask for them.
fn extras(game: CurrentGame, viewport: ViewportControl) -> Option<AnyView> {
    match game.page.game().controls {
        Controls::Tiles => Some(arrows(game)),
        Controls::Blocks => None,
        Controls::Arrows | Controls::Cubes | Controls::Pairs => Some(
            view! {
                <div class="arrows">
                    {icon_button(ZOOM_OUT, "Zoom out", move || viewport.zoom(1.0 / ZOOM_STEP))}
                    {icon_button(ZOOM_IN, "Zoom in", move || viewport.zoom(ZOOM_STEP))}
                </div>
            }
            .into_any(),
        ),
    }
}
