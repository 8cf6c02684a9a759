//! Where a block of one size fits and where it can go, as sets of top-left cells.

use crate::Direction::{Down, Left, Right, Up};
use crate::blocks::Metric;
use crate::blocks::board::FixedParts;
use crate::blocks::grid::{self, SIDE, shifted};
use crate::util::bits::members;

#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    /// Its cells at the top left.
    pub cells: u64,
    /// The top-left cells where it is on the board, and those from which it may step each way.
    room: u64,
    may_step: [u64; 4],
    /// Whether two moves of one such block can always be made as one.
    pub moves_join: bool,
    /// The last column where it can stand.
    pub last_column: usize,
}

impl Shape {
    pub fn new(fixed: &FixedParts, size: [u8; 2]) -> Self {
        let [rows, columns] = size.map(usize::from);
        let (sideways, upright) = fixed.axes(size);
        let room = grid::rectangle(fixed.height + 1 - rows, fixed.width + 1 - columns);
        let may_step = [Up, Down, Left, Right].map(|way| {
            let slides = if way.is_sideways() { sideways } else { upright };
            if slides { room & shifted(room, way.opposite()) } else { 0 }
        });
        let moves_join =
            fixed.metric == Metric::Path || fixed.metric == Metric::Slide && sideways != upright;
        let cells = grid::rectangle(rows, columns);
        let last_column = fixed.width - columns;
        Self { rows, columns, cells, room, may_step, moves_join, last_column }
    }

    /// The same without the steps that would enter more than `gaps` cells at once.
    pub fn limited_to(mut self, gaps: usize) -> Self {
        let entered = [self.columns, self.columns, self.rows, self.rows];
        for (may_step, entered) in self.may_step.iter_mut().zip(entered) {
            if entered > gaps {
                *may_step = 0;
            }
        }
        self
    }

    /// The places where it lies wholly on `free` cells.
    #[inline(always)]
    pub fn fits(&self, free: u64) -> u64 {
        run(run(free, self.rows, SIDE), self.columns, 1) & self.room
    }

    /// The places from which it could step onto `empty` cells.
    #[inline(always)]
    pub fn can_step(&self, empty: u64) -> u64 {
        let (tall, wide) = (run(empty, self.rows, SIDE), run(empty, self.columns, 1));
        let [up, down, left, right] = self.may_step;
        wide << SIDE & up
            | wide >> (SIDE * self.rows - SIDE) >> SIDE & down
            | tall << 1 & left
            | tall >> self.columns & right
    }

    /// Where the block at `from` gets in one move.
    #[inline(always)]
    pub fn destinations(&self, metric: Metric, from: usize, empty: u64) -> u64 {
        let start = 1 << from;
        self.reach(metric, start, self.fits(empty | self.cells << from)) ^ start
    }

    /// `start`, and all that is one move from there over the places where it `fits`.
    #[inline(always)]
    pub fn reach(&self, metric: Metric, start: u64, fits: u64) -> u64 {
        let [up, down, left, right] = self.may_step;
        let upright = |set: u64| ((set & up) >> SIDE | (set & down) << SIDE) & fits;
        let sideways = |set: u64| ((set & left) >> 1 | (set & right) << 1) & fits;
        let (mut column, mut row) = (start | upright(start), start | sideways(start));
        if metric != Metric::Step {
            loop {
                if metric == Metric::Path {
                    (column, row) = (column | row, column | row);
                }
                let further = (column | upright(column), row | sideways(row));
                if further == (column, row) {
                    break;
                }
                (column, row) = further;
            }
        }
        column | row
    }

    /// The cells that it covers from any of these places.
    pub fn swept(&self, places: u64) -> u64 {
        members(self.cells).fold(0, |swept, part| swept | places << part)
    }
}

/// The cells from which `free` goes on for `length` cells, `stride` bits apart.
#[inline(always)]
fn run(free: u64, length: usize, stride: usize) -> u64 {
    // Both ends and the middle are all there is, up to a length of three.
    let ends = free & free >> ((length - 1) * stride) & free >> (length / 2 * stride);
    if length <= 3 { ends } else { (1..length).fold(free, |run, at| run & free >> (at * stride)) }
}
