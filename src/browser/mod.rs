//! Thin wrappers of web APIs. They compile for the server too, but only effects and event handlers call
//! them, and those never run there.

pub mod channel;
pub mod clock;
pub mod database;
pub mod events;
pub mod files;
pub mod history;
pub mod loading;
pub mod photo;
pub mod scripts;
pub mod slices;
pub mod timers;
pub mod wake_lock;
pub mod web_storage;
pub mod worker;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition, ShareData};

/// Below a billion.
pub fn random_number() -> u32 {
    (js_sys::Math::random() * 1e9) as u32
}

pub fn random_seed() -> String {
    random_number().to_string()
}

pub fn absolute(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}

/// Scrolls just enough to show the element with this id, once it is drawn.
pub fn reveal(id: &'static str) {
    timers::before_paint(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = document().get_element_by_id(id) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// Scrolls an element to the middle of the window once it is drawn, unless the page has been scrolled.
pub fn centre_if_unscrolled(selector: &'static str) {
    timers::before_paint(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        if let (Ok(0.0), Ok(Some(element))) =
            (window().scroll_y(), document().query_selector(selector))
        {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// Gives an element the keys, and leaves the page where it is.
pub fn focus_in_place(id: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = document().get_element_by_id(id) {
        element.unchecked_into::<web_sys::HtmlElement>().focus_with_options(&options).ok();
    }
}

pub fn focus(id: &str) {
    let element = document().get_element_by_id(id);
    if let Some(element) = element.and_then(|it| it.dyn_into::<web_sys::HtmlElement>().ok()) {
        element.focus().ok();
    }
}

/// Focuses an element once it is drawn.
pub fn focus_soon(id: &'static str) {
    timers::before_paint(move || focus(id));
}

/// Focuses a section once it is drawn. Focus alone would centre a tall one, and hide its heading.
pub fn go_to(id: &'static str) {
    timers::before_paint(move || {
        focus(id);
        document().get_element_by_id(id).inspect(|section| section.scroll_into_view());
    });
}

/// Browsers leave these out of `navigator` on a page that is not served securely.
fn navigator_has(facility: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &facility.into()).unwrap_or(false)
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

/// Opens the system's share sheet, and tells whether the link was sent through it. Browsers allow
/// that only shortly after a tap.
pub async fn share_sheet(title: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_title(title);
    data.set_text(title);
    data.set_url(url);
    has_share_sheet() && JsFuture::from(window().navigator().share_with_data(&data)).await.is_ok()
}

/// Calls `then` when the page is hidden, which may be its end, and when it shows again.
pub fn on_visibility_change(then: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(move || untrack(&then)).into_js_value();
    document().add_event_listener_with_callback("visibilitychange", listener.unchecked_ref()).ok();
}

/// Calls `then` whenever an element changes its size, for as long as that element lives.
pub fn on_resize(element: &web_sys::Element, then: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(move || untrack(&then)).into_js_value();
    if let Ok(observer) = web_sys::ResizeObserver::new(listener.unchecked_ref()) {
        observer.observe(element);
    }
}

pub fn allows_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    !query.ok().flatten().is_some_and(|query| query.matches())
}
