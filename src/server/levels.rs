//! The levels that ship with the site.

use std::sync::{LazyLock, OnceLock};

use axum::extract::RawQuery;
use axum::http::Method;
use axum::response::Response;
use unshuffle_engine::{GameKind, Puzzle};

use super::api_layer::expect_method;
use super::{RequestContext, assets, packs};
use crate::model::error::ApiError;
use crate::model::games::Game;
use crate::model::levels::file_name;
use crate::model::route::Fields;

/// A code, and its puzzle once that has been asked for, so that it is replayed only once.
type Level = (String, OnceLock<Puzzle>);

fn of(game: GameKind) -> &'static [Level] {
    static ALL: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
        let levels = |&game: &GameKind| {
            let file = assets::text(&file_name(game)).expect("every game has levels");
            file.lines().map(|code| (code.into(), OnceLock::new())).collect()
        };
        GameKind::ALL.iter().map(levels).collect()
    });
    &ALL[game as usize]
}

/// `level` is from 1.
pub fn puzzle(game: GameKind, level: usize) -> Result<&'static Puzzle, ApiError> {
    let missing = || ApiError::new(404, "there is no such level");
    let (code, puzzle) = of(game).get(level.wrapping_sub(1)).ok_or_else(missing)?;
    Ok(puzzle.get_or_init(|| Puzzle::from_code(code).expect("shipped levels verify")))
}

pub async fn download(
    context: RequestContext,
    method: Method,
    RawQuery(query): RawQuery,
) -> Result<Response, ApiError> {
    expect_method(&method, &Method::GET)?;
    let fields = Fields::parse(query.as_deref());
    let name = fields.get("game").ok_or(ApiError::new(400, "the request has no game"))?;
    let game: GameKind = name.parse().map_err(|error| ApiError::new(400, error))?;
    context.admit_heavy_call()?;
    let codes = of(game).iter().map(|(code, _)| code.clone()).collect();
    Ok(packs::streamed(Game::of(game).title, codes))
}
