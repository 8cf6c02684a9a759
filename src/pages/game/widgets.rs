//! Small parts that the game page's cards and controls share.

use leptos::prelude::*;

use crate::browser;
use crate::model::command::Command;
use crate::ui::icons::{CLOSE, icon};
use crate::ui::widgets::icon_button;

/// A labelled button of the play form.
pub fn command_button(command: Command, symbol: &'static str, label: &'static str) -> AnyView {
    view! { <button form="play" name="do" value=command.value()>{icon(symbol)} {label}</button> }
        .into_any()
}

/// A result that opens below the controls.
pub fn card(
    id: &'static str,
    title: &'static str,
    close: impl Fn() + 'static,
    content: AnyView,
) -> AnyView {
    let close = move || {
        close();
        browser::focus("board");
    };
    view! {
        <section id=id class="card" aria-label=title>
            <h2>{title}</h2>
            {icon_button(CLOSE, "Close", close)}
            {content}
        </section>
    }
    .into_any()
}
