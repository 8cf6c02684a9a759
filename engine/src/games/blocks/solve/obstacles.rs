//! Proofs, without a search, that a board cannot be won.
//!
//! Each block has a range of places, at first only the one where it stands. A range grows by every
//! step that is not barred for certain: by a wall, by too few empty cells, by a block that would be
//! in the way from all of its own range, or by the furthest place of one that it cannot pass. When
//! no range grows any more, no legal move leads out of them. So the board is lost if the target
//! is outside the hero's range, or a plate outside all of them.

use super::shape::Shape;
use crate::Cell;
use crate::blocks::grid::{self, SIDE};
use crate::blocks::{Board, Metric, Piece};
use crate::util::bits::members;

pub struct Ranges<'a> {
    board: &'a Board,
    shapes: Vec<Shape>,
    /// For each block, all the places where it could ever stand, and perhaps more.
    places: Vec<u64>,
}

impl<'a> Ranges<'a> {
    pub fn new(board: &'a Board) -> Self {
        let shape = |piece: &Piece| Shape::new(&board.fixed, piece.size).limited_to(gaps(board));
        let shapes = board.pieces.iter().map(shape).collect();
        let places = board.pieces.iter().map(|piece| 1 << grid::index(piece.at)).collect();
        let mut ranges = Self { board, shapes, places };
        while ranges.grow() {}
        ranges
    }

    pub fn of_hero(&self) -> u64 {
        self.places[0]
    }

    /// Tells whether any range grew.
    fn grow(&mut self) -> bool {
        let mut has_grown = false;
        for (block, shape) in self.shapes.iter().enumerate() {
            let others = (0..self.shapes.len()).filter(|&other| other != block);
            let floor = shape.fits(self.board.fixed.floor());
            let open = others.fold(floor, |open, other| open & self.left_open(block, other));
            let places = shape.reach(Metric::Path, self.places[block], open);
            has_grown |= places != self.places[block];
            self.places[block] = places;
        }
        has_grown
    }

    /// The places of `block` that `other` can keep clear of.
    fn left_open(&self, block: usize, other: usize) -> u64 {
        let beside = |at: usize| self.shapes[block].fits(!(self.shapes[other].cells << at));
        let range = members(self.places[other]);
        let Some(axis) = self.order(block, other) else {
            return range.fold(0, |open, at| open | beside(at));
        };
        let along = |&at: &usize| axis.of(grid::cell(at));
        let is_before = self.place_on(axis, block) < self.place_on(axis, other);
        let furthest = if is_before { range.max_by_key(along) } else { range.min_by_key(along) };
        furthest.map_or(0, beside)
    }

    /// The axis of a block that slides along only one.
    fn lane(&self, block: usize) -> Option<Axis> {
        match self.board.fixed.axes(self.board.pieces[block].size) {
            (true, false) => Some(Axis::Across),
            (false, true) => Some(Axis::Down),
            _ => None,
        }
    }

    /// The axis along which two blocks can never pass each other, since they share a lane or have
    /// no room side by side.
    fn order(&self, block: usize, other: usize) -> Option<Axis> {
        let (one, another) = (self.board.pieces[block], self.board.pieces[other]);
        if one.columns() + another.columns() > self.board.width() {
            Some(Axis::Down)
        } else if one.rows() + another.rows() > self.board.height() {
            Some(Axis::Across)
        } else {
            self.shared_lane(block, other)
        }
    }

    fn shared_lane(&self, block: usize, other: usize) -> Option<Axis> {
        let axis = self.lane(block).filter(|&axis| self.lane(other) == Some(axis))?;
        let lane = |piece: Piece| match axis {
            Axis::Across => {
                grid::rectangle(piece.rows(), SIDE) << (SIDE * usize::from(piece.at.row))
            }
            Axis::Down => grid::rectangle(SIDE, piece.columns()) << piece.at.column,
        };
        (lane(self.board.pieces[block]) & lane(self.board.pieces[other]) != 0).then_some(axis)
    }

    fn place_on(&self, axis: Axis, block: usize) -> u8 {
        axis.of(self.board.pieces[block].at)
    }

    /// Why the board cannot be won, if the ranges show that.
    pub fn why_lost(&self) -> Option<String> {
        let target = grid::index(self.board.target());
        if self.of_hero() >> target & 1 == 0 {
            return Some(self.what_stops_the_hero(target));
        }
        let others = self.shapes.iter().zip(&self.places).skip(1);
        let home = self.shapes[0].cells << target;
        let coverable = others
            .fold(home, |cells, (shape, &places)| cells | shape.swept(places & shape.fits(!home)));
        let plates = self.board.fixed.plates;
        if let Some(plate) = members(plates & !coverable).next() {
            let plate = grid::cell(plate);
            return Some(format!(
                "no block can cover the plate at {} once the hero is home",
                plate.name()
            ));
        }
        let is_short = plates.count_ones() > self.board.covered().count_ones();
        is_short.then(|| "there are more plates than the blocks can cover".into())
    }

    /// The plainest cause that is enough to keep the hero from its target.
    fn what_stops_the_hero(&self, target: usize) -> String {
        let board = self.board;
        let start = grid::index(board.pieces[0].at);
        let hero = Shape::new(&board.fixed, board.pieces[0].size);
        let floor = hero.fits(board.fixed.floor());
        let is_stopped =
            |hero: &Shape, open: u64| hero.reach(Metric::Path, 1 << start, open) >> target & 1 == 0;
        if is_stopped(&hero, floor) {
            return match self.lane(0) {
                Some(_) => "a wall stands in the hero's lane",
                None if floor >> target & 1 == 0 => "a wall stands on the hero's target",
                None => "the hero fits through no gap in the walls on the way to its target",
            }
            .into();
        }
        let mut others = 1..board.pieces.len();
        let is_ahead = |&other: &usize| {
            self.shared_lane(0, other).is_some_and(|axis| {
                (self.place_on(axis, 0) < self.place_on(axis, other)) == (start < target)
            })
        };
        if let Some(car) = others.clone().find(is_ahead) {
            let name = board.name(car);
            return format!("block {name} is ahead of the hero and slides in the same lane");
        }
        if is_stopped(&self.shapes[0], floor) {
            return "there are too few empty cells for the hero to step towards its target".into();
        }
        match others.find(|&other| is_stopped(&hero, floor & self.left_open(0, other))) {
            Some(block) => {
                format!("block {} can never get out of the hero's way", board.name(block))
            }
            None => "the blocks in the hero's way can never open a gap for it".into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Across,
    Down,
}

impl Axis {
    /// How far along it a cell lies.
    fn of(self, cell: Cell) -> u8 {
        match self {
            Self::Across => cell.column,
            Self::Down => cell.row,
        }
    }
}

/// The number of empty cells, which no move changes.
fn gaps(board: &Board) -> usize {
    (board.fixed.floor() & !board.covered()).count_ones() as usize
}
