//! What survives a reload: the form, the set and the editor's board.
//!
//! Stability: what is stored under these keys must open in every later release.

use std::time::Duration;

use leptos::prelude::*;

use super::Studio;
use super::form::Form;
use super::set::BoardSet;
use crate::browser::{self, storage};
use crate::route::Fields;

/// The query of a recipe's link.
const FORM: &str = "unshuffle.studio.1.form";
const SET: &str = "unshuffle.studio.1.set";
const DRAFT: &str = "unshuffle.studio.1.draft";

/// A large set takes a while to write, so changes are gathered for this long.
const WRITE_DELAY: Duration = Duration::from_millis(400);

impl Studio {
    /// A recipe in the address wins over the stored one.
    pub(super) fn keep_in_browser(self, has_recipe: bool) {
        Effect::new(move |ran: Option<()>| {
            if ran.is_none() {
                self.restore(has_recipe);
            }
            storage::write_text(FORM, &self.form.with(|form| form.query(&form.seed)));
        });
        // Only a change is written, so that another tab's board is left alone.
        Effect::watch(move || self.draft.get(), |draft, _, _| storage::write(DRAFT, draft), false);
    }

    fn restore(self, has_recipe: bool) {
        if let Some(query) = storage::read_text(FORM).filter(|_| !has_recipe) {
            self.form.set(Form::parse(&Fields::parse(Some(&query))));
        }
        self.change_form(&|_| {});
        browser::history::replace("/studio");
        self.draft.set(storage::read(DRAFT).flatten());
        let load_set = move || self.set.set(storage::read(SET).unwrap_or_default());
        load_set();
        // Tabs share one set, so that neither writes the other's boards away.
        window_event_listener(leptos::ev::storage, move |event| {
            if event.key().as_deref() == Some(SET) && !self.has_unkept_changes.get_value() {
                load_set();
            }
        });
        window_event_listener_untyped("pagehide", move |_| self.write_set());
    }

    pub(super) fn change_set<T>(self, change: impl FnOnce(&mut BoardSet) -> T) -> T {
        if !std::mem::replace(&mut *self.has_unkept_changes.write_value(), true) {
            set_timeout(move || self.write_set(), WRITE_DELAY);
        }
        self.pack_link.set(None);
        change(&mut self.set.write())
    }

    fn write_set(self) {
        if std::mem::take(&mut *self.has_unkept_changes.write_value()) {
            let set = self.set.read_untracked();
            self.is_storage_full
                .set(!storage::write(SET, &*set) && !storage::write(SET, &set.without_undo()));
        }
    }
}
