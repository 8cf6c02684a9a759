//! A board and a move of any game, so that everything above the rules is compiled once.

use std::fmt;

use serde::Serialize;

use crate::formats::code::{BitReader, BitWriter};
use crate::games::dispatch::{any_moves, on_board, on_rules};
use crate::games::game::{Game, Intent};
use crate::pairs::Face;
use crate::{
    Cell, CodeError, Direction, GameKind, Input, Moved, Refusal, blocks, clear, connect, mahjong,
    tiles,
};

/// A valid position of any game. `Display` draws it as text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(description = "A position of any game.")
)]
pub enum Board {
    /// Sliding tiles.
    Tiles(tiles::Board),
    /// Gridlock or Klotski.
    Blocks(blocks::Board),
    /// Clear, Clear 3D or Clear Snakes.
    Clear(clear::Board),
    /// Mahjong Solitaire.
    Mahjong(mahjong::Board),
    /// Connect.
    Connect(connect::Board),
}

/// A move of any game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub enum Move {
    /// Where the blank goes.
    Tiles(Direction),
    /// Where a block goes.
    Blocks(blocks::Move),
    /// The index of the piece that leaves.
    Clear(usize),
    /// The indices of two tiles.
    Mahjong([usize; 2]),
    /// The cells of two tiles.
    Connect([Cell; 2]),
}

impl Board {
    /// The board after a move, and what moved.
    ///
    /// # Errors
    /// A [`Refusal`] if the rules forbid the move.
    pub fn apply(&self, step: Move) -> Result<(Self, Moved), Refusal> {
        on_board!(self, board => {
            let (next, moved) = board.apply(step.try_into()?)?;
            Ok((next.into(), moved))
        })
    }

    /// The game that it belongs to.
    pub fn game(&self) -> GameKind {
        on_board!(self, board => board.kind())
    }

    /// Whether this position is a win.
    pub fn is_won(&self) -> bool {
        on_board!(self, board => board.is_won())
    }

    /// The moves that remain, in a game whose every solution has the same length.
    pub fn moves_left(&self) -> Option<usize> {
        on_board!(self, board => board.moves_left())
    }

    /// In Mahjong and Connect, the moves that can be made now.
    pub fn pairs_on_offer(&self) -> Option<Vec<Move>> {
        on_board!(self, board => board.pairs_on_offer().map(any_moves))
    }

    /// Whether tiles are left in Mahjong or Connect, and no move is.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.pairs_on_offer().is_some_and(|pairs| pairs.is_empty())
    }

    pub(crate) fn faces(&self) -> Vec<Face> {
        on_board!(self, board => board.faces())
    }

    /// The board with `faces` on the tiles that are left, if they are those faces rearranged.
    pub(crate) fn rearranged(&self, faces: &[Face]) -> Result<Self, Refusal> {
        let own = self.faces();
        let count = |of: &[Face], face| of.iter().filter(|&&it| it == face).count();
        let are_same = Face::all().all(|face| count(&own, face) == count(faces, face));
        let board = on_board!(self, board => board.with_faces(faces).map(Self::from));
        board.filter(|_| are_same).ok_or(Refusal::NotARedeal)
    }

    /// The width and the height, in cells; in Mahjong, in half tiles.
    pub fn size(&self) -> (usize, usize) {
        on_board!(self, board => (board.width(), board.height()))
    }

    /// A number that two boards share when they look the same, for finding duplicates. It may differ
    /// between releases.
    pub fn fingerprint(&self) -> u64 {
        let drawn = format!("{}{self}", self.game());
        drawn.bytes().fold(0, |hash, byte| crate::util::hash::scramble(hash ^ u64::from(byte)))
    }

    /// This board and the position after each of `moves`, up to the first that is refused.
    pub fn positions(&self, moves: &[Move]) -> Vec<Self> {
        let mut moves = moves.iter();
        let next = |board: &Self| Some(board.apply(*moves.next()?).ok()?.0);
        std::iter::successors(Some(self.clone()), next).collect()
    }

    /// Each of `moves` in a player's words, up to the first that is refused.
    pub fn describe(&self, moves: &[Move]) -> Vec<String> {
        let mut current = self.clone();
        let described = moves.iter().map_while(|&step| {
            let (next, _) = current.apply(step).ok()?;
            let words = on_board!(&current, board => board.describe(step.try_into().ok()?));
            current = next;
            Some(words)
        });
        described.collect()
    }

    pub(crate) fn intent(
        &self,
        selection: Option<usize>,
        input: Input,
    ) -> Result<Intent<Move>, Refusal> {
        on_board!(self, board => {
            let Intent { moves, selection } = board.intent(selection, input)?;
            Ok(Intent { moves: any_moves(moves), selection })
        })
    }

    pub(crate) fn continues(&self, last: Move, next: Move) -> bool {
        on_board!(self, board => match (last.try_into(), next.try_into()) {
            (Ok(last), Ok(next)) => board.continues(last, next),
            _ => false,
        })
    }

    pub(crate) fn write(&self, bits: &mut BitWriter) {
        on_board!(self, board => board.write(bits));
    }

    pub(crate) fn read(game: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        on_rules!(game, Rules => Rules::read(game, bits).map(Self::from))
    }

    pub(crate) fn write_move(&self, step: Move, bits: &mut BitWriter) {
        on_board!(self, board => {
            board.write_move(step.try_into().expect("the move was applied to this board"), bits);
        });
    }

    pub(crate) fn read_move(&self, bits: &mut BitReader) -> Result<Move, CodeError> {
        on_board!(self, board => board.read_move(bits).map(Move::from))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        on_board!(self, board => board.fmt(f))
    }
}
