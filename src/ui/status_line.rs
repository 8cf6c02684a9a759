//! A page's one live region, and the way for any of its components to speak in it.

use leptos::prelude::*;

use crate::model::messages::Status;

#[derive(Clone, Copy)]
pub struct Announcer {
    pub current: RwSignal<Status>,
    /// Counts what it has said, so that a repeat can be told from no change.
    messages: StoredValue<usize>,
}

/// Gives the page's components an [`Announcer`], whose words [`StatusLine`] shows.
pub fn provide_status(first: Status) -> Announcer {
    let announcer = Announcer { current: RwSignal::new(first), messages: StoredValue::new(0) };
    provide_context(announcer);
    announcer
}

pub fn use_status() -> Announcer {
    expect_context()
}

impl Announcer {
    pub fn say(self, message: impl Into<Status>) {
        self.current.set(message.into());
        *self.messages.write_value() += 1;
    }

    /// For an answer that takes a while: it is said only if nothing else has been said since.
    pub fn reply(self) -> impl Fn(Status) + Copy {
        let asked_at = self.messages.get_value();
        move |status| {
            if self.messages.get_value() == asked_at {
                self.say(status);
            }
        }
    }
}

#[component]
pub fn StatusLine() -> impl IntoView {
    let status = use_status().current;
    view! {
        <p id="status" role="status" aria-live="polite" class:problem=move || status.read().is_problem>
            <span class="brief" aria-hidden="true">{move || status.get().brief}</span>
            <span class:spoken=move || status.read().brief.is_some()>{move || status.get().text}</span>
        </p>
    }
}
