use serde::{Deserialize, Serialize};

use super::{Board, Metric, Piece, encode, grid};
use crate::formats::code::{BitReader, BitWriter};
use crate::games::game::{Game, Intent};
use crate::util::bits::members;
use crate::{Cell, CodeError, Direction, GameKind, Input, Moved, Obstacle, Refusal};

/// A block's move, whatever its way there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "BlockMove"))]
pub struct Move {
    /// The piece's index.
    pub piece: usize,
    /// Where its top-left cell goes.
    pub to: Cell,
}

/// A straight part of a block's way.
#[derive(Clone, Copy)]
struct Leg {
    direction: Direction,
    length: usize,
    end: Cell,
    /// The index of the leg before it, among those that the search found.
    after: usize,
}

impl Board {
    /// Where `piece` would be after one step from `from`, with all other pieces as they stand.
    ///
    /// # Errors
    /// What is in its way, or that it does not slide along that axis.
    pub fn step(&self, piece: usize, from: Cell, direction: Direction) -> Result<Cell, Refusal> {
        let size = self.pieces.get(piece).ok_or(Refusal::NoSuchPiece(piece))?.size;
        let name = || self.called(piece);
        let (sideways, upright) = self.fixed.axes(size);
        if !if direction.is_sideways() { sideways } else { upright } {
            return Err(Refusal::WrongAxis { piece, name: name(), sideways });
        }
        let blocked = |by| Refusal::Blocked { piece, name: name(), by };
        let (down, right) = direction.offset();
        let at = Cell {
            row: from.row.wrapping_add_signed(down),
            column: from.column.wrapping_add_signed(right),
        };
        let moved = Piece { at, size };
        if !moved.fits(self.width(), self.height()) {
            return Err(blocked(Obstacle::Edge));
        }
        if moved.cells() & self.fixed.walls != 0 {
            return Err(blocked(Obstacle::Wall));
        }
        let is_hit =
            |&other: &usize| other != piece && self.pieces[other].cells() & moved.cells() != 0;
        match (0..self.pieces.len()).find(is_hit) {
            Some(other) => Err(blocked(Obstacle::Piece(other, self.called(other)))),
            None => Ok(at),
        }
    }

    fn called(&self, piece: usize) -> String {
        format!("block {}", self.name(piece))
    }

    /// The top-left cells where a piece has room, with all other pieces as they stand.
    fn room(&self, piece: Piece) -> u64 {
        let free = self.fixed.floor() & !self.covered() | piece.cells();
        let on_board =
            grid::rectangle(self.height() + 1 - piece.rows(), self.width() + 1 - piece.columns());
        members(grid::rectangle(piece.rows(), piece.columns()))
            .fold(on_board, |room, part| room & free >> part)
    }

    /// The straight parts of a move, each with its length. A move that is refused has none.
    pub fn legs(&self, step: Move) -> Vec<(Direction, usize)> {
        let legs = self.way(step, grid::SIDE).unwrap_or_default();
        legs.iter().map(|leg| (leg.direction, leg.length)).collect()
    }

    /// A way for a block to get somewhere, in the fewest legs of at most `longest` cells. A link may
    /// hold thousands of moves, so the search works on bits.
    fn way(&self, Move { piece, to }: Move, longest: usize) -> Result<Vec<Leg>, Refusal> {
        let block = *self.pieces.get(piece).ok_or(Refusal::NoSuchPiece(piece))?;
        let room = self.room(block);
        let (sideways, upright) = self.fixed.axes(block.size);
        let directions =
            Direction::ALL.iter().filter(|way| if way.is_sideways() { sideways } else { upright });
        // One leg for each cell that was reached. The first is empty, and stands for the start.
        let mut reached = Vec::with_capacity(grid::CELLS);
        reached.push(Leg { direction: Direction::Up, length: 0, end: block.at, after: 0 });
        let mut seen = 1_u64 << grid::index(block.at);
        let mut next = 0;
        let mut arrival = (block.at == to).then_some(0);
        while arrival.is_none() {
            let from = reached.get(next).ok_or_else(|| self.why_not(piece, block.at, to))?.end;
            for &direction in directions.clone() {
                let onward =
                    |&at: &u64| Some(grid::shifted(at, direction) & room).filter(|&at| at != 0);
                let line = std::iter::successors(onward(&(1 << grid::index(from))), onward);
                for (at, length) in line.zip(1..=longest) {
                    if seen & at == 0 {
                        seen |= at;
                        let end = grid::cell(at.trailing_zeros() as usize);
                        arrival = arrival.or((end == to).then_some(reached.len()));
                        reached.push(Leg { direction, length, end, after: next });
                    }
                }
            }
            next += 1;
        }
        let back = std::iter::successors(arrival, |&entry| Some(reached[entry].after));
        let mut legs: Vec<_> =
            back.take_while(|&entry| entry != 0).map(|entry| reached[entry]).collect();
        legs.reverse();
        Ok(legs)
    }

