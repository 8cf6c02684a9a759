//! The rules in a fast form: paths are tested on a bit mask for each row and column.

use super::board::{MAX_SIDE, cell};
use super::{Board, Slide};
use crate::Cell;
use crate::pairs::ORDINARY;
use crate::util::bits::members;

/// A mask of covered cells for each line, with the margin as line 0 and bit 0.
type Lines = [u32; MAX_SIDE + 2];

/// Cells that each hold a `T`: a face's group in a search, and a starting cell in a deal.
#[derive(Clone)]
pub(super) struct Grid<T> {
    pub cells: Vec<Option<T>>,
    width: usize,
    slide: Slide,
    rows: Lines,
    columns: Lines,
}

impl<T: Copy> Grid<T> {
    pub fn new(cells: Vec<Option<T>>, width: usize, slide: Slide) -> Self {
        let mut grid = Self { cells, width, slide, rows: [0; _], columns: [0; _] };
        grid.mark();
        grid
    }

    fn mark(&mut self) {
        (self.rows, self.columns) = ([0; _], [0; _]);
        for (cells, row) in self.cells.chunks(self.width).zip(1..) {
            for (tile, column) in cells.iter().zip(1..) {
                self.rows[row] |= u32::from(tile.is_some()) << column;
                self.columns[column] |= u32::from(tile.is_some()) << row;
            }
        }
    }

    fn lines_of(&self, at: usize) -> (usize, usize) {
        let (at, width) = (at as u32, self.width as u32);
        ((at / width + 1) as usize, (at % width + 1) as usize)
    }

    pub fn move_of(&self, pair: [usize; 2]) -> [Cell; 2] {
        pair.map(|at| cell(at, self.width))
    }

    /// Empties one cell, and slides nothing.
    pub fn lift(&mut self, at: usize) {
        let (row, column) = self.lines_of(at);
        self.cells[at] = None;
        self.rows[row] &= !(1 << column);
        self.columns[column] &= !(1 << row);
    }

    pub fn remove(&mut self, pair: [usize; 2]) {
        pair.into_iter().for_each(|at| self.lift(at));
        if self.slide != Slide::None {
            self.slide.close_up(&mut self.cells, self.width);
            self.mark();
        }
    }

    pub fn joins(&self, [a, b]: [usize; 2]) -> bool {
        let ((a_row, a_column), (b_row, b_column)) = (self.lines_of(a), self.lines_of(b));
        let rows = reach(self.columns[a_column], a_row) & reach(self.columns[b_column], b_row);
        let columns = reach(self.rows[a_row], a_column) & reach(self.rows[b_row], b_column);
        let crosses = |shared: u32, lines: &Lines, from: usize, to: usize| {
            let between = ((1 << from.max(to)) - 1) & !((2 << from.min(to)) - 1);
            members(shared.into()).any(|line| lines[line] & between == 0)
        };
        crosses(rows, &self.rows, a_column, b_column)
            || crosses(columns, &self.columns, a_row, b_row)
    }
}

/// The run of empty cells in a line on both sides of `at`, and `at` itself.
fn reach(line: u32, at: usize) -> u32 {
    let (before, after) = (line & ((1 << at) - 1), (line | 1 << (MAX_SIDE + 2)) & !((2 << at) - 1));
    let from = u32::BITS - before.leading_zeros();
    ((1 << after.trailing_zeros()) - 1) & !((1 << from) - 1)
}

impl Grid<u8> {
    pub fn of(board: &Board) -> Self {
        let groups = board.shown().map(|face| Some(face?.group() as u8));
        Self::new(groups.collect(), board.width, board.slide)
    }

    /// Calls `visit` with every two cells that hold equal faces, and with how many hold that face.
    pub fn each_match(&self, mut visit: impl FnMut([usize; 2], usize)) {
        let mut counts = [0; ORDINARY];
        self.cells.iter().flatten().for_each(|&face| counts[usize::from(face)] += 1);
        // Each cell links to the last before it with the same face.
        let mut last = [None::<u16>; ORDINARY];
        let mut earlier = [None; MAX_SIDE * MAX_SIDE];
        for (at, face) in self.cells.iter().enumerate() {
            let Some(face) = face.map(usize::from) else { continue };
            earlier[at] = last[face].replace(at as u16);
            for other in std::iter::successors(earlier[at], |&other| earlier[usize::from(other)]) {
                visit([other.into(), at], counts[face]);
            }
        }
    }
}

impl Grid<u16> {
    /// A full grid, in which each tile holds the cell where it begins.
    pub fn numbered((width, height): (usize, usize), slide: Slide) -> Self {
        Self::new((0..(width * height) as u16).map(Some).collect(), width, slide)
    }

    /// Each tile's cell, and the cell where it began.
    pub fn covered(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cells.iter().enumerate().filter_map(|(at, it)| Some((at, usize::from((*it)?))))
    }
}
