//! A whole HTML document round a page.

use axum::http::header;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use leptos::prelude::*;

use super::assets::{self, FOLDER};
use super::install::icon_path;
use super::pictures::PREVIEW_SIZE;
use crate::model::mode::Mode;
use crate::model::page::{Arrival, Page};
use crate::storage::early_help_key;

pub const DESCRIPTION: &str =
    "Puzzles that can always be solved. Every board comes with a proof that you can replay.";

#[derive(Default)]
struct Head {
    title: String,
    tags: Vec<(&'static str, String)>,
    is_arriving: bool,
    has_controls: bool,
    /// Where `start.js` notes the help that the page gives.
    help_key: Option<String>,
}

/// Someone who comes from elsewhere may have no style sheet yet, and should not wait for one.
pub fn is_arriving(request: &Parts) -> bool {
    request.headers.get("sec-fetch-site").is_some_and(|from| from != "same-origin")
}

pub fn respond(html: impl IntoResponse) -> Response {
    ([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

/// A page's data is complete before it renders, so nothing needs to stream.
pub fn render(page: Page, origin: &str, request: &Parts) -> String {
    let path = request.uri.path();
    let is_arriving = is_arriving(request);
    let data = serde_json::to_string(&page).expect("a page is plain data");
    let (title, tags) = (page.title(), tags(&page, origin, path));
    let has_controls = matches!(page, Page::Game(_));
    let help_key = if let Page::Game(game) = &page { early_help_key(game) } else { None };
    let module = page.module().name();
    Owner::new().with(|| {
        document(
            Head { title, tags, is_arriving, has_controls, help_key },
            Some((module, data)),
            crate::pages::view(page),
        )
    })
}

/// What the service worker gives for any address while the server is out of reach.
pub fn shell() -> String {
    document(Head { title: "Unshuffle".into(), ..Head::default() }, None, ().into_any())
}

/// The Open Graph tags, as properties and their contents.
fn tags(page: &Page, origin: &str, path: &str) -> Vec<(&'static str, String)> {
    let mut tags = vec![
        ("og:site_name", "Unshuffle".into()),
        ("og:type", "website".into()),
        ("og:title", page.title()),
    ];
    let Page::Game(game) = page else {
        tags.push(("og:description", DESCRIPTION.into()));
        return tags;
    };
    let (goal, code) = (game.page.game().rules[0], &game.code);
    let description = match game.mode {
        Mode::Challenge(_) => {
            format!("{goal} A friend has solved this very board. Your turn!")
        }
        _ => format!("{goal} This board comes with a proof that it can be solved."),
    };
    // A game's own address would lead to another board.
    let is_game_page = path == game.page.path() && game.arrival != Arrival::Bare;
    tags.extend([
        ("og:description", description),
        (
            "og:url",
            if is_game_page { format!("{origin}/play/{code}") } else { format!("{origin}{path}") },
        ),
        ("og:image", format!("{origin}/preview/{code}.png")),
        ("og:image:width", PREVIEW_SIZE.0.to_string()),
        ("og:image:height", PREVIEW_SIZE.1.to_string()),
        ("og:image:alt", format!("A {} board", game.page.title())),
    ]);
    tags
}

/// What `start.js` shows if the wasm does not arrive.
fn not_loaded(is_shell: bool, has_controls: bool) -> String {
    let words = match (is_shell, has_controls) {
        (true, _) => {
            "This page is not available offline yet. It will be once you have opened it online."
        }
        (_, true) => "Part of this page did not load. You can play, but nothing is saved.",
        _ => "Part of this page did not load, so only its links and forms work.",
    };
    format!(
        r#"<div class="not-loaded" role="alert"><p>{words}</p><button>Try again</button></div>"#
    )
}

/// `page` is the name of its wasm module, and its data.
fn document(
    Head { title, tags, is_arriving, has_controls, help_key }: Head,
    page: Option<(&str, String)>,
    body: AnyView,
) -> String {
    use leptos::attr::custom::CustomAttribute;
    let (file, (module, data)) = (|name: &str| format!("{FOLDER}/{name}"), page.unzip());
    // WebKit hands a preload only to a fetch without CORS, so `start.js` asks that way too.
    let preloads = module.map(|module| {
        view! {
            <link rel="modulepreload" href=file(&format!("{module}.js")) />
            <link rel="preload" href=file(&format!("{module}_bg.wasm")) r#as="fetch" fetchpriority="low" />
        }
    });
    let scripts = assets::has_wasm().then(|| {
        view! {
            <link rel="manifest" href="/manifest.webmanifest" />
            <script type="module" src=file("start.js")></script>
            {preloads}
            <template id="not-loaded" inner_html=not_loaded(module.is_none(), has_controls)></template>
        }
    });
    let tags = tags.into_iter().map(|(property, content)| {
        leptos::html::meta().attr("property", property).content(content)
    });
    let style = if has_controls { &*assets::GAME_STYLE } else { &*assets::WHOLE_STYLE };
    let whole = view! {
        <!DOCTYPE html>
        <html lang="en" class=(!assets::has_wasm()).then_some("forms-only")>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="description" content=DESCRIPTION />
                <meta name="twitter:card" content="summary_large_image" />
                // As a child, the text would get a hydration marker, which a title shows.
                <title inner_html=html_escape::encode_text(&title).into_owned()></title>
                {tags.collect_view()}
                // Painted while half parsed, the controls would shift.
                {has_controls.then(|| view! { <link rel="expect" href="#controls" blocking="render" /> })}
                <link rel="icon" href=file("icon.svg") />
                <link rel="apple-touch-icon" href=icon_path(192) />
                {is_arriving.then(|| view! { <style inner_html=style.as_str()></style> })}
                {(!is_arriving).then(|| view! { <link rel="stylesheet" href=file("style.css") /> })}
                // It holds an element only where scripts are off, which the styles ask.
                <noscript><meta name="scripting" content="none" /></noscript>
                {scripts}
            </head>
            <body data-module=module data-page=data data-help-key=help_key>{body}</body>
        </html>
    };
    whole.to_html()
}
