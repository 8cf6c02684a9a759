use leptos::prelude::*;
use unshuffle_engine::{Direction, Input, Play};

use super::Table;
use super::pictures::Peek;
use super::widgets::action_button;
use crate::icons::{ARROWS, FORWARD, HINT, NEW, REDO, RESTART, SHARE, UNDO, VERIFY, icon};
use crate::room::Room;
use crate::scene::Action;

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
    let start_again = match table.room {
        Room::Classic => action_button(Action::Reset, RESTART, "Reset"),
        Room::Game(_) => action_button(Action::Press(Input::Restart), RESTART, "Restart"),
    };
    view! {
        <div class="controls">
            <div class="row">
                {key(Input::Undo, UNDO, "Undo", Play::can_undo)}
                <div class="arrows" role="group" aria-label=table.room.arrows()>
                    {arrow(Direction::Left, "Left")}
                    {arrow(Direction::Up, "Up")}
                    {arrow(Direction::Down, "Down")}
                    {arrow(Direction::Right, "Right")}
                </div>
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
                >
                    {icon(SHARE)}
                    "Share"
                </button>
                <Peek table />
            </div>
        </div>
    }
}
