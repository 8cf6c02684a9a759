//! The frame that every game is played in. It is one form, whose buttons carry an [`Action`]:
//! without scripts the server answers it, and after hydration [`Table::act`] does.

mod controls;
mod deal;
mod proof;
mod replay;
mod share;
mod table;
mod widgets;

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;
use unshuffle_engine::{Direction, Input};

use crate::boards::Stage;
use crate::scene::{Action, Scene};
use controls::Controls;
use deal::NewForm;
use proof::ProofCard;
use replay::ReplayCard;
use share::ShareCard;
pub use table::Table;

#[component]
pub fn Frame(scene: Scene) -> impl IntoView {
    let table = Table::new(scene);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        if let Some(action) = value.as_deref().and_then(Action::parse) {
            table.act(action);
        }
    };
    let board = Signal::derive(move || table.play.with(|play| play.board().clone()));
    let board_view = move || {
        table.puzzle.track();
        untrack(|| Stage { board, table: Some(table) }.view())
    };
    view! {
        <main class="game" class:won=move || table.play.with(|play| play.is_won())>
            <div class="score">
                <h1>{table.room.title()}</h1>
                <p class="figure">
                    "Moves "
                    <strong id="count">{move || table.play.with(|play| play.count())}</strong>
                </p>
            </div>
            <form id="play" action=table.room.path() on:submit=on_submit>
                <input type="hidden" name="code" value=move || table.puzzle.get().code() />
                <input type="hidden" name="taken" value=table.play.with_untracked(|play| play.packed_steps()) />
                <div
                    id="board"
                    role="group"
                    aria-label="Board"
                    tabindex="0"
                    on:keydown=move |event| on_key(table, &event)
                >
                    {board_view}
                </div>
            </form>
            <div class="side">
                <p
                    id="status"
                    role="status"
                    aria-live="polite"
                    class:problem=move || table.status.with(|status| status.is_problem)
                >
                    {move || table.status.get().text}
                </p>
                <Controls table />
                <ShareCard table />
                <ProofCard table />
                <ReplayCard table />
                <NewForm table />
            </div>
        </main>
    }
    .into_any()
}

fn on_key(table: Table, event: &KeyboardEvent) {
    let direction = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        // A held Enter would press a tile back and forth.
        "Enter" if event.repeat() => return event.prevent_default(),
        _ => return,
    };
    event.prevent_default();
    if !event.repeat() {
        table.press(Input::Arrow(direction));
    }
}
