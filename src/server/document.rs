//! A whole HTML document round a page.

use axum::body::{Body, Bytes, to_bytes};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, Request, Response, header};
use leptos::attr::custom::CustomAttribute;
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos_axum::{ResponseOptions, render_app_async};

use super::assets;
use super::install::icon_path;
use super::pictures::PREVIEW_SIZE;
use super::policy::content_policy;
use crate::browser::scripts::asset;
use crate::model::error::ApiError;
use crate::model::mode::Mode;
use crate::model::page::{Arrival, Page};
use crate::model::practice::PracticePage;
use crate::model::route::Route;
use crate::pages::{App, NotKept};
use crate::storage::early_help;

pub const DESCRIPTION: &str =
    "Puzzles that can always be solved. Every board comes with a proof that you can replay.";

/// Someone who comes from elsewhere may have no style sheet yet, and should not wait for one.
pub fn is_arriving(request: &Parts) -> bool {
    request.headers.get("sec-fetch-site").is_some_and(|from| from != "same-origin")
}

pub async fn page(request: &Parts, page: Page, origin: String) -> Response<Bytes> {
    render(request, move || view! { <Document page=page.clone() origin=origin.clone() /> }).await
}

pub async fn problem(request: &Parts, error: ApiError) -> Response<Bytes> {
    render(request, move || {
        error.set_on_the_response();
        view! { <Document page=error.clone().into() /> }
    })
    .await
}

/// What the service worker gives for any address while the server is out of reach.
pub async fn shell(request: Parts) -> Response<Body> {
    render(&request, || view! { <Document /> }).await.map(Body::from)
}

/// A page's data is complete before it renders, so nothing needs to stream.
async fn render<V: IntoView + 'static>(
    request: &Parts,
    app: impl Fn() -> V + Clone + Send + Sync + 'static,
) -> Response<Bytes> {
    let request = Request::from_parts(request.clone(), Body::empty());
    let (head, body) = render_app_async(app)(request).await.into_parts();
    Response::from_parts(head, to_bytes(body, usize::MAX).await.expect("rendering cannot fail"))
}

#[component]
fn Document(
    /// Left out for the shell.
    #[prop(optional)]
    page: Option<Page>,
    #[prop(optional)] origin: String,
) -> impl IntoView {
    let request: Parts = expect_context();
    let response: ResponseOptions = expect_context();
    response.insert_header(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let is_embedded = Route::is_embedded(request.uri.path());
    let policy = content_policy(use_nonce().as_deref(), is_embedded);
    response.insert_header(header::CONTENT_SECURITY_POLICY, policy);

    // In a frame, a problem's page must not start the module that opens the record.
    let has_scripts =
        assets::has_wasm() && (!is_embedded || page.as_ref().is_some_and(Page::is_embedded));
    let is_private = matches!(page, Some(Page::Practice(PracticePage::Room(_))));
    if is_private || is_embedded {
        response.insert_header(
            HeaderName::from_static("x-robots-tag"),
            HeaderValue::from_static("noindex, nofollow"),
        );
    }
    let title = page.as_ref().map_or_else(|| "Unshuffle".into(), Page::title);
    let tags = page.iter().flat_map(|page| tags(page, &origin, request.uri.path()));
    let tags = tags.map(|(property, content)| {
        leptos::html::meta().attr("property", property).content(content)
    });
    let tags = tags.collect_view();
    let game = if let Some(Page::Game(game)) = &page { Some(game) } else { None };
    let has_controls = game.is_some();
    // Where `start.js` notes the help that the page gives.
    let help_key = game.and_then(|game| early_help::key(game));
    let module = page.as_ref().map(|page| page.module().name());
    let data = page.as_ref().map(|page| serde_json::to_string(page).expect("a page is plain data"));
    let style = if has_controls { &*assets::GAME_STYLE } else { &*assets::WHOLE_STYLE };
    let styles = match page.is_some() && is_arriving(&request) {
        true => view! { <style inner_html=style.as_str()></style> }.into_any(),
        false => view! { <link rel="stylesheet" href=asset("style.css") /> }.into_any(),
    };
    view! {
        <!DOCTYPE html>
        <html lang="en" class:forms-only=!has_scripts class:embedded=is_embedded>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=DESCRIPTION />
                <meta name="twitter:card" content="summary_large_image" />
                // As a child, the text would get a hydration marker, which a title shows.
                <title inner_html=html_escape::encode_text(&title).into_owned()></title>
                {tags}
                {is_private.then(|| view! { <meta name="robots" content="noindex, nofollow" /> })}
                // The site's other pages cannot be framed.
                {is_embedded.then(|| view! { <base target="_blank" /> })}
                // Painted while half parsed, the controls would shift.
                {has_controls.then(|| view! { <link rel="expect" href="#controls" blocking="render" /> })}
                <link rel="icon" href=asset("icon.svg") />
                <link rel="apple-touch-icon" href=icon_path(192) />
                {styles}
                // It holds an element only where scripts are off, which the styles ask.
                <noscript><meta name="scripting" content="none" /></noscript>
                {(has_scripts && !is_embedded).then(|| view! { <link rel="manifest" href="/manifest.webmanifest" /> })}
                {has_scripts.then(|| view! { <Scripts module has_controls /> })}
            </head>
            <body data-module=module data-page=data data-help-key=help_key>
                {page.map_or_else(|| ().into_any(), |page| view! { <App page /> }.into_any())}
            </body>
        </html>
    }
}

#[component]
fn Scripts(
    /// The name of the page's wasm module; none for the shell.
    module: Option<&'static str>,
    has_controls: bool,
) -> impl IntoView {
    // WebKit hands a preload only to a fetch without CORS, so `start.js` asks that way too.
    let preloads = module.map(|module| {
        view! {
            <link rel="modulepreload" href=asset(&format!("{module}.js")) />
            <link rel="preload" href=asset(&format!("{module}_bg.wasm")) r#as="fetch" fetchpriority="low" />
        }
    });
    view! {
        // After a link of this site it is cached, and must be there for the second half of a double tap.
        <script src=asset("presses.js") defer=is_arriving(&expect_context())></script>
        <script type="module" src=asset("start.js")></script>
        {preloads}
        <template id="not-loaded" inner_html=not_loaded(module.is_none(), has_controls)></template>
    }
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
    let description = match &game.mode {
        Mode::Challenge(sent) => {
            format!(
                "{goal} {} has solved this very board. Your turn!",
                sent.name.as_deref().unwrap_or("A friend")
            )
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
    if is_shell {
        return view! { <NotKept /> }.to_html();
    }
    let words = match has_controls {
        true => "Part of this page did not load. You can play, but nothing is saved.",
        false => "Part of this page did not load, so only its links and forms work.",
    };
    format!(
        r#"<div class="not-loaded" role="alert"><p>{words}</p><button>Try again</button></div>"#
    )
}
