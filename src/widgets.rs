//! Small parts that several pages share.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::browser::files::{self, Opened};

/// A button that opens a file of the player's as text.
pub fn file_button(label: &'static str, then: impl Fn(Opened) + Copy + 'static) -> AnyView {
    let on_change = move |event| {
        let field: HtmlInputElement = event_target(&event);
        files::read(field.files(), then);
        field.set_value("");
    };
    view! {
        <label class="button scripted">
            <input class="unseen" type="file" on:change=on_change />
            {label}
        </label>
    }
    .into_any()
}
