//! Shortening a solution by leaving moves out.
//!
//! Each move in turn is dropped, or else sent straight to where its block goes next. The rest is
//! replayed without the moves that have become illegal or idle, and kept if it wins sooner.

use super::walk::Walk;
use crate::blocks::{Board, Move};
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress};

/// Passes over a solution at most: the first ones find nearly all that there is.
const MAX_PASSES: usize = 4;
/// Moves tried between two calls of the progress callback; each replays the rest of the solution.
const PROGRESS_INTERVAL: usize = 64;

pub fn shortened(
    board: &Board,
    mut moves: Vec<Move>,
    progress: &mut ProgressSink,
) -> Result<Vec<Move>, Cancelled> {
    let mut trial = Walk::new(board);
    for _ in 0..MAX_PASSES {
        let length = moves.len();
        let mut walk = Walk::new(board);
        let mut at = 0;
        while let Some((&step, rest)) = moves[at..].split_first() {
            if at % PROGRESS_INTERVAL == 0 {
                progress.tell(Progress::Improving)?;
            }
            let onward = rest.iter().find(|later| later.piece == step.piece);
            let shorter = [None, onward].into_iter().find_map(|instead| {
                trial.join(&walk);
                let kept = winning_part(&mut trial, instead.into_iter().chain(rest))?;
                (kept.len() <= rest.len()).then_some(kept)
            });
            if let Some(shorter) = shorter {
                moves.truncate(at);
                moves.extend(shorter);
            } else {
                walk.try_move(step);
                at += 1;
            }
        }
        if moves.len() == length {
            break;
        }
    }
    Ok(moves)
}

/// The legal ones among the moves, up to the win if they reach one.
fn winning_part<'a>(
    walk: &mut Walk,
    mut moves: impl Iterator<Item = &'a Move>,
) -> Option<Vec<Move>> {
    let mut kept = Vec::new();
    while !walk.is_won() {
        let &step = moves.next()?;
        if walk.try_move(step) {
            kept.push(step);
        }
    }
    Some(kept)
}
