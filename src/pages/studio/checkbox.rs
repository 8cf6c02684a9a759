//! A switch that is not stored.

use leptos::prelude::*;

#[component]
pub fn Checkbox(label: &'static str, is_on: RwSignal<bool>) -> impl IntoView {
    view! { <label class="switch"><input type="checkbox" bind:checked=is_on />{label}</label> }
}
