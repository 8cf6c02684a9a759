//! The time that passes while the page is in view, and the game is not paused.

use leptos::prelude::*;

use crate::browser::clock;
use crate::model::messages::words::clock_reading;

#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    /// Up to when the time was handed out; none while it stands still.
    since: StoredValue<Option<f64>>,
    is_paused: StoredValue<bool>,
    seconds: RwSignal<u32>,
}

impl Stopwatch {
    /// The milliseconds since the last lap.
    pub fn lap(self) -> u32 {
        let now = clock::elapsed().floor();
        let passed = self.since.get_value().map_or(0.0, |since| now - since);
        let is_running = !document().hidden() && !self.is_paused.get_value();
        self.since.set_value(is_running.then_some(now));
        passed as u32
    }

    /// It takes effect with the next lap.
    pub fn pause(self, is_paused: bool) {
        self.is_paused.set_value(is_paused);
    }

    pub fn show(self, millis: u32) {
        if self.seconds.get() != millis / 1000 {
            self.seconds.set(millis / 1000);
        }
    }

    pub fn reading(self) -> String {
        clock_reading(self.seconds.get())
    }
}
