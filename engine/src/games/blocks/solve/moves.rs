//! What a search needs of a board: its positions in a few words, and the moves between them.
//!
//! There are three such forms. `Space` holds any board; `Lot` and `Tray` are faster, and hold the
//! usual boards of Gridlock and Klotski. `with_moves!` chooses among them.

use crate::blocks::grid::CELLS;
use crate::blocks::{Piece, grid};

pub type State<const N: usize> = [u64; N];

/// Stands for no cell.
pub const NOWHERE: usize = CELLS;

/// Where a move leads.
pub enum Outcome<const N: usize> {
    Goal,
    Position {
        state: State<N>,
        hash: u32,
        /// The cell of the block that moved, if moving it again leads nowhere new; else [`NOWHERE`].
        resting: usize,
    },
}

pub trait Moves<const N: usize> {
    /// The moves from a goal to the win: 1 if the hero has yet to drive to its target.
    const MOVES_AFTER_GOAL: usize = 0;

    /// The position of the board's own blocks, given in their order.
    fn read(&self, pieces: &[Piece]) -> Outcome<N>;

    /// The blocks of a position, the hero first.
    fn pieces(&self, state: State<N>) -> Vec<Piece>;

    /// The hero's top-left cell, and the cells that blocks cover.
    fn hero_and_covered(&self, state: State<N>) -> (usize, u64) {
        let pieces = self.pieces(state);
        (grid::index(pieces[0].at), pieces.iter().map(|piece| piece.cells()).sum())
    }

    /// Calls `visit` for every move, but may leave out those of the block at `resting`.
    fn expand(&self, state: State<N>, resting: usize, visit: impl FnMut(Outcome<N>));

    /// How many moves lead to a goal.
    #[inline(always)]
    fn goal_count(&self, state: State<N>) -> u32 {
        let mut count = 0;
        self.expand(state, NOWHERE, |outcome| count += u32::from(matches!(outcome, Outcome::Goal)));
        count
    }
}

/// Calls a function with the fastest [`Moves`] of a board, and then the other arguments. Each
/// number of words is another copy of that function, so only these few are compiled.
macro_rules! with_moves {
    ($board:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::blocks::solve::lot::Lot;
        use $crate::blocks::solve::space::{MAX_SHAPES, Space, sizes};
        use $crate::blocks::solve::tray::Tray;
        if let Some(lot) = Lot::new($board) {
            $function(lot, $($argument),*)
        } else if let Some(tray) = Tray::new($board) {
            $function(tray, $($argument),*)
        } else {
            match sizes($board).len() {
                ..=4 => $function(Space::<4>::new($board), $($argument),*),
                5 => $function(Space::<5>::new($board), $($argument),*),
                6..=7 => $function(Space::<7>::new($board), $($argument),*),
                _ => $function(Space::<MAX_SHAPES>::new($board), $($argument),*),
            }
        }
    }};
}
pub(super) use with_moves;
