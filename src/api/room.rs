//! The server functions under `/api/room`, which know the player by the cookie.
//!
//! Stability: other programs call `create`, `join`, `state`, `start` and `finish`.

use leptos::prelude::*;
use leptos::server_fn::codec::{GetUrl, Json};
use serde_json::value::RawValue;
use unshuffle_engine::GameKind;
use unshuffle_protocol::Position;

use super::ShortLink;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::room::{Change, Listed, MemberId, Progress, Room, Tables};
#[cfg(feature = "ssr")]
use crate::server::{Player, RequestContext};

/// `player` is the name that the caller takes in it.
#[server(name = CreateCall, prefix = "/api/room", endpoint = "create", input = Json)]
pub async fn create(name: String, player: String) -> Result<ShortLink, ApiError> {
    let id = Player::extract().await?.create_room(&name, &player).await?;
    let url = RequestContext::extract().await?.absolute(&crate::model::room::path(&id));
    Ok(ShortLink { id, url })
}

#[server(name = JoinCall, prefix = "/api/room", endpoint = "join", input = Json)]
pub async fn join(id: String, player: String) -> Result<Room, ApiError> {
    Player::extract().await?.join_room(id, player).await
}

#[server(name = StateCall, prefix = "/api/room", endpoint = "state", input = GetUrl)]
pub async fn state(id: String) -> Result<Room, ApiError> {
    Player::extract().await?.room(id).await
}

/// Like [`state`], but it is no error to be a stranger.
#[server(name = VisitCall, prefix = "/api/room", endpoint = "visit", input = Json)]
pub async fn visit(id: String) -> Result<Option<Room>, ApiError> {
    Player::extract().await?.visit_room(id).await
}

#[server(name = ListCall, prefix = "/api/room", endpoint = "list", input = Json)]
pub async fn list() -> Result<Vec<Listed>, ApiError> {
    Player::extract().await?.rooms().await
}

#[server(name = QrCodeCall, prefix = "/api/room", endpoint = "qr-code", input = Json)]
pub async fn qr_code(id: String) -> Result<String, ApiError> {
    Player::extract().await?.qr_code_of_room(&id).await
}

/// None if the caller has left the room, or deleted it.
#[server(name = ChangeCall, prefix = "/api/room", endpoint = "change", input = Json)]
pub async fn change(id: String, change: Change) -> Result<Option<Room>, ApiError> {
    Player::extract().await?.change_room(&id, change).await
}

#[server(name = TablesCall, prefix = "/api/room", endpoint = "tables", input = Json)]
pub async fn tables(id: String, day: Day) -> Result<Tables, ApiError> {
    Player::extract().await?.tables(id, day).await
}

#[server(name = MovesCall, prefix = "/api/room", endpoint = "moves", input = Json)]
pub async fn moves(
    id: String,
    member: MemberId,
    day: Day,
    game: GameKind,
) -> Result<Position, ApiError> {
    Player::extract().await?.moves_of(&id, member, day, game).await
}

#[server(name = StartCall, prefix = "/api/room", endpoint = "start", input = Json)]
pub async fn start(
    id: String,
    game: GameKind,
    grade: u32,
    boards: usize,
) -> Result<Room, ApiError> {
    Player::extract().await?.start_race(&id, game, grade, boards).await
}

#[server(name = ProgressCall, prefix = "/api/room", endpoint = "progress", input = Json)]
pub async fn progress(id: String, progress: Progress) -> Result<(), ApiError> {
    Player::extract().await?.note_progress(&id, progress).await
}

/// `moves` are as in a solution. `taken` are packed steps, which can hold shuffles too.
#[server(name = FinishCall, prefix = "/api/room", endpoint = "finish", input = Json)]
pub async fn finish(
    id: String,
    code: String,
    moves: Option<Box<RawValue>>,
    taken: Option<String>,
) -> Result<Room, ApiError> {
    Player::extract().await?.finish_board(&id, code, moves, taken).await
}
