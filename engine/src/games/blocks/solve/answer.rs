//! The answer for a board, from the cheapest method that settles it.
//!
//! Plain `obstacles` make a search needless. Then comes the breadth-first search. If that spends its
//! budget, a lot may yield to a search with `fewer` cars, or be shown lost by its `couples`. Last a
//! `beam` looks for a solution that is good, if not the shortest.

use super::fewer::{self, Finding};
use super::obstacles::Ranges;
use super::search::{DEFAULT_BUDGET, MAX_BUDGET, SearchResult, search};
use super::{beam, couples, report, uncounted_report};
use crate::blocks::variant::Variant;
use crate::blocks::{Board, Move};
use crate::games::dispatch::any_moves;
use crate::search::progress::ProgressSink;
use crate::search::solve::Solve;
use crate::{Answer, Cancelled, Report, Solver};

/// The budget over what each later method may add to it, so that together they do not double the wait.
const LATER_SHARE: usize = 3;

impl Solve for Board {
    fn solve(&self, solver: &Solver, progress: &mut ProgressSink) -> Result<Answer, Cancelled> {
        let ranges = Ranges::new(self);
        if let Some(reason) = ranges.why_lost() {
            return Ok(Answer::unsolvable(self.clone(), reason));
        }
        let budget = solver.budget.map(|budget| budget.min(MAX_BUDGET) as usize);
        let (found, states) = search(self, budget, progress)?;
        let mut least = match found {
            SearchResult::Solved(moves, solutions) => {
                let report = report(self.fixed.variant, moves.len(), solutions);
                return Ok(solved(self, &moves, report));
            }
            SearchResult::Unsolvable => {
                let reason = "no position that can be reached is a win";
                return Ok(Answer::unsolvable(self.clone(), reason));
            }
            SearchResult::BudgetSpent(least) => least,
        };
        let finding = match self.fixed.variant {
            Variant::Gridlock => fewer::search(self, states / LATER_SHARE, progress)?,
            // Free blocks have all the more positions for the room that others leave.
            Variant::Klotski => Finding::AtLeast(least),
        };
        match finding {
            Finding::Shortest(moves) => return Ok(proven(self, moves)),
            Finding::Locked(blocks) => return Ok(locked(self, blocks)),
            Finding::AtLeast(bound) => least = least.max(bound),
        }
        if couples::is_lost(self) {
            let reason = "the cars lock each other, so that the hero's way never opens";
            return Ok(Answer::unsolvable(self.clone(), reason));
        }
        let report =
            Report { budget_spent: true, lower_bound: Some(least as u32), ..Report::default() };
        let positions = budget.unwrap_or(DEFAULT_BUDGET) / LATER_SHARE;
        Ok(match beam::search(self, ranges.of_hero(), least, positions, progress)? {
            Some(moves) if moves.len() == least => proven(self, moves),
            Some(moves) => {
                let reason = format!(
                    "the search for the shortest solution spent its budget of {states} positions, \
                 and showed only that it takes at least {least} moves"
                );
                let answer = solved(self, &moves, report);
                Answer { reason: Some(reason), ..answer }
            }
            None => Answer { report, ..Answer::gave_up(self.clone(), states) },
        })
    }
}

/// A shortest solution, of an unknown number.
fn proven(board: &Board, moves: Vec<Move>) -> Answer {
    let report = uncounted_report(board.fixed.variant, moves.len());
    solved(board, &moves, report)
}

fn solved(board: &Board, moves: &[Move], report: Report) -> Answer {
    Answer::solved(board.clone(), any_moves(board.in_order_of_need(moves)), report)
}

fn locked(board: &Board, blocks: Vec<usize>) -> Answer {
    let culprits = (1..board.pieces.len()).filter(|block| blocks.contains(block));
    let names: Vec<_> = culprits.map(|block| board.name(block).to_string()).collect();
    let reason = format!(
        "blocks {} would keep the hero from its target even if all others were gone",
        names.join(", ")
    );
    Answer::unsolvable(board.clone(), reason)
}
