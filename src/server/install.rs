//! What makes the site installable, and able to start with no network.

use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use serde_json::json;

use super::assets::{self, BUILD, FOLDER};
use super::routes::Routes;
use super::{document, pictures, sprites};
use crate::model::page::Module;

const ICON_SIDES: [u32; 2] = [192, 512];
/// These let each game be played offline. A first visit fetches them all, so each counts against its budget.
const ESSENTIAL: [&str; 19] = [
    "/page.js",
    "/page_bg.wasm",
    "/shell.html",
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
        pictures::png(include_bytes!("../../public/icon.svg"), (side, side), side as f32 / 5.0)
    };
    ICON_SIDES.map(|side| draw(side).expect("the icon is valid"))
});

pub fn icon_path(side: u32) -> String {
    format!("{FOLDER}/icon-{side}.png")
}

pub fn routes() -> Routes {
    let file = |media_type: &'static str, body: String| {
        get(async move || ([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "no-cache")], body))
    };
    let mut routes = vec![
        ("/manifest.webmanifest".into(), file("application/manifest+json", manifest())),
        ("/service-worker.js".into(), file("text/javascript", service_worker())),
        (format!("{FOLDER}/shell.html"), get(document::shell)),
    ];
    for (index, side) in ICON_SIDES.into_iter().enumerate() {
        let icon = async move || ([(CONTENT_TYPE, "image/png")], &ICONS[index][..]);
        routes.push((icon_path(side), get(icon)));
    }
    routes
}

fn manifest() -> String {
    let icon = |side| json!({"src": icon_path(side), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"});
    let manifest = json!({
        "id": "/",
        "name": "Unshuffle",
        "short_name": "Unshuffle",
        "description": document::DESCRIPTION,
        "start_url": "/games",
        "display": "standalone",
        "background_color": "#f5efe3",
        "theme_color": "#f5efe3",
        "icons": ICON_SIDES.map(icon),
    });
    manifest.to_string()
}

fn service_worker() -> String {
    let in_build = |name: &str| format!("{FOLDER}/{name}");
    // Only the server reads the styles of games alone.
    let names = assets::names().filter(|name| name != "game.css");
    let built = names.chain(["shell.html".into()]).map(|name| in_build(&name));
    let files: Vec<_> = built.chain(sprites::paths()).collect();
    let is_essential = |path: &&String| ESSENTIAL.iter().any(|end| path.ends_with(end));
    let essential = json!(files.iter().filter(is_essential).collect::<Vec<_>>());
    let studio = in_build(Module::Studio.name());
    let site = json!(files.iter().filter(|path| !path.starts_with(&studio)).collect::<Vec<_>>());
    format!(
        "const BUILD = \"{BUILD}\";\nconst ESSENTIAL = {essential};\nconst SITE = {site};\n\
         const FILES = {};\n\n{}",
        json!(files),
        include_str!("service-worker.js")
    )
}
