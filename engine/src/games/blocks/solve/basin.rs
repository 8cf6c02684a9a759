//! The basin of a board: the positions that it can reach without winning, and the par of each.
//!
//! A shortest solution never passes through a win, so what lies beyond the wins need not be mapped.
//! The search runs forward from the board, and so meets the nearest win early: a board that is too
//! easy is dropped before most of the work. Distances then spread back from the last moves.

use super::lot::Lot;
use super::map::{Distances, PositionMap};
use super::seen::{Lookup, Seen};
use super::space::{EVERY_BLOCK, Space, State, sizes, with_words};
use crate::blocks::Board;

/// Where a move leads.
pub enum Outcome<const N: usize> {
    Goal,
    /// A position and its hash.
    Position(State<N>, u64),
}

/// The moves of a board, on positions of `N` words.
pub trait Moves<const N: usize> {
    /// The moves from a goal to the win.
    const MOVES_AFTER_GOAL: u16;

    fn start(&self) -> Outcome<N>;

    /// Calls `visit` for every move, and gives the cells that blocks cover.
    fn expand(&self, position: State<N>, visit: impl FnMut(Outcome<N>)) -> u64;

    /// The positions as a [`PositionMap`] holds them: the sizes of the shapes, the words of one
    /// position, and all the words.
    fn by_shape(&self, board: &Board, positions: Vec<State<N>>) -> (Vec<[u8; 2]>, usize, Vec<u64>);
}

impl<const N: usize> Moves<N> for Space<N> {
    const MOVES_AFTER_GOAL: u16 = 0;

    fn start(&self) -> Outcome<N> {
        let (position, hash) = self.stored(self.start);
        Outcome::Position(position, hash)
    }

    #[inline(always)]
    fn expand(&self, position: State<N>, mut visit: impl FnMut(Outcome<N>)) -> u64 {
        let parent = self.parent(position);
        self.moves(&parent, EVERY_BLOCK, |slide| {
            visit(if self.wins(&parent, slide) {
                Outcome::Goal
            } else {
                let (child, hash, _) = self.child(&parent, slide);
                Outcome::Position(child, hash)
            });
        });
        parent.covered
    }

    fn by_shape(&self, board: &Board, positions: Vec<State<N>>) -> (Vec<[u8; 2]>, usize, Vec<u64>) {
        (sizes(board), N, positions.into_flattened())
    }
}

pub struct Basin {
    pub map: PositionMap,
    /// Exact, or else unreached. On a partial map, only one solution of the board itself is known.
    pub pars: Distances,
}

impl Basin {
    /// Maps about `capacity` positions at most, and tells how many it met. There is no basin if the
    /// board's par is under `least_par`, or if no win turns up. The board must not be won.
    pub fn explore(board: &Board, capacity: usize, least_par: usize) -> (Option<Self>, usize) {
        match Lot::new(board) {
            Some(lot) => explore(&lot, board, capacity, least_par),
            None => with_words!(board, explore_by_shape(board, capacity, least_par)),
        }
    }

    /// The positions along one shortest solution from a position whose par is known.
    pub fn line(&self, from: usize) -> Vec<usize> {
        let pars = &self.pars.moves;
        let onward = |&at: &usize| self.map.neighbours(at).find(|&next| pars[next] < pars[at]);
        std::iter::successors(Some(from), onward).collect()
    }

    /// A partial map may miss short cuts, but not those of the position where its search began.
    fn forget_unproven_pars(&mut self) {
        let mut pars = vec![Distances::UNREACHED; self.map.len()];
        for position in self.line(0) {
            pars[position] = self.pars.moves[position];
        }
        self.pars.moves = pars;
    }
}

fn explore_by_shape<const N: usize>(
    board: &Board,
    capacity: usize,
    least_par: usize,
) -> (Option<Basin>, usize) {
    explore(&Space::<N>::new(board, true), board, capacity, least_par)
}

fn explore<const N: usize, M: Moves<N>>(
    rules: &M,
    board: &Board,
    capacity: usize,
    least_par: usize,
) -> (Option<Basin>, usize) {
    let Outcome::Position(start, hash) = rules.start() else { return (None, 0) };
    let mut seen = Seen::new(capacity);
    seen.insert(&start, hash);
    let mut covered = Vec::with_capacity(capacity);
    let mut first_move = Vec::with_capacity(capacity + 1);
    first_move.push(0);
    let mut moves = Vec::with_capacity(capacity);
    // The positions one move from a goal, each with whether it has only one such move.
    let mut last_positions = Vec::new();
    let last_par = 1 + M::MOVES_AFTER_GOAL;
    let mut is_complete = true;
    let mut depth = 0;
    let mut layer_end = 1;
    while is_complete && let Some(&position) = seen.states.get(covered.len()) {
        if covered.len() == layer_end {
            depth += 1;
            layer_end = seen.states.len();
        }
        let mut goals = 0;
        let cells = rules.expand(position, |outcome| match outcome {
            Outcome::Goal => goals += 1,
            Outcome::Position(child, hash) => match seen.insert(&child, hash) {
                Lookup::New(other) | Lookup::Known(other) => moves.push(other as u32),
                Lookup::Full => is_complete = false,
            },
        });
        if goals > 0 {
            if depth + usize::from(last_par) < least_par {
                return (None, seen.states.len());
            }
            last_positions.push((covered.len(), goals == 1));
        }
        covered.push(cells);
        first_move.push(moves.len() as u32);
    }
    let met = seen.states.len();
    if last_positions.is_empty() {
        return (None, met);
    }
    // Positions that were met but not expanded have no moves, and so lie on no solution.
    covered.resize(met, 0);
    first_move.resize(met + 1, moves.len() as u32);
    let (sizes, words, states) = rules.by_shape(board, seen.states);
    let map = PositionMap { is_complete, covered, sizes, words, states, first_move, moves };
    let pars = map.distances_from(last_positions, last_par);
    let mut basin = Basin { map, pars };
    if !is_complete {
        basin.forget_unproven_pars();
    }
    (Some(basin), met)
}
