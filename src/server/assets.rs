//! The files that `build.rs` gathered, served from memory.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

pub const BUILD: &str = env!("UNSHUFFLE_BUILD");
/// What the files' URLs begin with.
pub const FOLDER: &str = concat!("/assets/", env!("UNSHUFFLE_BUILD"));
/// How long a file in that folder may be cached.
pub const FOR_GOOD: &str = "public, max-age=31536000, immutable";

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/site"]
struct Files;

/// The styles as they stand inside a page: those that a game needs, and all of them.
pub static GAME_STYLE: LazyLock<String> = LazyLock::new(|| inlined("game.css"));
pub static WHOLE_STYLE: LazyLock<String> = LazyLock::new(|| inlined("style.css"));

fn inlined(name: &str) -> String {
    let sheet = text(name).expect("the build joins the styles");
    // In a page, a relative URL would start from the page's address and not from the sheet's.
    sheet.replace("url(", &format!("url({FOLDER}/"))
}

pub fn text(name: &str) -> Option<String> {
    Files::get(name).map(|file| String::from_utf8_lossy(&file.data).into())
}

pub fn has_wasm() -> bool {
    Files::get("page_bg.wasm").is_some()
}

/// Without their compressed twins.
pub fn names() -> impl Iterator<Item = String> {
    Files::iter().map(String::from).filter(|name| !name.ends_with(".br") && !name.ends_with(".gz"))
}

pub async fn serve(Path((build, name)): Path<(String, String)>, headers: HeaderMap) -> Response {
    // Another build's page must not get this build's files.
    let Some(plain) = Files::get(&name).filter(|_| build == BUILD) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let media_type = plain.metadata.mimetype().to_owned();
    let compressed = [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(encoding, _)| accepts(&headers, encoding))
        .find_map(|(encoding, ending)| Some((encoding, Files::get(&format!("{name}.{ending}"))?)));
    let (encoding, file) = match compressed {
        Some((encoding, file)) => (Some([(header::CONTENT_ENCODING, encoding)]), file),
        None => (None, plain),
    };
    let headers = [
        (header::CONTENT_TYPE, &*media_type),
        (header::CACHE_CONTROL, FOR_GOOD),
        (header::VARY, "Accept-Encoding"),
    ];
    (headers, encoding, file.data).into_response()
}

pub fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let offers = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, quality) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && quality.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}
