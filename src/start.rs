//! Where the pages' wasm begins.

use leptos::prelude::*;
use unshuffle_engine::{GameKind, Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};
use wasm_bindgen::JsValue;

use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::page::{Page, SitePage};
use crate::model::route::{Fields, Route, Source, StoredPack, open};
use crate::model::{json, levels};
use crate::{browser, pages};

/// Takes over a game's page. In the empty shell that the service worker gives in its place, [`site`]
/// has first worked the page out.
pub fn game(worker_url: String, scripts: JsValue) {
    let data = prepare(worker_url, scripts).unwrap_or_default();
    let page: Page = json::read(&data).expect("page and wasm share a build");
    if body().has_attribute("data-module") {
        leptos::mount::hydrate_body(move || pages::game_or_problem(page));
    } else {
        leptos::mount::mount_to_body(move || pages::game_or_problem(page));
    }
    finish();
}

/// The same for the pages that have no game on them. Every shell begins here, so that a game's own
/// module need not hold what only a server does otherwise.
pub fn site(worker_url: String, scripts: JsValue) {
    if let Some(data) = prepare(worker_url, scripts) {
        let OnlySite::Site(page) = json::read(&data).expect("page and wasm share a build");
        leptos::mount::hydrate_body(move || pages::site(page));
        return finish();
    }
    wasm_bindgen_futures::spawn_local(async {
        let page = offline_page().await.unwrap_or_else(Page::from);
        document().set_title(&page.title());
        if let Page::Site(page) = page {
            leptos::mount::mount_to_body(move || pages::site(page));
            return finish();
        }
        let data = serde_json::to_string(&page).expect("a page is plain data");
        body().set_attribute("data-page", &data).ok();
        browser::worker::MAIN.stop();
        browser::scripts::start_module("page");
    });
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

async fn offline_page() -> Result<Page, ApiError> {
    let address = browser::history::address();
    let (path, query) = address.split_once('?').unwrap_or((&address, ""));
    Route::parse(path)?.page(&Fields::parse(Some(query)), &Offline).await
}

struct Offline;

fn needs_network() -> ApiError {
    ApiError::new(
        503,
        "a short link needs the server, which is out of reach; every game still plays",
    )
}

impl Source for Offline {
    fn origin(&self) -> String {
        browser::absolute("")
    }

    fn today(&self) -> Day {
        browser::clock::now().day
    }

    async fn generate(&self, mut recipe: Recipe) -> Result<Dealt, ApiError> {
        if recipe.seed.is_empty() {
            recipe.seed = browser::random_seed();
        }
        let reply = browser::worker::result(&Job::Generate(recipe.into())).await;
        match reply.ok_or_else(|| ApiError::new(500, "the work was cancelled"))? {
            Reply::Dealt(dealt) => Ok(*dealt),
            other => Err(ApiError::new(400, other.failure())),
        }
    }

    async fn daily(&self, recipe: Recipe) -> Result<Dealt, ApiError> {
        self.generate(recipe).await
    }

    async fn level(&self, game: GameKind, level: usize) -> Result<Puzzle, ApiError> {
        let file = self.file(&levels::file_name(game)).await.unwrap_or_default();
        let missing = || ApiError::new(503, "this game's levels have not reached this browser yet");
        open(levels::code(&file, level).ok_or_else(missing)?)
    }

    async fn file(&self, name: &str) -> Option<String> {
        browser::scripts::fetch_text(name).await
    }

    async fn stored(&self, _: &str) -> Result<Puzzle, ApiError> {
        Err(needs_network())
    }

    async fn pack(&self, _: &str) -> Result<StoredPack, ApiError> {
        Err(needs_network())
    }
}
