//! Settling a large lot with only the cars that matter.
//!
//! Taking blocks and plates away never makes a solution longer. So the search begins with the hero
//! alone, and puts back one block at a time, always one that spoils the last solution found. Each par
//! on the way is a lower bound. If the cars so far cannot win, nor can all of them; and if their
//! solution wins on the whole board, it is a shortest one there.

use std::sync::Arc;

use super::SearchResult;
use super::walk::Walk;
use crate::Cancelled;
use crate::blocks::{Board, Move};
use crate::search::progress::ProgressSink;

pub enum Finding {
    Shortest(Vec<Move>),
    /// These blocks, the hero first, are enough to make the board unsolvable.
    Locked(Vec<usize>),
    /// No solution has fewer moves.
    AtLeast(usize),
}

/// Searches about `budget` positions in all.
pub fn search(
    board: &Board,
    mut budget: usize,
    progress: &mut ProgressSink,
) -> Result<Finding, Cancelled> {
    let mut part = Board { pieces: vec![board.pieces[0]], fixed: board.fixed.clone() };
    Arc::make_mut(&mut part.fixed).plates = 0;
    // The number that each block of the part has on the board.
    let mut numbers = vec![0];
    let mut least = 0;
    while budget > 0 {
        let (found, positions) = super::search(&part, Some(budget), progress)?;
        budget = budget.saturating_sub(positions);
        let moves = match found {
            SearchResult::Solved(moves, _) => moves,
            SearchResult::Unsolvable => return Ok(Finding::Locked(numbers)),
            SearchResult::BudgetSpent(bound) => return Ok(Finding::AtLeast(least.max(bound))),
        };
        least = moves.len();
        let renumbered = |step: &Move| Move { piece: numbers[step.piece], ..*step };
        let on_board: Vec<_> = moves.iter().map(renumbered).collect();
        let mut walk = Walk::new(board);
        if on_board.iter().all(|&step| walk.try_move(step)) && walk.is_won() {
            return Ok(Finding::Shortest(on_board));
        }
        let absent = (0..board.pieces.len()).filter(|block| !numbers.contains(block));
        let spoilers = absent.filter_map(|block| {
            let mut more = part.clone();
            more.pieces.push(board.pieces[block]);
            let mut walk = Walk::new(&more);
            Some((moves.iter().position(|&step| !walk.try_move(step))?, block))
        });
        // The last moves vary least between solutions, so what spoils them is surest to matter.
        let Some((_, block)) = spoilers.max() else { break };
        part.pieces.push(board.pieces[block]);
        numbers.push(block);
    }
    Ok(Finding::AtLeast(least))
}
