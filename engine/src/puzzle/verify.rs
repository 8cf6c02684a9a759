use serde::{Deserialize, Serialize};

use crate::{Board, Move, Refusal};

/// Why a list of moves is not a solution.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The rules refuse a step.
    #[error("step {step} is illegal: {refusal}")]
    IllegalStep {
        /// The first such step, counted from 1.
        step: usize,
        /// What the rules say.
        refusal: Refusal,
    },
    /// Every step is legal, but the last position is no win.
    #[error("the steps are legal, but the board is not solved after the last of them ({steps})")]
    NotWon {
        /// How many steps there are.
        steps: usize,
    },
}

/// Replays `solution` on a copy of `board`, and gives the number of steps.
///
/// Only the last position is judged, so a solution may pass through a win. Success proves that the
/// board can be won, not that the solution is short.
///
/// # Errors
/// The first illegal step, or that the last position is no win.
pub fn verify(board: &Board, solution: &[Move]) -> Result<usize, ProofError> {
    let steps = solution.len();
    let last = replay(board, solution, |board, &step| Ok(board.apply(step)?.0))?;
    if last.is_won() { Ok(steps) } else { Err(ProofError::NotWon { steps }) }
}

/// The board after `steps`, each made by `make`.
pub(crate) fn replay<S>(
    start: &Board,
    steps: &[S],
    make: impl Fn(&Board, &S) -> Result<Board, Refusal>,
) -> Result<Board, ProofError> {
    steps.iter().zip(1..).try_fold(start.clone(), |board, (next, step)| {
        make(&board, next).map_err(|refusal| ProofError::IllegalStep { step, refusal })
    })
}

/// The result of [`verify`] in the shape of its JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(description = "Whether a solution wins.")
)]
pub struct Verdict {
    /// Whether the solution wins.
    pub valid: bool,
    /// How many steps were replayed without a refusal.
    pub steps: usize,
    /// Why the solution does not win.
    pub reason: Option<String>,
}

impl Verdict {
    /// The verdict on input that holds no puzzle to replay.
    pub fn unreadable(reason: impl ToString) -> Self {
        Self { valid: false, steps: 0, reason: Some(reason.to_string()) }
    }
}

impl From<Result<usize, ProofError>> for Verdict {
    fn from(result: Result<usize, ProofError>) -> Self {
        let steps = match result {
            Ok(steps) | Err(ProofError::NotWon { steps }) => steps,
            Err(ProofError::IllegalStep { step, .. }) => step - 1,
        };
        Self { valid: result.is_ok(), steps, reason: result.err().map(|error| error.to_string()) }
    }
}
