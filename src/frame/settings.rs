//! The player's preferences, kept in the browser.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::Board;

use super::Table;
use crate::browser::storage;

const KEY: &str = "unshuffle.settings.1";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub timer: bool,
    /// Whether picture tiles show their numbers.
    pub numbers: bool,
    /// Whether Clear 3D shows slices in place of cubes.
    pub layers: bool,
    /// Whether Mahjong tiles that are not free are darker.
    pub dims: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { timer: true, numbers: true, layers: false, dims: true }
    }
}

impl Settings {
    pub fn load() -> Self {
        storage::read(KEY).unwrap_or_default()
    }
}

pub type Field = fn(&mut Settings) -> &mut bool;

impl Table {
    pub(super) fn choose(self, field: Field, value: bool) {
        self.settings.update(|settings| *field(settings) = value);
        storage::write(KEY, &self.settings.get_untracked());
        self.wind_clock();
    }

    pub fn shows_cubes(self) -> bool {
        self.is_live.get() && self.has_layers() && !self.settings.get().layers
    }

    pub(super) fn has_layers(self) -> bool {
        matches!(self.puzzle.get().board(), Board::Clear(board) if board.depth() > 1)
    }
}

pub fn switch(table: Table, label: &'static str, field: Field) -> AnyView {
    let on_change = move |event| table.choose(field, event_target_checked(&event));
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
