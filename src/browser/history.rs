//! The address bar. Each puzzle is an entry of the history, so that Back leads to the last one.

use std::cell::RefCell;

use leptos::prelude::window;
use unshuffle_words::Language;
use wasm_bindgen::JsValue;

thread_local! {
    static SHOWN: RefCell<String> = RefCell::default();
}

fn whole_path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// Without any language that it begins with.
pub fn path() -> String {
    Language::of_address(&whole_path()).1.into()
}

/// A page whose address names a language keeps it.
fn in_this_language(address: &str) -> String {
    match Language::of_address(&whole_path()).0 {
        Some(language) if address.starts_with('/') => format!("/{}{address}", language.tag),
        _ => address.into(),
    }
}

/// The path and the query.
pub fn address() -> String {
    path() + &window().location().search().unwrap_or_default()
}

/// Loads another page in the place of this one.
pub fn leave_for(path: &str) {
    window().location().replace(&in_this_language(path)).ok();
}

pub fn go_to(path: &str) {
    window().location().assign(&in_this_language(path)).ok();
}

pub fn reload() {
    window().location().reload().ok();
}

pub fn back() {
    window().history().and_then(|it| it.back()).ok();
}

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the page has noted on this entry of the history. It outlasts a reload, and no link has it.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn set_note(new: Option<&str>) {
    // Safari allows only so many changes of the history a second.
    if new != note().as_deref() {
        window().history().and_then(|it| it.replace_state(&new.into(), "")).ok();
    }
}

/// The entry keeps its note.
pub fn replace(to: &str) {
    window()
        .history()
        .and_then(|it| it.replace_state_with_url(&note().into(), "", Some(&in_this_language(to))))
        .ok();
    SHOWN.set(address());
}

pub fn push(to: &str) {
    window()
        .history()
        .and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&in_this_language(to))))
        .ok();
    SHOWN.set(address());
}

/// A page is a function of its address and the saved games, so loading it anew is all it takes.
#[cfg(feature = "hydrate")]
pub fn follow() {
    SHOWN.set(address());
    leptos::prelude::window_event_listener_untyped("popstate", |_| {
        if SHOWN.with_borrow(|shown| *shown != address()) {
            reload();
        }
    });
}
