//! Small parts that the frame's cards and controls share.

use leptos::prelude::*;

use crate::action::Action;
use crate::browser;
use crate::icons::{CLOSE, icon};
use crate::widgets::icon_button;

/// A labelled button of the play form.
pub fn action_button(action: Action, symbol: &'static str, label: &'static str) -> AnyView {
    view! { <button form="play" name="do" value=action.value()>{icon(symbol)} {label}</button> }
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
