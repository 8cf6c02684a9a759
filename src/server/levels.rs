//! The levels that ship with the site.

use std::sync::LazyLock;

use axum::extract::RawQuery;
use axum::http::Method;
use axum::response::Response;
use unshuffle_engine::{GameKind, Puzzle};

use super::api_layer::expect_method;
use super::{assets, packs};
use crate::model::error::ApiError;
use crate::model::games::Game;
use crate::model::levels::{file_name, grade};
use crate::model::route::{Fields, open_verified};

fn codes(game: GameKind) -> &'static [String] {
    static ALL: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
        let levels = |&game: &GameKind| {
            let file = assets::text(&file_name(game)).expect("every game has levels");
            file.lines().map(String::from).collect()
        };
        GameKind::ALL.iter().map(levels).collect()
    });
    &ALL[game as usize]
}

/// `level` is from 1.
pub fn puzzle(game: GameKind, level: usize) -> Result<Puzzle, ApiError> {
    let missing = || ApiError::new(404, "there is no such level");
    open_verified(codes(game).get(level.wrapping_sub(1)).ok_or_else(missing)?)
}

pub async fn download(method: Method, RawQuery(query): RawQuery) -> Result<Response, ApiError> {
    expect_method(&method, &Method::GET)?;
    let fields = Fields::parse(query.as_deref());
    let name = fields.get("game").ok_or(ApiError::new(400, "the request has no game"))?;
    let game: GameKind = name.parse().map_err(|error| ApiError::new(400, error))?;
    // A test searches every level, and holds it to this grade and par.
    Ok(packs::streamed(
        Game::of(game).title.english(),
        codes(game).to_vec(),
        move |index, report| {
            report["grade"] = grade(game, index + 1).into();
            report["par_proven"] = (!report["par"].is_null()).into();
        },
    ))
}
