//! What search engines are told: which pages there are, and which have no end.

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use unshuffle_words::Language;

use super::RequestContext;
use crate::model::courses::Course;
use crate::model::games::{Game, GamePage};
use crate::model::route::Source;
use crate::model::{layouts, levels, sprint};

/// What the addresses of codes, moves, dates and rooms begin with. Seeds and moves are also in queries.
const ENDLESS: [&str; 8] =
    ["/p/", "/play/", "/challenge/", "/pack/", "/daily/", "/speed/", "/room/", "/embed/"];
/// These fetch a link that somebody has shared, for its preview, and follow none.
const PREVIEWERS: [&str; 5] =
    ["Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot", "Slackbot"];

/// Whether a path without its language, and its query, are for search engines to list.
pub fn is_listed(path: &str, query: Option<&str>) -> bool {
    query.is_none() && !ENDLESS.iter().any(|start| path.starts_with(start))
}

pub async fn robots(context: RequestContext) -> String {
    let endless = ENDLESS.map(|start| format!("Disallow: {start}\nDisallow: /*{start}\n")).concat();
    let previewers = PREVIEWERS.map(|name| format!("User-agent: {name}\n")).concat();
    format!(
        "User-agent: *\n{endless}Disallow: /*?\nDisallow: /api/\n\n{previewers}Allow: /\n\nSitemap: {}\n",
        context.absolute("/sitemap.xml")
    )
}

/// Each page names its other languages itself.
pub async fn sitemap(context: RequestContext) -> impl IntoResponse {
    let origin = html_escape::encode_text(&context.origin()).into_owned();
    let prefixes = Language::all().map(|language| format!("/{}", language.tag));
    let (paths, mut urls) = (paths(), String::new());
    for prefix in [String::new()].into_iter().chain(prefixes) {
        urls.extend(
            paths.iter().map(|path| format!("<url><loc>{origin}{prefix}{path}</loc></url>\n")),
        );
    }
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
        <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    );
    ([(CONTENT_TYPE, "application/xml")], xml)
}

fn paths() -> Vec<String> {
    let mut paths = ["/games", "/daily", "/rooms", "/speed", "/studio"].map(String::from).to_vec();
    paths.extend(GamePage::all().map(GamePage::path));
    paths.extend(layouts::GAMES.map(layouts::gallery_path));
    for game in Game::all() {
        paths.extend([levels::map_path(game.kind), sprint::path(game.kind)]);
        paths.extend(game.solver_path());
        paths.extend(Course::of(game.kind).map(|_| format!("/learn/{}", game.kind)));
    }
    paths
}
