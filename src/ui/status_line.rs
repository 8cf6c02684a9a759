//! A page's one live region.

use leptos::prelude::*;

use crate::model::messages::Status;

#[derive(Clone, Copy)]
pub struct StatusLine {
    pub status: RwSignal<Status>,
    /// Counts what it has said, so that a repeat can be told from no change.
    pub messages: RwSignal<usize>,
}

impl StatusLine {
    pub fn new(first: Status) -> Self {
        Self { status: RwSignal::new(first), messages: RwSignal::new(0) }
    }

    pub fn say(self, message: impl Into<Status>) {
        self.show(message.into());
    }

    fn show(self, status: Status) {
        self.status.set(status);
        *self.messages.write() += 1;
    }

    /// For an answer that takes a while: it is said only if nothing else has been said since.
    pub fn reply(self) -> impl Fn(Status) + Copy {
        let asked_at = self.messages.get_untracked();
        move |status| {
            if self.messages.get_untracked() == asked_at {
                self.show(status);
            }
        }
    }

    pub fn view(self) -> AnyView {
        let status = self.status;
        view! {
            <p id="status" role="status" aria-live="polite" class:problem=move || status.read().is_problem>
                <span class="brief" aria-hidden="true">{move || status.get().brief}</span>
                <span class:spoken=move || status.read().brief.is_some()>{move || status.get().text}</span>
            </p>
        }
        .into_any()
    }
}