    /// The cells that a block covers on its way, from where it stands.
    pub(super) fn cells_passed(&self, step: Move) -> u64 {
        let mut covered = self.pieces[step.piece].cells();
        let mut passed = covered;
        for leg in self.way(step, grid::SIDE).unwrap_or_default() {
            for _ in 0..leg.length {
                covered = grid::shifted(covered, leg.direction);
                passed |= covered;
            }
        }
        passed
    }

    /// Names what stops a block on the straight line to a cell that it cannot reach.
    fn why_not(&self, piece: usize, mut at: Cell, to: Cell) -> Refusal {
        let place = |cell: Cell| (cell.row.into(), cell.column.into());
        while let Some(direction) = Direction::between(place(at), place(to)) {
            match self.step(piece, at, direction) {
                Ok(next) => at = next,
                Err(refusal) => return refusal,
            }
        }
        Refusal::NoWay { piece, name: self.called(piece), to }
    }

    /// The fewest moves, in the board's metric, that take a block somewhere.
    fn moves_for(&self, wish: Move) -> Result<Vec<Move>, Refusal> {
        let legs = self.way(wish, if self.metric() == Metric::Step { 1 } else { grid::SIDE })?;
        let mut moves: Vec<_> = legs.iter().map(|leg| Move { to: leg.end, ..wish }).collect();
        if self.metric() == Metric::Path {
            moves.drain(..moves.len().saturating_sub(1));
        }
        Ok(moves)
    }
}

impl Game for Board {
    type Move = Move;

    fn kind(&self) -> GameKind {
        self.fixed.variant.game()
    }

    fn apply(&self, step: Move) -> Result<(Self, Moved), Refusal> {
        let Move { piece, to } = step;
        if self.moves_for(step)?.len() != 1 {
            return Err(Refusal::NoWay { piece, name: self.called(piece), to });
        }
        let mut next = self.clone();
        next.pieces[piece].at = to;
        Ok((next, Moved::one(piece)))
    }

    fn is_won(&self) -> bool {
        self.pieces[0].at == self.target() && self.fixed.plates & !self.covered() == 0
    }

    fn intent(&self, selection: Option<usize>, input: Input) -> Result<Intent<Move>, Refusal> {
        let at = |piece: usize| {
            self.pieces.get(piece).map(|it| it.at).ok_or(Refusal::NoSuchPiece(piece))
        };
        let (piece, to) = match input {
            Input::Piece(piece) => (piece, at(piece)?),
            Input::Drag(piece, to) => (piece, to),
            Input::Arrow(direction) => {
                let piece = selection.ok_or(Refusal::NothingSelected)?;
                (piece, self.step(piece, at(piece)?, direction)?)
            }
            _ => return Err(Refusal::OtherGame),
        };
        Ok(Intent { moves: self.moves_for(Move { piece, to })?, selection: Some(piece) })
    }

    fn continues(&self, last: Move, next: Move) -> bool {
        last.piece == next.piece && self.metric() != Metric::Step
    }

    fn describe(&self, step: Move) -> String {
        let legs: Vec<_> = self
            .legs(step)
            .iter()
            .map(|(way, length)| format!("{} {length}", way.word()))
            .collect();
        format!("{} {}", self.called(step.piece), legs.join(", "))
    }

    fn write(&self, bits: &mut BitWriter) {
        encode::write(self, bits);
    }

    fn read(game: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        encode::read(bits)?.check(game).map_err(CodeError::board)
    }

    fn write_move(&self, step: Move, bits: &mut BitWriter) {
        bits.put_below(step.piece, self.pieces.len());
        bits.put(grid::index(step.to), encode::CELL_BITS);
    }

    fn read_move(&self, bits: &mut BitReader) -> Result<Move, CodeError> {
        Ok(Move {
            piece: bits.take_below(self.pieces.len())?,
            to: grid::cell(bits.take(encode::CELL_BITS)?),
        })
    }
}
