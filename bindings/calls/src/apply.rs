use serde::{Deserialize, Serialize};
use serde_json::Value;
use unshuffle_engine::{Board, GameKind, Move};

use crate::Error;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ApplyRequest {
    game: GameKind,
    board: Value,
    r#move: Value,
}

#[derive(Serialize)]
pub(crate) struct Applied {
    board: Board,
    won: bool,
    stuck: bool,
}

pub(crate) fn apply(request: ApplyRequest) -> Result<Applied, Error> {
    let ApplyRequest { game, board, r#move } = request;
    let board = Board::from_json(game, &board).map_err(Error::input)?;
    let step = read_move(&board, r#move)
        .map_err(|cause| Error::Input(format!("this is not a move of {game}: {cause}")))?;
    let (board, _) = board.apply(step).map_err(Error::input)?;
    Ok(Applied { won: board.is_won(), stuck: board.is_stuck(), board })
}

fn read_move(board: &Board, json: Value) -> Result<Move, serde_json::Error> {
    match board {
        Board::Tiles(_) => serde_json::from_value(json).map(Move::Tiles),
        Board::Blocks(_) => serde_json::from_value(json).map(Move::Blocks),
        Board::Clear(_) => serde_json::from_value(json).map(Move::Clear),
        Board::Mahjong(_) => serde_json::from_value(json).map(Move::Mahjong),
        Board::Connect(_) => serde_json::from_value(json).map(Move::Connect),
    }
}
