//! What a page offers for work that only this browser holds.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::widgets::button;
use crate::browser::{files, web_storage};
use crate::model::record::Record;
use crate::storage::{LOCAL, results};
use crate::ui::effect;

/// Asks for persistent storage once there is something to lose, since some browsers then ask the
/// player. Tells whether that was refused.
pub fn ask_to_persist(has_work: Signal<bool>) -> Signal<bool> {
    let is_refused = RwSignal::new(false);
    let mut has_asked = false;
    effect(move || {
        if !has_asked && has_work.get() {
            has_asked = true;
            spawn_local(async move { is_refused.set(!web_storage::ask_to_persist().await) });
        }
    });
    is_refused.into()
}

/// `unsaved` gives the results that only the page has.
pub fn export_button(unsaved: impl Fn() -> Vec<Record> + 'static) -> AnyView {
    button("Export results", move || {
        files::save(
            "unshuffle-results.json",
            "application/json",
            &results::export(LOCAL, unsaved()),
        );
    })
}
