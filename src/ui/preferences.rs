//! The player's settings, as signals and switches.

use leptos::prelude::*;

use super::status_line::StatusLine;
use crate::model::messages::SiteMessage;
use crate::model::messages::words::capitalised;
use crate::storage::settings::{Look, Setting};
use crate::storage::{LOCAL, NotStored};

#[derive(Clone, Copy)]
pub struct Preferences {
    /// In the order of [`Setting::ALL`].
    values: RwSignal<[bool; Setting::ALL.len()]>,
    /// In the order of [`Look::ALL`].
    looks: RwSignal<[&'static str; Look::ALL.len()]>,
    status: StatusLine,
}

impl Preferences {
    pub fn new(status: StatusLine) -> Self {
        Self {
            values: RwSignal::new(Setting::ALL.map(Setting::is_on_by_default)),
            looks: RwSignal::new(Look::ALL.map(|look| look.options()[0])),
            status,
        }
    }

    pub fn load(self) {
        self.values.set(Setting::ALL.map(|setting| setting.read(LOCAL)));
        self.looks.set(Look::ALL.map(|look| look.read(LOCAL)));
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.values.get()[setting as usize]
    }

    pub fn choose(self, setting: Setting, is_on: bool) {
        self.values.write()[setting as usize] = is_on;
        self.report(setting.write(LOCAL, is_on));
    }

    fn report(self, written: Result<(), NotStored>) {
        if written.is_err() {
            self.status.say(SiteMessage::SettingNotSaved);
        }
    }

    /// The value of a page's `data-look`.
    pub fn looks(self) -> String {
        self.looks.get().join(" ")
    }

    pub fn swatches(self, label: &'static str, look: Look) -> AnyView {
        let swatch = |&option: &&'static str| {
            let is_chosen = move || self.looks.get()[look as usize] == option;
            let choose = move |_| {
                self.looks.write()[look as usize] = option;
                self.report(look.write(LOCAL, option));
            };
            view! {
                <label class="swatch" data-look=option>
                    <input type="radio" name=label prop:checked=is_chosen on:change=choose />
                    {capitalised(option)}
                </label>
            }
        };
        view! {
            <section class="card scripted">
                <h2>{label}</h2>
                <div class=format!("swatches {}", look.name()) role="radiogroup" aria-label=label>
                    {look.options().iter().map(swatch).collect_view()}
                </div>
            </section>
        }
        .into_any()
    }

    pub fn switch(self, label: &'static str, setting: Setting) -> AnyView {
        view! {
            <label class="switch scripted">
                <input
                    type="checkbox"
                    checked=setting.is_on_by_default()
                    prop:checked=move || self.is_on(setting)
                    on:change=move |event| self.choose(setting, event_target_checked(&event))
                />
                {label}
            </label>
        }
        .into_any()
    }
}
