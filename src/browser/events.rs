//! A stream of server-sent events.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{EventSource, MessageEvent};

use super::{clock, slices};

const CHECKING: Duration = Duration::from_millis(250);
/// The server sends an event at least every 20 s.
const LONGEST_SILENCE_MS: f64 = 45_000.0;

/// Hands on the text of each event, until the stream breaks or falls silent. It ends too when the page
/// is hidden, since a browser has only six connections for all the tabs of a site.
pub async fn follow(address: &str, on_event: impl Fn(String) + 'static) -> Option<()> {
    let source = EventSource::new(address).ok()?;
    let heard_at = Rc::new(Cell::new(clock::elapsed()));
    let (last_event, last_error) = (heard_at.clone(), heard_at.clone());
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        last_event.set(clock::elapsed());
        on_event(event.data().as_string().unwrap_or_default());
    });
    let on_error = Closure::<dyn Fn()>::new(move || last_error.set(f64::NEG_INFINITY));
    source.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
    source.set_onerror(Some(on_error.as_ref().unchecked_ref()));
    while !document().hidden() && clock::elapsed() - heard_at.get() < LONGEST_SILENCE_MS {
        slices::sleep(CHECKING).await;
    }
    source.close();
    Some(())
}
