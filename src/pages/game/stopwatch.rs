//! The time that passes while the page is in view.

use leptos::prelude::*;

use crate::browser::clock;
use crate::model::messages::words::clock_reading;

#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    /// Up to when the time was handed out; none while the page is hidden.
    since: StoredValue<Option<f64>>,
    seconds: RwSignal<u32>,
}

impl Stopwatch {
    /// The milliseconds since the last lap.
    pub fn lap(self) -> u32 {
        let now = clock::elapsed().floor();
        let passed = self.since.get_value().map_or(0.0, |since| now - since);
        self.since.set_value((!document().hidden()).then_some(now));
        passed as u32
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
