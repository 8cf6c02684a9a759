//! The rules and the encoding of a game. Generating, solving and reading text are traits apart, so
//! that a page which only plays links none of them.

use crate::formats::code::{BitReader, BitWriter};
use crate::pairs::Face;
use crate::{CodeError, GameKind, Input, Refusal};

/// What a move shifted, for views that animate it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moved {
    /// The piece's index, which it keeps from the starting board.
    pub piece: usize,
    /// The other tile of a pair.
    pub partner: Option<usize>,
}

impl Moved {
    pub(crate) fn one(piece: usize) -> Self {
        Self { piece, partner: None }
    }
}

/// What an input amounts to on a board.
pub(crate) struct Intent<M> {
    pub moves: Vec<M>,
    /// The piece that is selected afterwards.
    pub selection: Option<usize>,
}

impl<M> Intent<M> {
    /// A press on a tile: it lets the selected one go, makes the move that `pair` gives with it, or
    /// is selected in its place.
    pub fn pairing(
        selection: Option<usize>,
        tile: usize,
        pair: impl Fn(usize) -> Option<M>,
    ) -> Self {
        match selection {
            Some(first) if first == tile => Self { moves: Vec::new(), selection: None },
            Some(first) if let Some(step) = pair(first) => {
                Self { moves: vec![step], selection: None }
            }
            _ => Self { moves: Vec::new(), selection: Some(tile) },
        }
    }
}

/// The rules and the encoding of a game, implemented by its board.
pub(crate) trait Game: Sized {
    type Move: Copy;

    fn kind(&self) -> GameKind;

    /// The one way to make a move: for the player, the verifier and a saved game.
    fn apply(&self, step: Self::Move) -> Result<(Self, Moved), Refusal>;

    fn is_won(&self) -> bool;

    /// The moves that remain, if every solution has the same length.
    fn moves_left(&self) -> Option<usize> {
        None
    }

    /// In a game of pairs, every legal move.
    fn pairs_on_offer(&self) -> Option<Vec<Self::Move>> {
        None
    }

    /// In a game of pairs, the faces that are left.
    fn faces(&self) -> Vec<Face> {
        Vec::new()
    }

    /// The same places with other faces, in the order of [`Game::faces`].
    fn with_faces(&self, _faces: &[Face]) -> Option<Self> {
        None
    }

    /// Reads a player's input. The moves still go through [`Game::apply`].
    fn intent(&self, selection: Option<usize>, input: Input)
    -> Result<Intent<Self::Move>, Refusal>;

    /// Whether `next` may be the same move as `last`, carried on. If the rules allow it in place
    /// of `last`, the two count as one.
    fn continues(&self, _last: Self::Move, _next: Self::Move) -> bool {
        false
    }

    /// A legal move from this board, in a player's words.
    fn describe(&self, step: Self::Move) -> String;

    fn write(&self, bits: &mut BitWriter);

    fn read(game: GameKind, bits: &mut BitReader) -> Result<Self, CodeError>;

    /// Writes a move of a game that began on this board.
    fn write_move(&self, step: Self::Move, bits: &mut BitWriter);

    fn read_move(&self, bits: &mut BitReader) -> Result<Self::Move, CodeError>;
}
