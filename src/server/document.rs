//! A whole HTML document round a page.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use leptos::prelude::*;

use super::assets::{self, FOLDER};
use crate::pages::Page;

const DESCRIPTION: &str =
    "Puzzles that can always be solved. Every board comes with a proof that you can replay.";

impl IntoResponse for Page {
    /// A page's data is complete before it renders, so nothing needs to stream.
    fn into_response(self) -> Response {
        let html = Owner::new().with(|| document(self).to_html());
        ([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response()
    }
}

fn document(page: Page) -> impl IntoView {
    let file = |name| format!("{FOLDER}/{name}");
    let scripts = assets::has_wasm().then(|| {
        view! {
            <link rel="modulepreload" href=file("page.js") />
            <link rel="preload" href=file("page_bg.wasm") r#as="fetch" crossorigin="" />
            <script type="module" src=file("start.js")></script>
        }
    });
    let title = page.title().replace('&', "&amp;").replace('<', "&lt;");
    let data = serde_json::to_string(&page).expect("a page is plain data");
    view! {
        <!DOCTYPE html>
        <html lang="en" class=(!assets::has_wasm()).then_some("forms-only")>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="description" content=DESCRIPTION />
                // As a child, the text would get a hydration marker, which a title shows.
                <title inner_html=format!("{title} · Unshuffle")></title>
                <link rel="icon" href=file("icon.svg") />
                <link rel="stylesheet" href=file("style.css") />
                {scripts}
            </head>
            <body data-page=data>{page.view()}</body>
        </html>
    }
}
