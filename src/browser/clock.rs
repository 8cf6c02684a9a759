//! The player's clock and calendar.

use js_sys::Date;
use leptos::prelude::window;
use unshuffle_words::language;
use wasm_bindgen::JsValue;

use crate::model::day::{Day, Moment};

pub fn now() -> Moment {
    let date = Date::new_0();
    let local_minutes = date.get_time() / 60_000.0 - date.get_timezone_offset();
    Moment { millis: date.get_time() as u64, day: Day::at(local_minutes as i64) }
}

/// Milliseconds since the page opened. Setting the clock does not move it.
pub fn elapsed() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Milliseconds since 1970, as the player's language writes a date and a time.
pub fn in_local_words(millis: u64) -> String {
    Date::new(&(millis as f64).into()).to_locale_string(language().tag, &JsValue::UNDEFINED).into()
}
