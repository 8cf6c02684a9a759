//! Distances, mirror images and parts of a board, for solvers and generators.

use super::Board;
use crate::Direction;

impl Board {
    /// Rows plus columns between `cell` and the home of `tile`; 0 for the blank.
    pub(super) fn distance_home(&self, tile: usize, cell: usize) -> usize {
        let (Some(home), width) = (tile.checked_sub(1), self.width()) else { return 0 };
        (home / width).abs_diff(cell / width) + (home % width).abs_diff(cell % width)
    }

    /// The sum of those distances: no solution is shorter.
    pub(super) fn manhattan_distance(&self) -> usize {
        self.cells()
            .iter()
            .zip(0..)
            .map(|(&tile, cell)| self.distance_home(tile.into(), cell))
            .sum()
    }

    /// The moves that take the blank through these neighbouring cells.
    pub(super) fn moves_along(&self, trail: impl Iterator<Item = usize>) -> Vec<Direction> {
        let mut blank = self.blank();
        let step = |next: usize| match std::mem::replace(&mut blank, next) {
            from if next + self.width() == from => Direction::Up,
            from if next == from + self.width() => Direction::Down,
            from if next < from => Direction::Left,
            _ => Direction::Right,
        };
        trail.map(step).collect()
    }

    /// The board after moves that are known to be legal.
    pub(super) fn after(&self, moves: &[Direction]) -> Self {
        let mut board = self.clone();
        for &direction in moves {
            board.slide(direction).expect("the moves keep to the board");
        }
        board
    }

    /// The mirror image in the main diagonal, renumbered so that the goal stays the goal.
    pub(super) fn transposed(&self) -> Self {
        self.part(self.height(), self.width(), |row, column| column * self.width() + row)
    }

    /// Top to bottom, left to right, both or neither. The tiles keep their numbers.
    pub(super) fn flipped(&self, rows: bool, columns: bool) -> Self {
        let mut cells = self.cells().to_vec();
        // Half a turn flips both ways.
        if rows {
            cells.reverse();
        }
        if rows != columns {
            cells.chunks_mut(self.width()).for_each(<[u8]>::reverse);
        }
        Self::permuted(self.width(), self.height(), cells)
    }

    /// Whether the rows, and whether the columns, must be flipped to bring the blank nearest to the
    /// bottom right.
    pub(super) fn flips_to_the_corner(&self) -> (bool, bool) {
        let (row, column) = (self.blank() / self.width(), self.blank() % self.width());
        (2 * row + 1 < self.height(), 2 * column + 1 < self.width())
    }

    /// With the numbers that make `goal`, whose blank is last, the usual goal.
    pub(super) fn numbered_by(&self, goal: &Self) -> Self {
        let mut numbers = vec![0; self.cells().len()];
        for (&tile, number) in goal.cells().iter().zip(1..numbers.len() as u8) {
            numbers[usize::from(tile)] = number;
        }
        let cells = self.cells().iter().map(|&tile| numbers[usize::from(tile)]);
        Self::permuted(self.width(), self.height(), cells.collect())
    }

    /// The bottom right corner as a board of its own. All other tiles must be home.
    pub(super) fn corner(&self, top: usize, left: usize) -> Self {
        let source = |row, column| (top + row) * self.width() + left + column;
        self.part(self.width() - left, self.height() - top, source)
    }

    fn part(&self, width: usize, height: usize, source: impl Fn(usize, usize) -> usize) -> Self {
        let sources = (0..width * height).map(|cell| source(cell / width, cell % width));
        let mut renumbered = vec![0; self.cells().len() + 1];
        sources.clone().zip(1..).for_each(|(home, tile)| renumbered[home + 1] = tile);
        let cells = sources.map(|cell| renumbered[usize::from(self.cells()[cell])]);
        Self::permuted(width, height, cells.collect())
    }
}
