//! Pictures that the server draws: link previews, boards for the lists of games, and app icons.

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use resvg::{tiny_skia, usvg};
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Board, GameKind};

use super::{RequestContext, assets, levels};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::games::GamePage;
use crate::model::layouts;
use crate::model::route::{Source, open, open_verified};

pub const PREVIEW_SIZE: (u32, u32) = (1200, 630);

/// The name of the preview that has a board of each game.
pub const ALL_GAMES: &str = "games";

/// SVGs in the cells of a PNG, four to a row, each with `margin` pixels of the table round it at the least.
pub fn png(svgs: &[impl AsRef<[u8]>], (width, height): (u32, u32), margin: f32) -> Option<Vec<u8>> {
    let mut pixels = tiny_skia::Pixmap::new(width, height)?;
    pixels.fill(tiny_skia::Color::from_rgba8(0xf5, 0xef, 0xe3, 0xff));
    let columns = svgs.len().min(4);
    let room = [width as f32 / columns as f32, height as f32 / svgs.len().div_ceil(columns) as f32];
    for (index, svg) in svgs.iter().enumerate() {
        let tree = usvg::Tree::from_data(svg.as_ref(), &usvg::Options::default()).ok()?;
        let (cell, size) =
            ([index % columns, index / columns], [tree.size().width(), tree.size().height()]);
        let [across, down] = [0, 1].map(|axis| (room[axis] - 2.0 * margin) / size[axis]);
        let scale = across.min(down);
        let [x, y] =
            [0, 1].map(|axis| room[axis] * (cell[axis] as f32 + 0.5) - size[axis] * scale / 2.0);
        let transform = tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        resvg::render(&tree, transform, &mut pixels.as_mut());
    }
    pixels.encode_png().ok()
}

pub async fn preview(
    context: RequestContext,
    Path(file): Path<String>,
) -> Result<Response, ApiError> {
    let drawn = context.work(move |_| {
        let puzzles = match file.trim_end_matches(".png") {
            ALL_GAMES => GameKind::ALL.iter().map(|&game| GamePage::Game(game).starter()).collect(),
            code => vec![open(code)?],
        };
        let pictures = puzzles.iter().map(|it| Picture::new(it.board(), Ground::Tray).to_string());
        let drawn = png(&pictures.collect::<Vec<_>>(), PREVIEW_SIZE, 24.0);
        drawn.ok_or(ApiError::new(500, "the board could not be drawn"))
    });
    let drawn = drawn.await?;
    Ok((
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "public, max-age=2592000")],
        drawn,
    )
        .into_response())
}

pub async fn traditional(Path(file): Path<String>) -> Result<Response, ApiError> {
    let all = assets::text(layouts::TRADITIONAL_FILE).unwrap_or_default();
    let found = layouts::traditional(&all).find(|layout| layout.id == stem(&file));
    Ok(drawn(open_verified(found.ok_or_else(no_board)?.code)?.board()))
}

pub async fn daily(
    context: RequestContext,
    Path((day, file)): Path<(String, String)>,
) -> Result<Response, ApiError> {
    let (day, game) = Day::parse(&day).zip(stem(&file).parse().ok()).ok_or_else(no_board)?;
    Ok(drawn(open_verified(&context.daily(day.recipe(game)).await?.code)?.board()))
}

pub async fn level(Path((game, file)): Path<(String, String)>) -> Result<Response, ApiError> {
    let (game, level) = game.parse().ok().zip(stem(&file).parse().ok()).ok_or_else(no_board)?;
    Ok(drawn(levels::puzzle(game, level)?.board()))
}

pub async fn pack_level(
    context: RequestContext,
    Path((id, file)): Path<(String, String)>,
) -> Result<Response, ApiError> {
    let codes = context.pack(&id).await?.codes;
    let code = stem(&file).parse::<usize>().ok().and_then(|level| codes.get(level.checked_sub(1)?));
    Ok(drawn(open_verified(code.ok_or_else(no_board)?)?.board()))
}

fn stem(file: &str) -> &str {
    file.trim_end_matches(".svg")
}

fn no_board() -> ApiError {
    ApiError::new(404, "no board has that name")
}

fn drawn(board: &Board) -> Response {
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "public, max-age=3600")];
    (headers, Picture::new(board, Ground::Tray).to_string()).into_response()
}
