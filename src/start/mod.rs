//! Where the pages' wasm begins. Each module takes over a page that the server rendered, or fills
//! the empty shell that the service worker gives in its place.

mod offline;

use leptos::mount::{hydrate_body, mount_to_body};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::model::json;
use crate::model::messages::names;
use crate::model::page::{Module, Page, SitePage};
use crate::model::route::{Fields, Route};
use crate::{browser, pages};
use offline::Offline;

pub fn game(worker_url: String, scripts: JsValue) {
    if let Some(data) = prepare(worker_url, scripts) {
        let page: Page = json::read(&data).expect("page and wasm share a build");
        hydrate_body(move || pages::game_or_problem(page));
        return finish();
    }
    wasm_bindgen_futures::spawn_local(async {
        let path = browser::history::path();
        let page = match Route::parse(&path) {
            Ok(Route::Site(route)) => return browser::scripts::start_module(route.module()),
            Ok(route) => route.page(&fields(), &Offline).await,
            Err(error) => Err(error),
        };
        let page = page.unwrap_or_else(Page::from);
        document().set_title(&page.title());
        mount_to_body(move || pages::game_or_problem(page));
        finish();
    });
}

pub fn site(worker_url: String, scripts: JsValue) {
    without_a_game(Module::Site, pages::site, prepare(worker_url, scripts));
}

pub fn studio(worker_url: String, scripts: JsValue) {
    without_a_game(Module::Studio, pages::studio, prepare(worker_url, scripts));
}

fn without_a_game(module: Module, view: fn(SitePage) -> AnyView, data: Option<String>) {
    if let Some(data) = data {
        let OnlySite::Site(page) = json::read(&data).expect("page and wasm share a build");
        hydrate_body(move || view(page));
        return finish();
    }
    match Route::parse(&browser::history::path()) {
        Ok(Route::Site(route)) if route.module() == module => {
            let page = route.page(&fields(), browser::clock::now().day);
            document().set_title(&names::site_title(&page));
            mount_to_body(move || view(page));
            finish();
        }
        Ok(Route::Site(route)) => browser::scripts::start_module(route.module()),
        _ => browser::scripts::start_module(Module::Game),
    }
}

fn fields() -> Fields {
    Fields::parse(browser::history::address().split_once('?').map(|(_, query)| query))
}

fn body() -> web_sys::HtmlElement {
    document().body().expect("scripts run once there is a body")
}

/// A [`Page`] that is known to be of this kind, whose reader leaves out all that a game needs.
#[derive(serde::Deserialize)]
enum OnlySite {
    Site(SitePage),
}

/// Gives the description of the page, if it has one yet.
fn prepare(worker_url: String, scripts: JsValue) -> Option<String> {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    browser::worker::load_from(worker_url);
    browser::scripts::take(scripts);
    body().get_attribute("data-page")
}

fn finish() {
    browser::history::follow();
    mark_when_ready();
}

/// Tests wait for this mark, so it follows all that brings stored work back.
fn mark_when_ready() {
    request_animation_frame(|| {
        if !browser::loading::is_done() {
            return mark_when_ready();
        }
        body().set_attribute("data-hydrated", "").ok();
        browser::worker::warm_up();
    });
}
