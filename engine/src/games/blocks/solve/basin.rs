//! The basin of a board: the positions that it can reach without winning, and the par of each.
//!
//! A shortest solution never passes through a win, so what lies beyond the wins need not be mapped.
//! The search runs forward from the board, and so meets the nearest win early: a board that is too
//! easy is dropped before most of the work. Pars then spread back from the last moves, along the
//! moves that were noted on the way.

use super::moves::{Moves, NOWHERE, Outcome, with_moves};
use super::seen::{Lookup, Seen};
use crate::blocks::{Board, Piece};

const UNKNOWN: u16 = u16::MAX;

/// Positions are numbered nearest first; the board itself is 0.
pub struct Basin {
    /// Whether it holds every position. If not, its pars are estimates, which may be too high.
    pub is_complete: bool,
    positions: Box<dyn Positions>,
    /// The neighbours of position `i` are `moves[first_move[i]..first_move[i + 1]]`.
    first_move: Vec<u32>,
    moves: Vec<u32>,
    pars: Vec<u16>,
    is_unique: Vec<bool>,
}

/// Numbered positions, in whichever form the search had them.
trait Positions {
    fn pieces(&self, position: usize) -> Vec<Piece>;
    fn hero_and_covered(&self, position: usize) -> (usize, u64);
}

impl<const N: usize, M: Moves<N>> Positions for (M, Seen<N>) {
    fn pieces(&self, position: usize) -> Vec<Piece> {
        self.0.pieces(self.1.state(position))
    }

    fn hero_and_covered(&self, position: usize) -> (usize, u64) {
        self.0.hero_and_covered(self.1.state(position))
    }
}

impl Basin {
    /// Maps about `capacity` positions at most, and tells how many it met. There is no basin if the
    /// board's par is under `least_par`, or if no win turns up.
    pub fn explore(board: &Board, capacity: usize, least_par: usize) -> (Option<Self>, usize) {
        with_moves!(board, explore(board, capacity, least_par))
    }

    pub fn len(&self) -> usize {
        self.pars.len()
    }

    pub fn par(&self, position: usize) -> usize {
        self.pars[position].into()
    }

    /// Whether a position has only one shortest solution.
    pub fn is_unique(&self, position: usize) -> bool {
        self.is_unique[position]
    }

    /// The positions whose par is known, furthest first.
    pub fn solved_positions(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).rev().filter(|&position| self.pars[position] != UNKNOWN)
    }

    /// The blocks of a position: the hero, then the others in reading order.
    pub fn pieces(&self, position: usize) -> Vec<Piece> {
        let mut pieces = self.positions.pieces(position);
        pieces[1..].sort_by_key(|piece| (piece.at.row, piece.at.column));
        pieces
    }

    /// The hero's top-left cell in a position, and the cells that blocks cover.
    pub fn hero_and_covered(&self, position: usize) -> (usize, u64) {
        self.positions.hero_and_covered(position)
    }

    /// The positions along one shortest solution from a position whose par is known.
    pub fn line(&self, from: usize) -> Vec<usize> {
        let onward = |&at: &usize| self.neighbours(at).find(|&next| self.par(next) < self.par(at));
        std::iter::successors(Some(from), onward).collect()
    }

    #[inline(always)]
    fn neighbours(&self, position: usize) -> impl Iterator<Item = usize> {
        let moves = self.first_move[position] as usize..self.first_move[position + 1] as usize;
        self.moves[moves].iter().map(|&other| other as usize)
    }

    /// Searches back from the positions of the least par, each given with whether it has only one
    /// solution. Moves can be undone, so the same lists serve.
    fn spread_pars(&mut self, last_positions: Vec<(usize, bool)>, last_par: usize) {
        let count = self.first_move.len() - 1;
        let mut pars = vec![UNKNOWN; count];
        let mut is_unique = vec![true; count];
        let mut queue = Vec::with_capacity(count);
        for (position, has_one_way) in last_positions {
            pars[position] = last_par as u16;
            is_unique[position] = has_one_way;
            queue.push(position);
        }
        let mut next = 0;
        while let Some(&position) = queue.get(next) {
            let mut ways = 0;
            let par = pars[position];
            for other in self.neighbours(position) {
                if pars[other] == UNKNOWN {
                    pars[other] = par + 1;
                    queue.push(other);
                } else if pars[other] < par {
                    // Only one way or several matters, so 2 stands for several.
                    ways += if is_unique[other] { 1 } else { 2 };
                }
            }
            is_unique[position] &= ways <= 1;
            next += 1;
        }
        self.pars = pars;
        self.is_unique = is_unique;
    }

    /// Keeps only the pars that are exact. A partial map may miss short cuts, but not those of the
    /// position where its search began.
    pub fn forget_estimates(&mut self) {
        if self.is_complete {
            return;
        }
        let mut pars = vec![UNKNOWN; self.len()];
        for position in self.line(0) {
            pars[position] = self.pars[position];
        }
        self.pars = pars;
    }
}

fn explore<const N: usize, M: Moves<N> + 'static>(
    rules: M,
    board: &Board,
    capacity: usize,
    least_par: usize,
) -> (Option<Basin>, usize) {
    let Outcome::Position { state, hash, .. } = rules.read(&board.pieces) else { return (None, 0) };
    let mut seen = Seen::new(state, hash, capacity);
    let mut first_move: Vec<u32> = Vec::with_capacity(capacity + 1);
    first_move.push(0);
    let mut moves: Vec<u32> = Vec::with_capacity(capacity);
    // The positions one move from a goal, each with whether it has only one such move.
    let mut last_positions: Vec<(usize, bool)> = Vec::new();
    let last_par = 1 + M::MOVES_AFTER_GOAL;
    let mut is_complete = true;
    'layers: for depth in 0.. {
        let layer = seen.next_layer();
        if layer.is_empty() {
            break;
        }
        for position in layer {
            let mut goals = 0;
            rules.expand(seen.state(position), NOWHERE, |outcome| match outcome {
                Outcome::Goal => goals += 1,
                Outcome::Position { state, hash, .. } => match seen.insert(&state, hash) {
                    Lookup::New(other) | Lookup::Known(other) => moves.push(other as u32),
                    Lookup::Full => is_complete = false,
                },
            });
            first_move.push(moves.len() as u32);
            if goals > 0 {
                if depth + last_par < least_par {
                    return (None, seen.len());
                }
                last_positions.push((position, goals == 1));
            }
            if !is_complete {
                break 'layers;
            }
        }
    }
    let met = seen.len();
    if last_positions.is_empty() {
        return (None, met);
    }
    // Positions that were met but not expanded have no moves, so a line from one ends there.
    first_move.resize(met + 1, moves.len() as u32);
    let positions = Box::new((rules, seen));
    let mut basin =
        Basin { is_complete, positions, first_move, moves, pars: vec![], is_unique: vec![] };
    basin.spread_pars(last_positions, last_par);
    (Some(basin), met)
}
