//! The buttons below the board.

use leptos::prelude::*;
use unshuffle_engine::{Direction, Input, Play};

use super::board::has_layers;
use super::current::CurrentGame;
use super::pictures::Pictures;
use super::preferences::Preferences;
use super::widgets::command_button;
use crate::model::command::Command;
use crate::model::games::{Controls, GamePage};
use crate::storage::settings::Setting;
use crate::ui::boards::{ViewportControl, ZOOM_STEP};
use crate::ui::icons::{
    ARROWS, FORWARD, HINT, LAYERS, NEW, REDO, RESTART, SHARE, UNDO, VERIFY, ZOOM_IN, ZOOM_OUT, icon,
};
use crate::ui::widgets::icon_button;

pub fn view(
    game: CurrentGame,
    preferences: Preferences,
    viewport: ViewportControl,
    pictures: Pictures,
) -> AnyView {
    // Never `disabled`: a disabled button would drop the focus, and could not say why.
    let key = move |input: Input, symbol, name: &'static str, usable: fn(&Play) -> bool| {
        view! {
            <button
                class="square"
                form="play"
                name="do"
                value=input.to_string()
                aria-label=name
                title=name
                aria-disabled=move || (!game.with(|it| usable(&it.play))).then_some("true")
            >
                {icon(symbol)}
            </button>
        }
    };
    let arrow = |direction: Direction, name| {
        key(Input::Arrow(direction), ARROWS[direction as usize], name, |_| true)
    };
    let middle = match game.page.game().controls.arrow_buttons() {
        Some(name) => view! {
            <div class="arrows" role="group" aria-label=name>
                {arrow(Direction::Left, "Left")}
                {arrow(Direction::Up, "Up")}
                {arrow(Direction::Down, "Down")}
                {arrow(Direction::Right, "Right")}
            </div>
        }
        .into_any(),
        None => view_tools(game, preferences, viewport),
    };
    let start_again = match game.page {
        GamePage::Classic => command_button(Command::Reset, RESTART, "Reset"),
        GamePage::Game(_) => command_button(Command::Press(Input::Restart), RESTART, "Restart"),
    };
    view! {
        <div class="controls stack">
            <div class="row">
                {key(Input::Undo, UNDO, "Undo", Play::can_undo)}
                {middle}
                {key(Input::Redo, REDO, "Redo", Play::can_redo)}
            </div>
            <div class="row">
                <button class="primary" form="new">{icon(NEW)} "New Puzzle"</button>
                {start_again}
                <span class="scripted contents">{command_button(Command::Hint, HINT, "Hint")}</span>
            </div>
            <div class="row lesser">
                {command_button(Command::Verify, VERIFY, "Verify construction")}
                {command_button(Command::Solution, FORWARD, "Solution")}
                <button
                    form="play"
                    name="do"
                    value=Command::Share.value()
                    formmethod="post"
                    formaction=game.page.path()
                >
                    {icon(SHARE)}
                    "Share"
                </button>
                {move || pictures.peek_button()}
            </div>
        </div>
    }
    .into_any()
}

/// What stands in the arrows' place, in a game whose pieces are tapped.
fn view_tools(game: CurrentGame, preferences: Preferences, viewport: ViewportControl) -> AnyView {
    let is_layered = move || preferences.is_on(Setting::Layers);
    let layers = move || {
        has_layers(game).then(|| {
            view! {
                <button
                    type="button"
                    class="scripted"
                    aria-pressed=move || is_layered().to_string()
                    on:click=move |_| preferences.choose(Setting::Layers, !untrack(is_layered))
                >
                    {icon(LAYERS)}
                    "Layers"
                </button>
            }
        })
    };
    view! {
        <div class="arrows">
            {icon_button(ZOOM_OUT, "Zoom out", move || viewport.zoom(1.0 / ZOOM_STEP))}
            {layers}
            {(game.page.game().controls == Controls::Pairs).then(|| view! { <span class="scripted contents">{command_button(Command::Shuffle, NEW, "Shuffle")}</span> })}
            {icon_button(ZOOM_IN, "Zoom in", move || viewport.zoom(ZOOM_STEP))}
        </div>
    }
    .into_any()
}
