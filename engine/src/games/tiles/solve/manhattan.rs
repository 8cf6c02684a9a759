//! The sum of the tiles' distances from home: weak, but it needs no tables and fits any size.

use super::ida_star::Heuristic;
use crate::tiles::Board;

pub(super) struct Manhattan {
    cells: usize,
    /// By tile, then by cell.
    distances: Vec<u8>,
    sum: usize,
}

impl Manhattan {
    pub fn new(board: &Board) -> Self {
        let cells = board.cells().len();
        let distance = |at: usize| board.distance_home(at / cells, at % cells) as u8;
        Self {
            cells,
            distances: (0..cells * cells).map(distance).collect(),
            sum: board.manhattan_distance(),
        }
    }

    #[inline]
    pub fn distance(&self, tile: usize, cell: usize) -> usize {
        self.distances[tile * self.cells + cell].into()
    }
}

impl Heuristic for Manhattan {
    type Change = usize;

    fn value(&self) -> usize {
        self.sum
    }

    #[inline]
    fn slid(&self, tile: usize, from: usize, to: usize) -> (usize, usize) {
        let sum = self.sum + self.distance(tile, to) - self.distance(tile, from);
        (sum, sum)
    }

    fn exchange(&mut self, _: usize, sum: usize) -> usize {
        std::mem::replace(&mut self.sum, sum)
    }
}
