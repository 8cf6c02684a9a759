//! The classic page's own controls, which all stay in view.

use leptos::prelude::*;

use super::buttons::{ArrowButtons, CommandButton, RedoButton, ShareButton, UndoButton};
use super::hint_controls::OtherWayButton;
use crate::model::command::Command;
use crate::ui::icons::{FORWARD, HINT, Icon, NEW, RESTART, VERIFY};

#[component]
pub fn ClassicControls() -> impl IntoView {
    view! {
        <div id="controls" class="controls stack">
            <div class="row keys-only">
                <UndoButton />
                <ArrowButtons />
                <RedoButton />
            </div>
            <div class="row">
                <button class="primary" form="new"><Icon path=NEW /> "New Puzzle"</button>
                <CommandButton command=Command::Reset icon=RESTART label="Reset" />
                <CommandButton command=Command::Hint icon=HINT label="Hint" />
            </div>
            <div class="row lesser">
                <CommandButton command=Command::Verify icon=VERIFY label="Verify construction" />
                <CommandButton command=Command::Solution icon=FORWARD label="Solution" />
                <ShareButton />
            </div>
            <OtherWayButton />
        </div>
    }
}
