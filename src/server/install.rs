//! What makes the site installable, and able to start with no network.

use std::sync::LazyLock;

use axum::extract::RawQuery;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, VARY};
use axum::response::IntoResponse;
use axum::routing::get;
use serde_json::json;
use unshuffle_words::Language;

use super::assets::{self, BUILD, FOLDER};
use super::routes::Routes;
use super::{document, language, pictures, sprites};
use crate::model::messages::about;
use crate::model::page::Module;
use crate::model::route::Fields;

const ICON_SIDES: [u32; 2] = [192, 512];
/// These let each game be played offline. A first visit fetches them all, so each counts against its budget.
const ESSENTIAL: [&str; 19] = [
    "/page.js",
    "/page_bg.wasm",
    "/en/shell.html",
    "/style.css",
    "/start.js",
    "/presses.js",
    "/keep.js",
    "/sound.js",
    "/worker-start.js",
    "/worker.js",
    "/worker_bg.wasm",
    "/icon.svg",
    "/grain.svg",
    "/hand.svg",
    "/sprites/arrows.svg",
    "/sprites/classic.svg",
    "/sprites/classic-wide.svg",
    "/sprites/garden.svg",
    "/sprites/garden-wide.svg",
];

static ICONS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    // With this margin, a round mask cuts nothing off.
    let draw = |side| {
        pictures::png(&[include_bytes!("../../public/icon.svg")], (side, side), side as f32 / 5.0)
    };
    ICON_SIDES.map(|side| draw(side).expect("the icon is valid"))
});

pub fn icon_path(side: u32) -> String {
    format!("{FOLDER}/icon-{side}.png")
}

pub fn routes() -> Routes {
    let script = service_worker();
    let script =
        async move || ([(CONTENT_TYPE, "text/javascript"), (CACHE_CONTROL, "no-cache")], script);
    let mut routes = vec![
        ("/manifest.webmanifest".into(), get(manifest)),
        ("/service-worker.js".into(), get(script)),
        (format!("{FOLDER}/words/{{language}}/shell.html"), get(document::shell)),
    ];
    for (index, side) in ICON_SIDES.into_iter().enumerate() {
        let icon = async move || ([(CONTENT_TYPE, "image/png")], &ICONS[index][..]);
        routes.push((icon_path(side), get(icon)));
    }
    routes
}

/// A browser sends no cookie for it, so a page names its language in the query.
async fn manifest(RawQuery(query): RawQuery, headers: HeaderMap) -> impl IntoResponse {
    let named = Fields::parse(query.as_deref()).get("language").and_then(Language::of_tag);
    let language = named.unwrap_or_else(|| language::preferred(&headers));
    let description = language::catalogue(language).during(async { about::of_the_site() }).await;
    let icon = |side| json!({"src": icon_path(side), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"});
    let manifest = json!({
        "id": "/",
        "name": "Unshuffle",
        "short_name": "Unshuffle",
        "description": description,
    "lang": language.tag,
    "dir": language.direction,
        "start_url": "/games",
        "display": "standalone",
        "background_color": "#f5efe3",
        "theme_color": "#f5efe3",
        "icons": ICON_SIDES.map(icon),
    });
    let headers = [
        (CONTENT_TYPE, "application/manifest+json"),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Language, Cookie"),
    ];
    (headers, manifest.to_string())
}

fn service_worker() -> String {
    let in_build = |name: &str| format!("{FOLDER}/{name}");
    // Only the server reads the styles of games alone, and all of a language's words.
    let names = assets::names().filter(|name| name != "game.css" && !name.ends_with("/server.txt"));
    let shells = Language::all().map(|language| format!("words/{}/shell.html", language.tag));
    let built = names.chain(shells).map(|name| in_build(&name));
    let files: Vec<_> = built.chain(sprites::paths()).collect();
    let is_essential = |path: &&String| ESSENTIAL.iter().any(|end| path.ends_with(end));
    let essential = json!(files.iter().filter(is_essential).collect::<Vec<_>>());
    let on_demand = [Module::Studio.name(), "words/"].map(in_build);
    let is_of_the_site = |path: &&String| !on_demand.iter().any(|start| path.starts_with(start));
    let site = json!(files.iter().filter(is_of_the_site).collect::<Vec<_>>());
    format!(
        "const BUILD = \"{BUILD}\";\nconst ESSENTIAL = {essential};\nconst SITE = {site};\n\
         const FILES = {};\n\n{}",
        json!(files),
        include_str!("service-worker.js")
    )
}
