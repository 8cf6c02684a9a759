//! The timer: from the first move to the win, and not while the page is hidden.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::Table;
use crate::browser::now;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    counted: RwSignal<u32>,
    /// While it runs, the moment up to which `counted` holds the time.
    running_since: StoredValue<Option<f64>>,
}

impl Clock {
    pub fn millis(self) -> u32 {
        self.tick();
        self.counted.get_untracked()
    }

    /// Stops at this reading.
    pub fn set(self, millis: u32) {
        self.running_since.set_value(None);
        self.counted.set(millis);
    }

    pub fn reading(self) -> String {
        crate::words::clock_reading(self.counted.get() / 1000)
    }

    fn run(self, running: bool) {
        self.tick();
        self.running_since.set_value(running.then(now));
    }

    fn tick(self) {
        if let Some(since) = self.running_since.get_value() {
            let passed = (now() - since) as u32;
            self.counted.update(|counted| *counted = counted.saturating_add(passed));
            self.running_since.set_value(Some(since + f64::from(passed)));
        }
    }
}

impl Table {
    /// Starts or stops the clock, as the game now asks.
    pub(super) fn wind_clock(self) {
        let under_way = self
            .play
            .with_untracked(|play| (play.count() > 0 || play.can_redo()) && !play.is_won());
        self.clock.run(under_way && self.settings.get_untracked().timer && !document().hidden());
    }

    pub(super) fn keep_time(self) {
        set_interval(move || self.clock.tick(), Duration::from_millis(250));
        let on_change = Closure::<dyn Fn()>::new(move || {
            let was_running = self.clock.running_since.get_value().is_some();
            self.wind_clock();
            if was_running && self.holds_its_save() {
                self.save();
            }
        });
        let listener = on_change.into_js_value();
        document()
            .add_event_listener_with_callback("visibilitychange", listener.unchecked_ref())
            .ok();
    }
}
