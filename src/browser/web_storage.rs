//! `localStorage` and `sessionStorage`, which may be missing or full.

use leptos::prelude::{window, window_event_listener_untyped};
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy)]
pub enum Area {
    /// All tabs share it, and it outlasts them.
    Local,
    /// One tab's own. It outlasts a reload.
    Tab,
}

impl Area {
    pub fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }
}

/// Calls `then` whenever another tab may have written, or may have made room.
pub fn on_change(then: impl Fn() + Copy + 'static) {
    for event in ["pageshow", "focus", "storage"] {
        window_event_listener_untyped(event, move |_| then());
    }
}

/// Asks the browser never to clear this site's storage by itself, and tells whether it agrees.
pub async fn ask_to_persist() -> bool {
    if !super::navigator_has("storage") {
        return false;
    }
    let Ok(answer) = window().navigator().storage().persist() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
