//! The classic page's own controls, which all stay in view.

use leptos::prelude::*;

use super::controls::{arrows, redo, undo};
use super::current::CurrentGame;
use super::widgets::{command_button, share_button};
use crate::model::command::Command;
use crate::ui::icons::{FORWARD, HINT, NEW, RESTART, VERIFY, icon};

pub fn controls(game: CurrentGame) -> AnyView {
    view! {
        <div id="controls" class="controls stack">
            <div class="row keys-only">{undo(game)} {arrows(game)} {redo(game)}</div>
            <div class="row">
                <button class="primary" form="new">{icon(NEW)} "New Puzzle"</button>
                {command_button(Command::Reset, RESTART, "Reset")}
                {command_button(Command::Hint, HINT, "Hint")}
            </div>
            <div class="row lesser">
                {command_button(Command::Verify, VERIFY, "Verify construction")}
                {command_button(Command::Solution, FORWARD, "Solution")}
                {share_button(game)}
            </div>
        </div>
    }
    .into_any()
}
