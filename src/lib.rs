//! The Unshuffle site: pages that render on the server and hydrate in the browser, the server
//! itself, and the command line. `docs/architecture.md` shows how the parts fit.

#![recursion_limit = "256"]

mod api;
mod boards;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
mod frame;
mod icons;
mod pages;
mod room;
mod scene;
#[cfg(feature = "ssr")]
mod server;
mod status;
mod text_file;
mod widgets;

/// Takes over the page that the server rendered.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(worker_url: String) {
    use leptos::prelude::*;

    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let body = document().body().expect("the page has a body");
    let data = body.get_attribute("data-page").expect("the server describes the page");
    let page: pages::Page = serde_json::from_str(&data).expect("page and wasm share a build");
    leptos::mount::hydrate_body(move || page.view());
    browser::worker::start(worker_url);
    // Tests wait for this mark, so it follows the effects that bring a saved game back.
    request_animation_frame(move || _ = body.set_attribute("data-hydrated", ""));
}
