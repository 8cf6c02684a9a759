//! A proof that fails is a verdict. Input that holds no puzzle is an error.

use serde_json::Value;
use unshuffle_engine::{OpenError, Puzzle, Verdict};

use crate::{Error, request};

pub(crate) fn code_or_puzzle(text: &str) -> Result<Verdict, Error> {
    let is_json = text.trim_start().starts_with('{');
    if is_json { verify_puzzle(&request::read(text)?) } else { verify_code(text) }
}

/// The verdict on a code: bare, quoted, or inside a link.
pub fn verify_code(line: &str) -> Result<Verdict, Error> {
    verdict(Puzzle::from_code(code_in(line)?))
}

/// The verdict on puzzle JSON.
pub fn verify_puzzle(json: &Value) -> Result<Verdict, Error> {
    verdict(Puzzle::from_json(json))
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

fn code_in(line: &str) -> Result<&str, Error> {
    let line = line.trim().trim_matches(['"', '\'', '<', '>']);
    match ["/play/", "/challenge/", "code="].iter().find_map(|mark| line.split_once(mark)) {
        Some((_, rest)) => Ok(rest.split(['?', '&', '#', '/']).next().unwrap_or(rest)),
        None if line.contains("/p/") || line.contains("/pack/") => Err(Error::input(
            "a short link holds no puzzle, only an id; verify what its site gives for \
             /api/v1/puzzle?id=ID or /api/v1/pack?id=ID",
        )),
        None => Ok(line),
    }
}
