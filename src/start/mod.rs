//! Where the pages' wasm begins. Each module takes over a page that the server rendered, or fills
//! the empty shell that the service worker gives in its place.

mod offline;

use std::time::Duration;

use futures_channel::oneshot;
use leptos::mount::{hydrate_body, mount_to_body};
use leptos::prelude::*;
use unshuffle_words::{Catalogue, Language};
use wasm_bindgen::JsValue;

use crate::browser::{self, timers};
use crate::model::error::ApiError;
use crate::model::json;
use crate::model::page::{Module, Page};
use crate::model::route::{Fields, Route};
use crate::pages::{GameOrProblem, PracticeOrProblem, Site, Studio};
use crate::storage::earlier::{ALL_KEYS, KEYS_OF_PLAY, Keys};
use crate::storage::keeper;
use offline::Offline;

/// What a module can read. That of the games is kept small, and so reads only what they need.
struct Readers {
    earlier_keys: &'static [Keys],
    page: fn(&str) -> Option<Page>,
}

static OF_ALL: Readers = Readers { earlier_keys: ALL_KEYS, page: |text| json::read(text).ok() };
static OF_GAMES: Readers = Readers { earlier_keys: KEYS_OF_PLAY, page: Page::read_game_or_problem };

pub fn prepare_game(words: String, done: js_sys::Function) {
    prepare(words, done, &OF_GAMES);
}

pub fn prepare_other_page(words: String, done: js_sys::Function) {
    prepare(words, done, &OF_ALL);
}

/// Comes before a module's `start`, while the page still plays through its form, and then calls `done`.
fn prepare(words: String, done: js_sys::Function, readers: &'static Readers) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let tag = document().document_element().and_then(|html| html.get_attribute("lang"));
    let language = tag.and_then(|tag| Language::of_tag(&tag)).unwrap_or(Language::ENGLISH);
    Box::leak(Box::new(Catalogue::new(language, words.leak()))).make_current();
    wasm_bindgen_futures::spawn_local(async move {
        if let Some(page) = rendered_page(readers).filter(|page| !page.is_embedded()) {
            open_the_record(&page, readers).await;
        }
        done.call0(&JsValue::NULL).ok();
    });
}

/// A database that is slow to answer does not keep the page from playing. What it holds comes later.
async fn open_the_record(page: &Page, readers: &'static Readers) {
    const LONGEST_WAIT: Duration = Duration::from_secs(5);
    let parts = page.parts_of_the_record();
    let (opened, is_open) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        keeper::open(parts, readers.earlier_keys).await;
        opened.send(()).ok();
    });
    browser::timers::within(LONGEST_WAIT, is_open).await;
}

/// None in the shell.
fn rendered_page(readers: &Readers) -> Option<Page> {
    Some((readers.page)(&body().get_attribute("data-page")?).expect("page and wasm share a build"))
}

pub fn game(scripts: JsValue) {
    let page = async |route: Result<Route<'_>, _>| route?.page(&fields(), &Offline).await;
    let view = |page| view! { <GameOrProblem page /> };
    start(Module::Game, &OF_GAMES, scripts, page, view);
}

pub fn site(scripts: JsValue) {
    let page = async |route: Result<Route<'_>, _>| match route? {
        Route::Site(page) => Ok(Page::Site(page, browser::clock::now().day)),
        _ => unreachable!("other routes have other modules"),
    };
    start(Module::Site, &OF_ALL, scripts, page, |page| match page {
        Page::Site(page, today) => view! { <Site page today /> },
        _ => unreachable!("other pages have other modules"),
    });
}

pub fn studio(scripts: JsValue) {
    let page = async |_: Result<Route<'_>, _>| Ok(Page::Studio(fields().to_string()));
    start(Module::Studio, &OF_ALL, scripts, page, |page| match page {
        Page::Studio(query) => view! { <Studio query /> },
        _ => unreachable!("other pages have other modules"),
    });
}

pub fn practice(scripts: JsValue) {
    let page = async |route: Result<Route<'_>, _>| match route? {
        Route::Practice(page) => Ok(Page::Practice(page.with_query(&fields()))),
        _ => unreachable!("other routes have other modules"),
    };
    start(Module::Practice, &OF_ALL, scripts, page, |page| match page {
        Page::Practice(page) => view! { <PracticeOrProblem page /> },
        _ => unreachable!("other pages have other modules"),
    });
}

/// `work_out` gives the page of an address for which the server has rendered none.
fn start<V: IntoView + 'static>(
    module: Module,
    readers: &'static Readers,
    scripts: JsValue,
    work_out: impl AsyncFnOnce(Result<Route<'_>, ApiError>) -> Result<Page, ApiError> + 'static,
    view: fn(Page) -> V,
) {
    browser::scripts::take(scripts);
    if let Some(page) = rendered_page(readers) {
        let is_embedded = page.is_embedded();
        hydrate_body(move || view(page));
        // The worker would install the service worker, which stores files.
        return if is_embedded { mark_as_ready() } else { finish() };
    }
    wasm_bindgen_futures::spawn_local(async move {
        let path = browser::history::path();
        let route = Route::parse(&path);
        let owner = route.as_ref().map_or(Module::Game, Route::module);
        if owner != module {
            return browser::scripts::start_module(owner);
        }
        let page = work_out(route).await.unwrap_or_else(Page::from);
        open_the_record(&page, readers).await;
        document().set_title(&page.title());
        mount_to_body(move || view(page));
        finish();
    });
}

fn fields() -> Fields {
    Fields::parse(browser::history::address().split_once('?').map(|(_, query)| query))
}

fn body() -> web_sys::HtmlElement {
    document().body().expect("scripts run once there is a body")
}

fn finish() {
    browser::history::follow();
    mark_when_ready();
}

/// Tests wait for this mark, so it follows all that brings stored work back.
fn mark_when_ready() {
    timers::before_paint(|| {
        if !browser::loading::is_done() {
            return mark_when_ready();
        }
        mark_as_ready();
        browser::worker::warm_up();
    });
}

fn mark_as_ready() {
    body().set_attribute("data-hydrated", "").ok();
}
