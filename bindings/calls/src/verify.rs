//! A proof that fails is a verdict. Input that holds no puzzle is an error.

use serde::Deserialize;
use serde_json::Value;
use unshuffle_engine::{Board, Direction, GameKind, OpenError, Puzzle, Verdict, code_in};

use crate::{Error, request};

pub(crate) fn code_or_puzzle(text: &str) -> Result<Verdict, Error> {
    let is_json = text.trim_start().starts_with('{');
    if is_json { verify_puzzle(&request::read(text)?) } else { verify_code(text) }
}

/// The verdict on a code: bare, quoted, or inside a link.
pub fn verify_code(line: &str) -> Result<Verdict, Error> {
    verdict(Puzzle::from_code(code_in(line).map_err(Error::input)?))
}

/// The verdict on puzzle JSON, or on the answer to a search.
pub fn verify_puzzle(json: &Value) -> Result<Verdict, Error> {
    towards_another_goal(json).map_or_else(|| verdict(Puzzle::from_json(json)), Ok)
}

fn verdict(opened: Result<Puzzle, OpenError>) -> Result<Verdict, Error> {
    match opened {
        // Opening it replayed the solution.
        Ok(puzzle) => Ok(Ok(puzzle.solution().len()).into()),
        Err(OpenError::Proof(failure)) => Ok(Err(failure).into()),
        Err(error @ OpenError::CodeDisagrees) => Ok(Verdict::unreadable(error)),
        Err(error) => Err(Error::input(error)),
    }
}

/// A search of sliding tiles may have had a goal that no puzzle has.
fn towards_another_goal(json: &Value) -> Option<Verdict> {
    let read = |json| Board::from_json(GameKind::Tiles, json).ok();
    let goal = read(json.get("goal")?).filter(|goal| !goal.is_won())?;
    let moves = Vec::<Direction>::deserialize(&json["solution"]).ok()?;
    let end =
        moves.iter().try_fold(read(json)?, |board, &way| board.apply(way.into()).map(|it| it.0));
    Some(match end {
        Ok(board) if board == goal => Ok(moves.len()).into(),
        Ok(_) => Verdict::unreadable("the moves do not end at the stated goal"),
        Err(refusal) => Verdict::unreadable(refusal),
    })
}
