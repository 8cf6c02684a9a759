//! Putting blocks on a board and taking them off, while it is being made.

use super::request::Request;
use crate::blocks::board::FixedParts;
use crate::blocks::{Piece, grid};
use crate::util::bits::members;
use crate::util::random::Random;

/// Rows and columns.
pub type Size = (usize, usize);

pub const SINGLE: Size = (1, 1);

pub struct Arrangement<'a> {
    pub request: &'a Request,
    pub random: &'a mut Random,
    pub pieces: Vec<Piece>,
    /// The cells that may still be taken.
    pub free: u64,
}

/// One of these cells, each as likely.
pub fn any_cell(cells: u64, random: &mut Random) -> Option<usize> {
    (cells != 0).then(|| members(cells).nth(random.below(cells.count_ones() as usize)))?
}

impl Arrangement<'_> {
    fn put(&mut self, piece: Piece) {
        self.free &= !piece.cells();
        self.pieces.push(piece);
    }

    fn remove(&mut self, index: usize) -> Piece {
        self.free |= self.pieces[index].cells();
        self.pieces.swap_remove(index)
    }

    /// Takes off a block other than the hero, by preference one that touches `near`, and gives its
    /// cells.
    pub fn remove_near(&mut self, near: u64) -> u64 {
        let near = grid::grown(near);
        let touching = (1..self.pieces.len()).filter(|&at| self.pieces[at].cells() & near != 0);
        let mut choices: Vec<_> = touching.collect();
        if choices.is_empty() {
            choices.extend(1..self.pieces.len());
        }
        if choices.is_empty() {
            return 0;
        }
        let index = self.random.pick(&choices);
        self.remove(index).cells()
    }

    /// Adds a block of one of these sizes, if any has room. Each place is as likely as the weight of
    /// the size that would stand there.
    pub fn add_one_of(&mut self, sizes: &[(Size, usize)]) -> bool {
        self.add_at_one_of(self.free, sizes)
    }

    /// The same, with its top-left cell among `corners`.
    pub fn add_at_one_of(&mut self, corners: u64, sizes: &[(Size, usize)]) -> bool {
        let choices = sizes.iter().map(|&(size, weight)| {
            let places = self.places(size) & corners;
            ((size, places), weight * places.count_ones() as usize)
        });
        let choices: Vec<_> = choices.filter(|&(_, weight)| weight > 0).collect();
        if choices.is_empty() {
            return false;
        }
        let ((rows, columns), places) = self.random.weighted(&choices);
        let at = any_cell(places, self.random).expect("a size without a place has no weight");
        self.put(Piece::new(at, rows, columns));
        true
    }

    /// The top-left cells where a block of this size has room.
    fn places(&self, (rows, columns): Size) -> u64 {
        let FixedParts { width, height, .. } = self.request.fixed;
        let on_board = grid::rectangle(height + 1 - rows, width + 1 - columns);
        // A car that lies in the lane could never leave it.
        let barred = if self.request.is_gridlock() && columns > 1 { self.request.lane } else { 0 };
        let parts = members(grid::rectangle(rows, columns));
        parts.fold(on_board & !barred, |places, part| places & self.free >> part)
    }

    /// Adds, splits, joins or removes blocks until there are as many as were asked for.
    pub fn meet_count(&mut self) {
        let Some(count) = self.request.pieces else { return };
        while self.pieces.len() > count {
            if self.request.is_gridlock() || !self.join_two() {
                self.remove_near(0);
            }
        }
        while self.pieces.len() < count && (self.split_one() || self.add_one_of(&[(SINGLE, 1)])) {}
    }

    /// Joins two blocks that make a rectangle of at most 2×2 or 1×3.
    fn join_two(&mut self) -> bool {
        let others = || 1..self.pieces.len();
        let joined = |(a, b): (usize, usize)| {
            let cells = self.pieces[a].cells() | self.pieces[b].cells();
            let at = cells.trailing_zeros() as usize;
            let blocks = [(1, 2), (2, 1), (2, 2), (1, 3), (3, 1)]
                .map(|(rows, columns)| Piece::new(at, rows, columns));
            Some((
                a,
                b,
                blocks
                    .into_iter()
                    .find(|block| block.fits(grid::SIDE, grid::SIDE) && block.cells() == cells)?,
            ))
        };
        let pairs = others().flat_map(|a| others().filter(move |&b| a < b).map(move |b| (a, b)));
        let choices: Vec<_> = pairs.filter_map(joined).collect();
        if choices.is_empty() {
            return false;
        }
        let (a, b, block) = self.random.pick(&choices);
        self.remove(b);
        self.remove(a);
        self.put(block);
        true
    }

    /// Cuts a cell off the end of a block.
    fn split_one(&mut self) -> bool {
        let long: Vec<_> =
            (1..self.pieces.len()).filter(|&at| self.pieces[at].size != [1, 1]).collect();
        if long.is_empty() {
            return false;
        }
        let index = self.random.pick(&long);
        let whole = self.remove(index);
        let (at, rows, columns) = (grid::index(whole.at), whole.rows(), whole.columns());
        let parts = match rows > 1 {
            true => [Piece::new(at, 1, columns), Piece::new(at + grid::SIDE, rows - 1, columns)],
            false => [Piece::new(at, 1, 1), Piece::new(at + 1, 1, columns - 1)],
        };
        parts.into_iter().for_each(|part| self.put(part));
        true
    }
}
