//! What is timed: a size, and how much of it is to be solved.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Board, Puzzle, tiles};

use super::SIDES;

/// Stability: the record holds these names, and a link their order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    #[default]
    Whole,
    FirstRow,
    LastTwoRows,
    /// One board of each size from 2×2 up, on one clock.
    Relay,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Discipline {
    pub width: usize,
    pub height: usize,
    pub drill: Drill,
}

impl Drill {
    pub const ALL: [Self; 4] = [Self::Whole, Self::FirstRow, Self::LastTwoRows, Self::Relay];

    pub fn is_whole(&self) -> bool {
        *self == Self::Whole
    }
}

impl Default for Discipline {
    fn default() -> Self {
        Self { width: 4, height: 4, drill: Drill::Whole }
    }
}

impl Discipline {
    pub fn is_valid(self) -> bool {
        SIDES.contains(&self.width) && SIDES.contains(&self.height)
    }

    /// The width and the height of each of its boards.
    pub fn sizes(self) -> Vec<(usize, usize)> {
        let longest = self.width.max(self.height);
        let first = if self.drill == Drill::Relay { *SIDES.start() } else { longest };
        (first..=longest).map(|side| (side.min(self.width), side.min(self.height))).collect()
    }

    /// The number of rows at the top of a board that are in order from the start.
    pub fn rows_given(self) -> usize {
        if self.drill == Drill::LastTwoRows { self.height - 2 } else { 0 }
    }

    /// Puts the given rows on top of a shuffle of the others.
    pub fn scramble(self, shuffled: &Puzzle) -> Option<Puzzle> {
        let Board::Tiles(lower) = shuffled.board() else { return None };
        let given = self.rows_given() * lower.width();
        let renumbered = |&tile: &u8| if tile == 0 { 0 } else { usize::from(tile) + given };
        let cells: Vec<_> = (1..=given).chain(lower.cells().iter().map(renumbered)).collect();
        let board = tiles::Board::new(lower.width(), lower.height() + self.rows_given(), &cells);
        Puzzle::new(board.ok()?.into(), shuffled.solution().to_vec()).ok()
    }

    pub fn is_done(self, board: &Board) -> bool {
        if self.drill == Drill::FirstRow { rows_in_order(board) > 0 } else { board.is_won() }
    }
}

/// From the top. The last row never counts, since it has the gap.
pub fn rows_in_order(board: &Board) -> usize {
    let Board::Tiles(board) = board else { return 0 };
    board.cells().iter().zip(1..).take_while(|&(&tile, place)| tile == place).count()
        / board.width()
}
