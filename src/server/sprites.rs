//! The pictures that never change: each game's first board, and the sheets from which the styles cut
//! tile faces and arrows. A page loads only those that it shows.

use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use unshuffle_art::arrows::glyph_sheet;
use unshuffle_art::faces::{TILE_SETS, sheet};
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::GameKind;

use super::assets::{self, FOLDER};
use super::page_cache::compressed;
use crate::model::games::named_board;

/// Each is compressed once, so it may as well be the best.
const BROTLI_QUALITY: u32 = 11;

struct Sprite {
    path: String,
    svg: String,
    brotli: Bytes,
}

static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let of_set = |set| {
        [(format!("{set}.svg"), sheet(set, false)), (format!("{set}-wide.svg"), sheet(set, true))]
    };
    let faces = TILE_SETS.into_iter().flat_map(of_set).filter_map(|(name, svg)| Some((name, svg?)));
    let sheets = faces.chain([("arrows.svg".into(), glyph_sheet())]);
    let starter = |&game: &GameKind| {
        let puzzle = named_board(game.name()).expect("every game has a starter");
        (
            format!("{FOLDER}/starters/{game}.svg"),
            Picture::new(puzzle.board(), Ground::Tray).to_string(),
        )
    };
    let all = sheets.map(|(name, svg)| (format!("{FOLDER}/sprites/{name}"), svg));
    all.chain(GameKind::ALL.iter().map(starter))
        .map(|(path, svg)| Sprite { path, brotli: compressed(svg.as_bytes(), BROTLI_QUALITY), svg })
        .collect()
});

pub fn paths() -> impl Iterator<Item = String> {
    SPRITES.iter().map(|sprite| sprite.path.clone())
}

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let Some(sprite) = SPRITES.iter().find(|sprite| sprite.path == uri.path()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let about = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, assets::FOR_GOOD),
        (header::VARY, "Accept-Encoding"),
    ];
    match assets::accepts(&headers, "br") {
        true => (about, [(header::CONTENT_ENCODING, "br")], sprite.brotli.clone()).into_response(),
        false => (about, sprite.svg.as_str()).into_response(),
    }
}
