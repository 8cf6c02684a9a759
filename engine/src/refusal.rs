use crate::Direction;

/// Why the rules refuse a move or an input. It reads as a clause in a player's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The blank is at that edge.
    #[error("the blank cannot move {}: it is at the edge", .0.word())]
    BlankAtEdge(Direction),
    /// The tile with this number does not touch the blank.
    #[error("tile {0} cannot move: it is not next to the blank")]
    NotBesideBlank(usize),
    /// The tile with this number shares no row or column with the blank.
    #[error("tile {0} cannot move: it is not in the blank's row or column")]
    NotInLine(usize),
    /// The board has no piece with this index.
    #[error("there is no piece {0} on the board")]
    NoSuchPiece(usize),
    /// The move or input belongs to another game.
    #[error("this game has no such move")]
    OtherGame,
    /// A won game is frozen.
    #[error("the puzzle is solved, so nothing moves until you start again")]
    Won,
    /// The game is at its start.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move was undone.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The game holds as many moves as one can.
    #[error("a game holds at most {} moves", crate::code::MAX_MOVES)]
    TooManyMoves,
}

impl Refusal {
    /// The piece that could not move.
    pub fn piece(&self) -> Option<usize> {
        match *self {
            Self::NotBesideBlank(piece) | Self::NotInLine(piece) => Some(piece),
            _ => None,
        }
    }
}
