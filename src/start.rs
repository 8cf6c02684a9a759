//! Where the pages' wasm begins.

use js_sys::Function;
use leptos::prelude::*;
use unshuffle_engine::{Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};

use crate::browser;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::json;
use crate::model::page::Page;
use crate::model::route::{Fields, Route, Source, StoredPack};

/// Takes over the page that the server rendered, or fills the empty shell that the service worker
/// gave in its place.
pub fn pages(worker_url: String, read_text: Function) {
    if let Some(data) = prepare(worker_url, read_text) {
        let page: Page = json::read(&data).expect("page and wasm share a build");
        leptos::mount::hydrate_body(move || crate::pages::view(page));
        return finish();
    }
    wasm_bindgen_futures::spawn_local(async {
        let page = offline_page().await.unwrap_or_else(Page::from);
        document().set_title(&page.title());
        leptos::mount::mount_to_body(move || crate::pages::view(page));
        finish();
    });
}

/// The same for the Studio.
pub fn studio(worker_url: String, read_text: Function) {
    let query = window().location().search().unwrap_or_default();
    let view = move || crate::pages::studio(query.trim_start_matches('?'));
    match prepare(worker_url, read_text) {
        Some(_) => leptos::mount::hydrate_body(view),
        None => leptos::mount::mount_to_body(view),
    }
    finish();
}

/// Gives the server's description of the page, if the server rendered it.
fn prepare(worker_url: String, read_text: Function) -> Option<String> {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    browser::worker::load_from(worker_url);
    browser::files::read_with(read_text);
    browser::history::follow();
    document().body()?.get_attribute("data-page")
}

/// Tests wait for this mark, so it follows all that brings stored work back.
fn finish() {
    request_animation_frame(|| {
        if !browser::loading::is_done() {
            return finish();
        }
        document().body().map(|body| body.set_attribute("data-hydrated", ""));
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

    async fn stored(&self, _: &str) -> Result<Puzzle, ApiError> {
        Err(needs_network())
    }

    async fn pack(&self, _: &str) -> Result<StoredPack, ApiError> {
        Err(needs_network())
    }
}
