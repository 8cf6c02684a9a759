//! What can be done in an attempt, and what comes of it.

use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Board, Direction, Hint, Input, Move, Refusal};

/// An input of the player's, or the answer to help that they asked for.
#[derive(Debug, Clone)]
pub enum Action {
    Press(Input),
    /// Presses this piece, at the cost of a life if it cannot go.
    StakeALife(usize),
    /// Chooses the piece that the arrows move.
    Select(usize),
    /// Shows a hint's idea, or its move if that idea is in view already or it has none.
    Hint(Hint),
    /// A way from this position to the win is shown.
    WatchSolution(Board),
    /// A review shows what would have been better in this position.
    SeeBetterMove(Board),
    ProveDeadEnd(DeadEnd),
    /// Goes on from these faces.
    Shuffle(Board),
    /// Undoes this many steps, back to a position that can be won.
    Rewind(usize),
    /// Without a new photo, the attempt keeps the one that it has.
    ShowPicture {
        picture: Option<Picture>,
        photo: Option<String>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Moved(Vec<Move>),
    Selected,
    Deselected,
    Undone,
    Redone,
    Restarted,
    Refused(Refusal),
    /// The way that an arrow sent the piece that is then refused.
    Pushed(Direction),
    LifeLost,
    /// A press was ignored, since no life is left.
    OutOfLives,
    /// A hint or a solution is in view.
    Shown,
    DeadEnd(DeadEnd),
    Shuffled,
    Rewound(usize),
    PictureChanged,
    /// The count of help has grown.
    Helped,
    /// No move is left.
    Stuck,
    Won,
}

/// What a search has proved of the current position.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeadEnd {
    Lost,
    /// No shuffle can help either.
    Hopeless,
}

/// A piece that could not move, as the board marks it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bump {
    pub piece: usize,
    /// The way that it was pushed, where it has no way of its own.
    pub pushed: Option<Direction>,
    /// The piece that was in its way.
    pub blocker: Option<usize>,
}

impl Bump {
    /// The bump among the events of one action.
    pub fn among(events: &[Event]) -> Option<Self> {
        let (pushed, refusal) = match events {
            [.., Event::Pushed(way), Event::Refused(refusal)] => (Some(*way), refusal),
            [.., Event::Refused(refusal)] => (None, refusal),
            _ => return None,
        };
        Some(Self { piece: refusal.piece()?, pushed, blocker: refusal.blocker() })
    }
}

impl Event {
    /// Whether the saved game is out of date after it.
    pub fn changes_the_game(&self) -> bool {
        match self {
            Self::Moved(_)
            | Self::Undone
            | Self::Redone
            | Self::LifeLost
            | Self::Shuffled
            | Self::Rewound(_)
            | Self::PictureChanged => true,
            Self::Selected
            | Self::Deselected
            | Self::Restarted
            | Self::Refused(_)
            | Self::Pushed(_)
            | Self::OutOfLives
            | Self::Shown
            | Self::DeadEnd(_)
            | Self::Helped
            | Self::Stuck
            | Self::Won => false,
        }
    }
}
