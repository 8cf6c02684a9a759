//! A board whose blocks keep their names as they move: for retracing and replaying solutions.

use super::shape::Shape;
use crate::blocks::{Board, Move, Piece, grid};
use crate::util::bits::members;

pub struct Walk<'a> {
    board: &'a Board,
    shapes: Vec<Shape>,
    pieces: Vec<Piece>,
    empty: u64,
}

impl<'a> Walk<'a> {
    pub fn new(board: &'a Board) -> Self {
        let shapes = board.pieces.iter().map(|it| Shape::new(&board.fixed, it.size)).collect();
        let empty = board.fixed.floor() & !board.covered();
        Self { board, shapes, pieces: board.pieces.clone(), empty }
    }

    /// Goes to the position of another walk on the same board.
    pub fn join(&mut self, other: &Self) {
        self.pieces.copy_from_slice(&other.pieces);
        self.empty = other.empty;
    }

    pub fn is_won(&self) -> bool {
        self.pieces[0].at == self.board.target() && self.board.fixed.plates & self.empty == 0
    }

    /// The hero's drive to its target, if that is still to come at a search's goal.
    pub fn move_after_goal(&self) -> Option<Move> {
        (!self.is_won()).then(|| Move { piece: 0, to: self.board.target() })
    }

    fn destinations(&self, piece: usize) -> u64 {
        let from = grid::index(self.pieces[piece].at);
        self.shapes[piece].destinations(self.board.metric(), from, self.empty)
    }

    /// Makes a move if it is legal, and tells whether it was.
    pub fn try_move(&mut self, Move { piece, to }: Move) -> bool {
        let is_legal = self.destinations(piece) >> grid::index(to) & 1 == 1;
        if is_legal {
            let (from, cells) = (self.pieces[piece].at, self.shapes[piece].cells);
            self.empty ^= cells << grid::index(from) ^ cells << grid::index(to);
            self.pieces[piece].at = to;
        }
        is_legal
    }

    /// Makes the first move that leads to a wanted position.
    pub fn take_move_to(&mut self, is_wanted: &dyn Fn(&[Piece]) -> bool) -> Option<Move> {
        for piece in 0..self.pieces.len() {
            let from = self.pieces[piece].at;
            for to in members(self.destinations(piece)).map(grid::cell) {
                self.pieces[piece].at = to;
                let is_found = is_wanted(&self.pieces);
                self.pieces[piece].at = from;
                if is_found {
                    self.try_move(Move { piece, to });
                    return Some(Move { piece, to });
                }
            }
        }
        None
    }
}
