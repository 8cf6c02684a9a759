//! The classic page's own controls, which all stay in view.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::buttons::{ArrowButtons, CommandButton, RedoButton, ShareButton, UndoButton};
use super::current::use_game;
use super::hint_controls::OtherWayButton;
use crate::model::command::Command;
use crate::model::levels::{self, Standing};
use crate::ui::icons::{FORWARD, HINT, Icon, NEW, ONWARD, RESTART, VERIFY};
use crate::ui::stored::use_record;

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
                <button class="primary" form="new"><Icon path=NEW /> {t!("New Puzzle")}</button>
                <CommandButton command=Command::Reset icon=RESTART label=t!("Reset") />
                <CommandButton command=Command::Hint icon=HINT label=t!("Hint") />
            </div>
            <div class="row lesser">
                <CommandButton command=Command::Verify icon=VERIFY label=t!("Verify construction") />
                <CommandButton command=Command::Solution icon=FORWARD label=t!("Solution") />
                <ShareButton />
            </div>
            <OtherWayButton />
        </div>
    }
}

/// The card of a win lies below the controls, so this stands where the player is looking.
#[component]
pub fn OnToTheLevels() -> impl IntoView {
    let game = use_game();
    let level = use_record().follow(|record| Standing::of(&record.log(GameKind::Tiles)).next());
    view! {
        <ShowLet some=move || level.get().filter(|_| game.is_won.get()) let:level>
            <a id="onward" class="button primary" href=levels::path(GameKind::Tiles, level)>
                {t!("Level {level}", level)}
                <Icon path=ONWARD />
            </a>
        </ShowLet>
    }
}
