//! Buttons that several pages share.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::icons::Icon;

/// A button that needs scripts.
#[component]
pub fn Button(label: &'static str, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    view! { <button type="button" class="scripted" on:click=move |_| on_click.run(())>{label}</button> }
}

/// A button that shows only an icon, and needs scripts.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="square scripted" aria-label=label on:click=move |_| on_click.run(())>
            <Icon path=icon />
        </button>
    }
}

/// A button that asks for a file of the player's.
#[component]
pub fn FileButton(
    label: &'static str,
    /// The media types to choose from.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    let on_change = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        field.set_value("");
    };
    view! {
        <label class="button scripted">
            <input class="unseen" type="file" accept=accept on:change=on_change />
            {label}
        </label>
    }
}
