//! The name that a player takes in a room: their own if they have one, and else a made-up one.

use leptos::prelude::*;
use unshuffle_words::t;

use crate::browser::{self, clock};
use crate::model::nickname::{self, LONGEST_NAME};
use crate::storage::{keeper, settings};
use crate::ui::on_mount;

#[derive(Clone, Copy)]
pub struct OwnName {
    pub typed: RwSignal<String>,
    is_offered: RwSignal<bool>,
}

impl OwnName {
    pub fn new() -> Self {
        let (typed, is_offered) = (RwSignal::default(), RwSignal::default());
        on_mount(move || {
            let kept = keeper::read(settings::own_name);
            typed.set(kept.unwrap_or_else(|| nickname::made_up(browser::random_number())));
            is_offered.set(true);
        });
        Self { typed, is_offered }
    }

    /// Whether the page has yet to come alive, so that its form must not be sent.
    pub fn is_due(self) -> bool {
        !self.is_offered.get()
    }

    pub async fn keep(self) {
        let name = nickname::checked(&self.typed.get()).ok();
        keeper::change(|memory| settings::keep_own_name(memory, name, clock::now().millis));
        keeper::stored().await.ok();
    }
}

#[component]
pub fn NameField(own_name: OwnName) -> impl IntoView {
    view! {
        <label for="own-name">{t!("Your name")}</label>
        <input
            id="own-name"
            required
            maxlength=LONGEST_NAME
            autocomplete="nickname"
            prop:value=own_name.typed
            on:input=move |event| own_name.typed.set(event_target_value(&event))
        />
    }
}
