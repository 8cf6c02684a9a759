//! The player's preferences, kept in the browser.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::browser::storage;

const KEY: &str = "unshuffle.settings.1";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub timer: bool,
    /// Whether picture tiles show their numbers.
    pub numbers: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { timer: true, numbers: true }
    }
}

impl Settings {
    pub fn load() -> Self {
        storage::read(KEY).unwrap_or_default()
    }
}

pub fn switch(table: Table, label: &'static str, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let on_change = move |event| {
        table.settings.update(|settings| *field(settings) = event_target_checked(&event));
        storage::write(KEY, &table.settings.get_untracked());
        table.wind_clock();
    };
    view! {
        <label class="switch scripted">
            <input
                type="checkbox"
                checked=*field(&mut Settings::default())
                prop:checked=move || *field(&mut table.settings.get())
                on:change=on_change
            />
            {label}
        </label>
    }
    .into_any()
}
