use crate::pairs::Face;
use crate::{Cell, Direction};

/// What is in a piece's way.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The piece with this index and name.
    #[error("{1}")]
    Piece(usize, String),
    /// A fixed cell.
    #[error("a wall")]
    Wall,
    /// The edge of the board.
    #[error("the edge")]
    Edge,
}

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
    /// Something is in a piece's way.
    #[error("{name} is stopped by {by}")]
    Blocked {
        /// The piece's index.
        piece: usize,
        /// Its name.
        name: String,
        /// The first thing in its way.
        by: Obstacle,
    },
    /// A Gridlock block cannot slide across its length.
    #[error("{name} only slides {}", if *sideways { "sideways" } else { "up and down" })]
    WrongAxis {
        /// The piece's index.
        piece: usize,
        /// Its name.
        name: String,
        /// Whether it lies in a row.
        sideways: bool,
    },
    /// No single move takes a block there.
    #[error("{name} cannot get to {} in one move", to.name())]
    NoWay {
        /// The piece's index.
        piece: usize,
        /// Its name.
        name: String,
        /// Where its top-left cell should go.
        to: Cell,
    },
    /// A Mahjong tile is not free.
    #[error("{} is {}", face.words(), if *is_covered { "under another tile" } else { "held on both sides" })]
    NotFree {
        /// The tile's index.
        piece: usize,
        /// What it shows.
        face: Face,
        /// The index of a tile in its way.
        blocker: usize,
        /// Whether that tile lies above it.
        is_covered: bool,
    },
    /// The faces of a pair differ.
    #[error("{} does not match {}", .0.words(), .1.words())]
    NoMatch(Face, Face),
    /// A pair names one tile twice.
    #[error("a tile cannot pair with itself")]
    SameTile,
    /// No path reaches the Connect tile with this index.
    #[error("no path with at most two turns joins those two")]
    NoPath(usize),
    /// The cell is empty, or off the board.
    #[error("there is no tile at {}", .0.name())]
    NoTile(Cell),
    /// A shuffle would change the places or the set of faces.
    #[error("a shuffle may only rearrange the faces that are left")]
    NotARedeal,
    /// An arrow moves the selected piece, and there is none.
    #[error("choose a block first, then move it with the arrows")]
    NothingSelected,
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
    #[error("a game holds at most {} moves", crate::formats::code::MAX_MOVES)]
    TooManyMoves,
}

impl Refusal {
    /// The piece that could not move.
    pub fn piece(&self) -> Option<usize> {
        match *self {
            Self::NotBesideBlank(piece)
            | Self::NotInLine(piece)
            | Self::NoPath(piece)
            | Self::NotFree { piece, .. }
            | Self::Blocked { piece, .. }
            | Self::WrongAxis { piece, .. }
            | Self::NoWay { piece, .. } => Some(piece),
            _ => None,
        }
    }

    /// The piece that is in the way.
    pub fn blocker(&self) -> Option<usize> {
        match *self {
            Self::Blocked { by: Obstacle::Piece(blocker, _), .. }
            | Self::NotFree { blocker, .. } => Some(blocker),
            _ => None,
        }
    }
}
