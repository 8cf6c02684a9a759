//! The buttons of the play form, which the controls, the menu and the win card share.

use leptos::prelude::*;
use unshuffle_engine::{Direction, Input};
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use crate::model::command::Command;
use crate::model::games::Controls;
use crate::ui::boards::arrow_input;
use crate::ui::icons::{ARROWS, Icon, NEW, REDO, RESTART, SHARE, UNDO};
use crate::ui::preferences::LayersButton;

#[component]
pub fn CommandButton(command: Command, icon: &'static str, label: &'static str) -> impl IntoView {
    view! {
        <button class:scripted=command.needs_scripts() form="play" name="do" value=command.value()>
            <Icon path=icon />
            <span>{label}</span>
        </button>
    }
}

/// A button for an input that is not always of use. It is never `disabled`: that would drop the
/// focus, and could not say why.
#[component]
fn InputButton(
    input: Input,
    icon: &'static str,
    label: &'static str,
    #[prop(default = |_| true)] is_usable: fn(CurrentGame) -> bool,
) -> impl IntoView {
    let game = use_game();
    view! {
        <button
            class="key"
            form="play"
            name="do"
            value=input.to_string()
            aria-label=label
            aria-disabled=move || (!is_usable(game)).then_some("true")
        >
            <Icon path=icon />
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn UndoButton() -> impl IntoView {
    let is_usable =
        |game: CurrentGame| game.with(|it| it.play.can_undo()) || game.has_left_a_game();
    view! { <InputButton input=Input::Undo icon=UNDO label=t!("Undo") is_usable /> }
}

#[component]
pub fn RedoButton() -> impl IntoView {
    let is_usable = |game: CurrentGame| game.with(|it| it.play.can_redo());
    view! { <InputButton input=Input::Redo icon=REDO label=t!("Redo") is_usable /> }
}

#[component]
pub fn RestartButton(#[prop(default = t!("Restart"))] label: &'static str) -> impl IntoView {
    view! { <CommandButton command=Command::Press(Input::Restart) icon=RESTART label /> }
}

#[component]
pub fn ShareButton() -> impl IntoView {
    let path = use_game().page.path();
    view! {
        <button form="play" name="do" value=Command::Share.value() formmethod="post" formaction=path>
            <Icon path=SHARE />
            <span>{t!("Share")}</span>
        </button>
    }
}

#[component]
pub fn ArrowButtons() -> impl IntoView {
    let ways = [
        (Direction::Left, t!("Left")),
        (Direction::Up, t!("Up")),
        (Direction::Down, t!("Down")),
        (Direction::Right, t!("Right")),
    ];
    let game = use_game();
    move || {
        let moves_a_tile = game.arrows_move_tiles();
        let buttons = ways.map(|(way, label)| {
            view! { <InputButton input=arrow_input(way, moves_a_tile) icon=ARROWS[way as usize] label /> }
        });
        let label = if moves_a_tile { t!("Move a tile") } else { t!("Move the blank") };
        view! { <div class="arrows" role="group" aria-label=label>{buttons}</div> }
    }
}

/// The button that this game needs most beyond those of all games.
#[component]
pub fn SpecialButton() -> impl IntoView {
    match use_game().page.game().controls {
        Controls::Pairs => {
            view! { <CommandButton command=Command::Shuffle icon=NEW label=t!("Shuffle") /> }
                .into_any()
        }
        Controls::Cubes => view! { <LayersButton /> }.into_any(),
        Controls::Tiles | Controls::Blocks | Controls::Arrows => {
            view! { <RedoButton /> }.into_any()
        }
    }
}
