//! Proving a start by forward searches, and taking away the pieces that do not matter to it.
//!
//! A piece matters if par is different without it. One that moves in a shortest solution does,
//! unless it ends on a plate, since the other moves alone would win sooner. Each of the rest takes
//! a search. Without plates, a piece that matters still does when others have gone.

use std::sync::Arc;

use super::request::Request;
use crate::Cancelled;
use crate::blocks::board::FixedParts;
use crate::blocks::solve::{self, SearchResult};
use crate::blocks::{Board, Move, Piece, grid};
use crate::search::progress::ProgressSink;

/// Positions that one search may visit. More would prove looser boards, at the cost of attempts.
const BUDGET: usize = 150_000;

/// How far a start is from the request. Less is better, and earlier fields weigh more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    pub poor_start: usize,
    pub idle_plates: bool,
    pub not_unique: bool,
    /// Moves outside the window.
    pub miss: usize,
    /// Where a minimal board is wanted, the pieces that could go without a change of par.
    pub idle_pieces: usize,
}

/// A start whose par and flaws were found by a forward search.
pub struct ProvenStart {
    pub board: Board,
    pub flaws: Flaws,
    /// One of the shortest, and how many of those there are.
    pub solution: Vec<Move>,
    pub solutions: u128,
}

pub struct Prover<'a, 'w> {
    pub request: &'a Request,
    pub progress: &'a mut ProgressSink<'w>,
    /// Counts the positions that its searches visit.
    pub spent: &'a mut usize,
}

/// A board without the pieces that were shown not to matter.
pub struct Stripped {
    pub board: Board,
    /// Pieces that were left because the search without them ran out of budget.
    pub undecided: usize,
}

impl Prover<'_, '_> {
    fn search(&mut self, board: &Board) -> Result<SearchResult, Cancelled> {
        let (found, positions) = solve::search(board, Some(BUDGET), self.progress)?;
        *self.spent += positions;
        Ok(found)
    }

    /// The board's par, solution and flaws, given how many of its pieces are idle.
    pub fn prove(
        &mut self,
        board: Board,
        idle_pieces: usize,
    ) -> Result<Option<ProvenStart>, Cancelled> {
        let SearchResult::Solved(solution, solutions) = self.search(&board)? else {
            return Ok(None);
        };
        let par = solution.len();
        let plates = board.fixed.plates;
        let idle_plates = plates != 0 && {
            let fixed = Arc::new(FixedParts { plates: 0, ..FixedParts::clone(&board.fixed) });
            let bare = self.search(&Board { fixed, ..board.clone() })?;
            !matches!(bare, SearchResult::Solved(moves, _) if moves.len() < par)
        };
        let hero = grid::index(board.pieces[0].at);
        let flaws = Flaws {
            poor_start: self.request.start_faults(hero, board.covered(), plates, par),
            idle_plates,
            not_unique: self.request.unique && solutions != 1,
            miss: self.request.window.miss(par),
            idle_pieces,
        };
        Ok(Some(ProvenStart { board, flaws, solution, solutions }))
    }

    /// Takes away pieces, one at a time, for as long as par stays the same.
    pub fn strip(&mut self, mut board: Board) -> Result<Option<Stripped>, Cancelled> {
        let SearchResult::Solved(solution, _) = self.search(&board)? else { return Ok(None) };
        let par = solution.len();
        let mut needed = movers(&board, &solution);
        loop {
            let count = board.pieces.len();
            let mut undecided = 0;
            for index in (1..count).rev() {
                let piece = board.pieces[index];
                if needed.contains(&piece) {
                    continue;
                }
                let mut without = board.clone();
                without.pieces.remove(index);
                match self.search(&without)? {
                    SearchResult::Solved(moves, _) if moves.len() == par => {
                        if board.fixed.plates != 0 {
                            needed.clear();
                        }
                        needed.extend(movers(&without, &moves));
                        board = without;
                    }
                    SearchResult::Solved(..) | SearchResult::Unsolvable => needed.push(piece),
                    SearchResult::BudgetSpent(_) => undecided += 1,
                }
            }
            if board.pieces.len() == count {
                return Ok(Some(Stripped { board, undecided }));
            }
        }
    }
}

/// The pieces that a solution moves and leaves on no plate, as they stand at the start.
fn movers(board: &Board, solution: &[Move]) -> Vec<Piece> {
    let mut ends = vec![None; board.pieces.len()];
    for step in solution {
        ends[step.piece] = Some(Piece { at: step.to, ..board.pieces[step.piece] });
    }
    let is_off_plates = |end: Piece| end.cells() & board.fixed.plates == 0;
    let moved = board.pieces.iter().zip(ends).filter(|(_, end)| end.is_some_and(is_off_plates));
    moved.map(|(&piece, _)| piece).collect()
}
