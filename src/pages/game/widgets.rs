//! Small parts that the game page's sheets and controls share.

use leptos::prelude::*;
use unshuffle_engine::{Input, Play};

use super::current::CurrentGame;
use crate::model::command::Command;
use crate::ui::icons::{SHARE, icon};

/// A labelled button of the play form.
pub fn command_button(command: Command, symbol: &'static str, label: &'static str) -> AnyView {
    let needs_scripts =
        matches!(command, Command::Hint | Command::Shuffle | Command::Challenge | Command::Review);
    view! {
        <button class:scripted=needs_scripts form="play" name="do" value=command.value()>
            {icon(symbol)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// A button for an input that is not always of use. It is never `disabled`: that would drop the
/// focus, and could not say why.
pub fn input_button(
    game: CurrentGame,
    input: Input,
    symbol: &'static str,
    name: &'static str,
    is_usable: fn(&Play) -> bool,
) -> AnyView {
    view! {
        <button
            class="key"
            form="play"
            name="do"
            value=input.to_string()
            aria-label=name
            aria-disabled=move || (!game.with(|it| is_usable(&it.play))).then_some("true")
        >
            {icon(symbol)}
            <span>{name}</span>
        </button>
    }
    .into_any()
}

pub fn share_button(game: CurrentGame) -> AnyView {
    view! {
        <button form="play" name="do" value=Command::Share.value() formmethod="post" formaction=game.page.path()>
            {icon(SHARE)}
            <span>"Share"</span>
        </button>
    }
    .into_any()
}

pub fn link_button(path: String, label: &str) -> AnyView {
    view! { <a class="button" href=path>{label.to_owned()}</a> }.into_any()
}
