//! Where the page's wasm begins.

use futures_channel::oneshot;
use leptos::prelude::*;
use unshuffle_engine::{Puzzle, Recipe};
use unshuffle_worker::{Dealt, Job, Reply};

use crate::api::ApiError;
use crate::browser;
use crate::daily::Day;
use crate::pages::Page;
use crate::route::{Fields, Route, Source, StoredPack};

/// Takes over the page that the server rendered, or fills the empty shell that the service worker
/// gave in its place.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    browser::worker::load_from(worker_url);
    browser::history::follow();
    let body = document().body().expect("the page has a body");
    let data = body.get_attribute("data-page");
    // Tests wait for this mark, so it follows the effects that bring a saved game back.
    let finish = || {
        request_animation_frame(move || {
            body.set_attribute("data-hydrated", "").ok();
            browser::worker::warm_up();
        });
    };
    let Some(data) = data else {
        return wasm_bindgen_futures::spawn_local(async {
            let page = offline_page().await.unwrap_or_else(Page::from);
            document().set_title(&page.title());
            leptos::mount::mount_to_body(move || page.view());
            finish();
        });
    };
    let page: Page = serde_json::from_str(&data).expect("page and wasm share a build");
    leptos::mount::hydrate_body(move || page.view());
    finish();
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
        Day::local()
    }

    async fn generate(&self, mut recipe: Recipe) -> Result<Dealt, ApiError> {
        if recipe.seed.is_empty() {
            recipe.seed = browser::random_seed();
        }
        let (send, reply) = oneshot::channel();
        browser::worker::result(&Job::Generate(recipe), move |reply| _ = send.send(reply));
        match reply.await.map_err(|error| ApiError::new(500, error))? {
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
