//! The server functions under `/api/record`, which know the player by the cookie.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use unshuffle_engine::GameKind;

use crate::model::crowd::Crowd;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::record::copy::{Answer, Call, Invitation};
#[cfg(feature = "ssr")]
use crate::{model::access_code::CodeKind, server::Player};

#[server(name = ExchangeCall, prefix = "/api/record", endpoint = "exchange", input = Json)]
pub async fn exchange(call: Call) -> Result<Answer, ApiError> {
    Player::extract().await?.exchange(call).await
}

#[server(name = InviteCall, prefix = "/api/record", endpoint = "invite", input = Json)]
pub async fn invite() -> Result<Invitation, ApiError> {
    Player::extract().await?.invite().await
}

/// The earlier key stops working.
#[server(name = RecoveryKeyCall, prefix = "/api/record", endpoint = "recovery-key", input = Json)]
pub async fn new_recovery_key() -> Result<String, ApiError> {
    Ok(Player::extract().await?.issue(CodeKind::Recovery).await?.to_string())
}

/// `code` is a link code or a recovery key.
#[server(name = JoinCall, prefix = "/api/record", endpoint = "join", input = Json)]
pub async fn join(code: String) -> Result<(), ApiError> {
    Player::extract().await?.join(&code).await
}

#[server(name = LeaveCall, prefix = "/api/record", endpoint = "leave", input = Json)]
pub async fn leave() -> Result<(), ApiError> {
    Player::extract().await?.leave().await
}

#[server(name = DeleteCall, prefix = "/api/record", endpoint = "delete", input = Json)]
pub async fn delete_copy() -> Result<(), ApiError> {
    Player::extract().await?.delete_copy().await
}

#[server(name = TurnOnCall, prefix = "/api/record", endpoint = "turn-on", input = Json)]
pub async fn turn_on() -> Result<(), ApiError> {
    Player::extract().await?.turn_on().await
}

#[server(name = CrowdCall, prefix = "/api/record", endpoint = "crowd", input = Json)]
pub async fn crowd(day: Day, game: GameKind) -> Result<Option<Crowd>, ApiError> {
    Player::extract().await?.crowd(day, game).await
}
