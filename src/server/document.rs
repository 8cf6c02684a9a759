//! A whole HTML document round a page.

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Path;
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, Request, Response, header};
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos_axum::{ResponseOptions, render_app_async};
use unshuffle_words::{Language, language, t};

use super::head_tags::{SearchLinks, preview_tags};
use super::install::icon_path;
use super::policy::content_policy;
use super::{assets, language};
use crate::browser::scripts::asset;
use crate::model::error::ApiError;
use crate::model::messages::about::About;
use crate::model::messages::names::tab_title;
use crate::model::page::Page;
use crate::model::practice::PracticePage;
use crate::model::route::Route;
use crate::pages::{App, NotKept};
use crate::storage::early_help;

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
pub async fn shell(Path(tag): Path<String>, request: Parts) -> Response<Body> {
    let catalogue = language::catalogue(Language::of_tag(&tag).unwrap_or(Language::ENGLISH));
    catalogue.during(render(&request, || view! { <Document /> })).await.map(Body::from)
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
    let about = page.as_ref().map(About::of);
    let title = about
        .as_ref()
        .and_then(|it| it.title)
        .map(tab_title)
        .or_else(|| page.as_ref().map(Page::title));
    let title = title.unwrap_or_else(|| "Unshuffle".into());
    let (description, help) = about.map(|it| (it.description, it.help)).unwrap_or_default();
    let tags = page.as_ref().filter(|page| !matches!(page, Page::Problem { .. })).map(|page| {
        let path = Language::of_address(request.uri.path()).1;
        view! {
            <SearchLinks origin=origin.clone() address=request.uri.clone() />
            {preview_tags(page, &title, &description, &origin, path)}
        }
    });
    let Language { tag, direction, .. } = language();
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
        <html lang=tag dir=direction class:forms-only=!has_scripts class:embedded=is_embedded>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=description />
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
                {(has_scripts && !is_embedded).then(|| view! { <link rel="manifest" href=format!("/manifest.webmanifest?language={tag}") /> })}
                {has_scripts.then(|| view! { <Scripts module has_controls /> })}
            </head>
            <body data-module=module data-page=data data-help-key=help_key>
                {page.map_or_else(|| ().into_any(), |page| view! { <App page /> }.into_any())}
                {help.map(|help| view! { <footer class="sheet about"><p class="aside">{help}</p></footer> })}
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
        let words = (language() != Language::ENGLISH).then(|| asset(&format!("words/{}/{module}.txt", language().tag)));
        view! {
            {words.map(|words| view! { <link rel="preload" href=words r#as="fetch" fetchpriority="low" /> })}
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

/// What `start.js` shows if the wasm does not arrive.
fn not_loaded(is_shell: bool, has_controls: bool) -> String {
    if is_shell {
        return view! { <NotKept /> }.to_html();
    }
    let words = match has_controls {
        true => t!("Part of this page did not load. You can play, but nothing is saved."),
        false => t!("Part of this page did not load, so only its links and forms work."),
    };
    view! { <div class="not-loaded" role="alert"><p>{words}</p><button>{t!("Try again")}</button></div> }.to_html()
}
