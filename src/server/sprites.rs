//! The sheets from which the styles cut tile faces and arrows. A page loads only those that it shows.

use std::sync::LazyLock;

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use unshuffle_art::arrows::glyph_sheet;
use unshuffle_art::faces::{TILE_SETS, sheet};

use super::assets;
use super::page_cache::compressed;

/// Each is compressed once, so it may as well be the best.
const BROTLI_QUALITY: u32 = 11;

struct Sprite {
    name: String,
    svg: String,
    brotli: Bytes,
}

static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let of_set = |set| {
        [(format!("{set}.svg"), sheet(set, false)), (format!("{set}-wide.svg"), sheet(set, true))]
    };
    let faces = TILE_SETS.into_iter().flat_map(of_set).filter_map(|(name, svg)| Some((name, svg?)));
    let all = faces.chain([("arrows.svg".into(), glyph_sheet())]);
    all.map(|(name, svg)| Sprite { name, brotli: compressed(svg.as_bytes(), BROTLI_QUALITY), svg })
        .collect()
});

pub fn paths() -> impl Iterator<Item = String> {
    SPRITES.iter().map(|sprite| format!("/sprites/{}", sprite.name))
}

pub async fn serve(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some(sprite) = SPRITES.iter().find(|sprite| sprite.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let about = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "public, max-age=3600"),
        (header::VARY, "Accept-Encoding"),
    ];
    match assets::accepts(&headers, "br") {
        true => (about, [(header::CONTENT_ENCODING, "br")], sprite.brotli.clone()).into_response(),
        false => (about, sprite.svg.as_str()).into_response(),
    }
}
