//! A proof that a crowded lot cannot be won, from the places that two blocks can hold at once.
//!
//! At first only the couples of the start are known. A block may step from a place if the others can
//! keep clear of it, each in a place that is coupled with the block's own and with some such place of
//! every third. Its new place is then coupled with all of those. When no couple is new any more, every
//! position that can be reached is made of known couples, so the hero can stand only where it has one.
//! This is the h² of Haslum and Geffner (2000), with arc consistency for the cells that must be free.

use super::shape::Shape;
use crate::blocks::grid::{self, CELLS};
use crate::blocks::{Board, Metric};
use crate::util::bits::members;

/// For each block, a set of places.
type Places = Vec<u64>;

struct Couples {
    shapes: Vec<Shape>,
    floor: u64,
    /// By block and place: where each block may then stand, which for itself is only that place.
    beside: Vec<Vec<Places>>,
}

/// Whether the hero is shown never to reach its target. It takes a few milliseconds.
pub fn is_lost(board: &Board) -> bool {
    // Blocks that leave their lanes have too many places.
    if board.pieces.iter().any(|piece| board.fixed.axes(piece.size) == (true, true)) {
        return false;
    }
    let mut couples = Couples::of_start(board);
    while couples.grow() {}
    !couples.can_stand(0, grid::index(board.target()))
}

impl Couples {
    fn of_start(board: &Board) -> Self {
        let count = board.pieces.len();
        let shapes = board.pieces.iter().map(|it| Shape::new(&board.fixed, it.size)).collect();
        let beside = vec![vec![vec![0; count]; CELLS]; count];
        let mut couples = Self { shapes, floor: board.fixed.floor(), beside };
        let start: Places = board.pieces.iter().map(|it| 1 << grid::index(it.at)).collect();
        for (block, piece) in board.pieces.iter().enumerate() {
            couples.couple(block, grid::index(piece.at), &start);
        }
        couples
    }

    fn can_stand(&self, block: usize, place: usize) -> bool {
        self.beside[block][place][block] != 0
    }

    /// Tries every step from every known place, and tells whether a couple was new.
    fn grow(&mut self) -> bool {
        let mut has_grown = false;
        for block in 0..self.shapes.len() {
            for from in 0..CELLS {
                if !self.can_stand(block, from) {
                    continue;
                }
                let shape = &self.shapes[block];
                let steps = shape.reach(Metric::Step, 1 << from, shape.fits(self.floor));
                for to in members(steps & !(1 << from)) {
                    if let Some(mut others) = self.making_way(block, from, to) {
                        others[block] = 1 << to;
                        has_grown |= self.couple(block, to, &others);
                    }
                }
            }
        }
        has_grown
    }

    /// Where the blocks may stand for one to take this step, unless some block has no such place.
    fn making_way(&self, block: usize, from: usize, to: usize) -> Option<Places> {
        let elsewhere = !(self.shapes[block].cells << to);
        let mut places = self.beside[block][from].clone();
        for other in (0..places.len()).filter(|&other| other != block) {
            places[other] &= self.shapes[other].fits(elsewhere);
        }
        loop {
            let before = places.clone();
            for other in 0..places.len() {
                for place in members(places[other]) {
                    if self.beside[other][place].iter().zip(&places).any(|(a, b)| a & b == 0) {
                        places[other] ^= 1 << place;
                    }
                }
            }
            if places == before {
                return (!places.contains(&0)).then_some(places);
            }
        }
    }

    /// Tells whether any of the couples was new.
    fn couple(&mut self, block: usize, place: usize, others: &[u64]) -> bool {
        let mut has_grown = false;
        for (other, &places) in others.iter().enumerate() {
            for new in members(places & !self.beside[block][place][other]) {
                self.beside[block][place][other] |= 1 << new;
                self.beside[other][new][block] |= 1 << place;
                has_grown = true;
            }
        }
        has_grown
    }
}
