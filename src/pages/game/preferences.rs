//! The player's settings, as signals and switches.

use leptos::prelude::*;

use crate::model::messages::SiteMessage;
use crate::storage::LOCAL;
use crate::storage::settings::Setting;
use crate::ui::status_line::StatusLine;

#[derive(Clone, Copy)]
pub struct Preferences {
    /// In the order of [`Setting::ALL`].
    values: RwSignal<[bool; Setting::ALL.len()]>,
    status: StatusLine,
}

impl Preferences {
    pub fn new(status: StatusLine) -> Self {
        Self { values: RwSignal::new(Setting::ALL.map(Setting::is_on_by_default)), status }
    }

    pub fn load(self) {
        self.values.set(Setting::ALL.map(|setting| setting.read(LOCAL)));
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.values.get()[setting as usize]
    }

    pub fn choose(self, setting: Setting, is_on: bool) {
        self.values.write()[setting as usize] = is_on;
        if setting.write(LOCAL, is_on).is_err() {
            self.status.say(SiteMessage::SettingNotSaved);
        }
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
