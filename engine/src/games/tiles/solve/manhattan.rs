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
        Self::toward(board, &Board::goal(board.width(), board.height()))
    }

    /// With the homes that the tiles have in `goal`.
    pub fn toward(board: &Board, goal: &Board) -> Self {
        let cells = board.cells().len();
        let mut distances = vec![0; cells * cells];
        for (home, &tile) in goal.cells().iter().enumerate().filter(|&(_, &tile)| tile > 0) {
            for cell in 0..cells {
                distances[usize::from(tile) * cells + cell] =
                    board.distance_home(home + 1, cell) as u8;
            }
        }
        let distance =
            |(cell, &tile): (usize, &u8)| usize::from(distances[usize::from(tile) * cells + cell]);
        let sum = board.cells().iter().enumerate().map(distance).sum();
        Self { cells, distances, sum }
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
