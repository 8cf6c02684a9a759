use leptos::prelude::*;
use unshuffle_engine::{Direction, Input, Play};

use super::Table;
use super::pictures::Peek;
use super::widgets::action_button;
use crate::action::Action;
use crate::boards::ZOOM_STEP;
use crate::icons::{
    ARROWS, FORWARD, HINT, LAYERS, NEW, REDO, RESTART, SHARE, UNDO, VERIFY, ZOOM_IN, ZOOM_OUT, icon,
};
use crate::room::Room;
use crate::widgets::icon_button;

#[component]
pub fn Controls(table: Table) -> impl IntoView {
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
                aria-disabled=move || (!table.play.with(usable)).then_some("true")
            >
                {icon(symbol)}
            </button>
        }
    };
    let arrow = |direction: Direction, name| {
        key(Input::Arrow(direction), ARROWS[direction as usize], name, |_| true)
    };
    let middle = match table.room.arrows() {
        Some(name) => view! {
            <div class="arrows" role="group" aria-label=name>
                {arrow(Direction::Left, "Left")}
                {arrow(Direction::Up, "Up")}
                {arrow(Direction::Down, "Down")}
                {arrow(Direction::Right, "Right")}
            </div>
        }
        .into_any(),
        None => view_tools(table),
    };
    let start_again = match table.room {
        Room::Classic => action_button(Action::Reset, RESTART, "Reset"),
        Room::Game(_) => action_button(Action::Press(Input::Restart), RESTART, "Restart"),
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
                <span class="scripted contents">{action_button(Action::Hint, HINT, "Hint")}</span>
            </div>
            <div class="row lesser">
                {action_button(Action::Verify, VERIFY, "Verify construction")}
                {action_button(Action::Solution, FORWARD, "Solution")}
                <button
                    form="play"
                    name="do"
                    value=Action::Share.value()
                    formmethod="post"
                    formaction=table.room.path()
                >
                    {icon(SHARE)}
                    "Share"
                </button>
                <Peek table />
            </div>
        </div>
    }
}

/// What stands in the arrows' place, in a game whose pieces are tapped.
fn view_tools(table: Table) -> AnyView {
    let is_layered = move || table.settings.get().layers;
    let layers = move || {
        table.has_layers().then(|| {
            view! {
                <button
                    type="button"
                    class="scripted"
                    aria-pressed=move || is_layered().to_string()
                    on:click=move |_| table.choose(|it| &mut it.layers, !untrack(is_layered))
                >
                    {icon(LAYERS)}
                    "Layers"
                </button>
            }
        })
    };
    view! {
        <div class="arrows">
            {icon_button(ZOOM_OUT, "Zoom out", move || table.lens.zoom(1.0 / ZOOM_STEP))}
            {layers}
            {table.room.has_pairs().then(|| view! { <span class="scripted contents">{action_button(Action::Shuffle, NEW, "Shuffle")}</span> })}
            {icon_button(ZOOM_IN, "Zoom in", move || table.lens.zoom(ZOOM_STEP))}
        </div>
    }
    .into_any()
}
