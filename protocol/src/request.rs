//! Every request that a worker answers, each with the type of its reply.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, OpenError, Play, Puzzle, Recipe};

use crate::form::{Form, Reading};
use crate::{Advice, Dealt, Layouts, OpenedPack, Review, Slides};

pub trait Request: Serialize + DeserializeOwned {
    /// Tells the worker which type to read.
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned + 'static;
}

/// Implements [`Request`] for each type, under the type's own name.
macro_rules! replies {
    ($($request:ident => $reply:ty,)+) => {$(
        impl Request for $request {
            const NAME: &str = stringify!($request);
            type Reply = $reply;
        }
    )+};
}

replies! {
    Generate => Dealt,
    Deal => (Dealt, Reading),
    Solve => Advice,
    FindPar => Dealt,
    Shuffle => Option<Dealt>,
    Rewind => usize,
    ReviewGame => Review,
    Thumbnails => Vec<String>,
    CheckBoard => Dealt,
    SlideTo => Slides,
    ReadLayouts => Layouts,
    OpenPack => OpenedPack,
    WritePack => String,
    Campaign => (),
    Another => Dealt,
    Grade => Vec<Dealt>,
}

/// The board after `steps` in the puzzle of `code`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Position {
    pub code: String,
    pub steps: String,
}

impl Position {
    pub fn of(play: &Play) -> Self {
        Self { code: play.puzzle().code(), steps: play.packed_steps() }
    }

    pub fn play(&self) -> Result<Play, OpenError> {
        Play::restore(Puzzle::from_code(&self.code)?, &self.steps)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Generate(pub Recipe);

/// Generates what the New form asks for.
#[derive(Serialize, Deserialize)]
pub struct Deal(pub Form);

/// Finds moves that win, for a player who waits.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Position);

/// Searches longer than [`Solve`], since nobody waits.
#[derive(Serialize, Deserialize)]
pub struct FindPar(pub Position);

/// Deals the faces that are left again. The reply is none if no shuffle can help.
#[derive(Serialize, Deserialize)]
pub struct Shuffle {
    pub position: Position,
    pub seed: String,
}

/// Counts the steps back to the last position of a game that could still be won.
#[derive(Serialize, Deserialize)]
pub struct Rewind(pub Position);

/// Finds the moves of a game that wasted a move, or lost it.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Position);

/// Draws each position as an SVG.
#[derive(Serialize, Deserialize)]
pub struct Thumbnails(pub Vec<Position>);

/// Solves a board of the editor.
#[derive(Serialize, Deserialize)]
pub struct CheckBoard {
    pub game: GameKind,
    pub json: String,
}

/// Solves the editor's tiles for a goal that no puzzle can have.
#[derive(Serialize, Deserialize)]
pub struct SlideTo {
    pub json: String,
    pub goal: String,
}

/// Reads a file of Mahjong layouts.
#[derive(Serialize, Deserialize)]
pub struct ReadLayouts {
    /// The file's name without its ending.
    pub stem: String,
    pub text: String,
}

/// Reads puzzles and verifies them. Bare boards are taken to be of `game`, and are solved.
#[derive(Serialize, Deserialize)]
pub struct OpenPack {
    pub text: String,
    pub game: GameKind,
}

/// Gives the text of a pack's file.
#[derive(Serialize, Deserialize)]
pub struct WritePack {
    pub name: String,
    pub puzzles: Vec<Dealt>,
}

/// Each level comes as [`News`](crate::News), and the reply follows the last.
#[derive(Serialize, Deserialize)]
pub struct Campaign {
    pub recipe: Recipe,
    pub count: usize,
    pub grades: [u32; 2],
}

/// Makes another board of this one's grade, which has none of the fingerprints in `taken`.
#[derive(Serialize, Deserialize)]
pub struct Another {
    pub like: Dealt,
    pub seed: String,
    pub taken: Vec<u64>,
}

/// Measures boards that were made before there were grades.
#[derive(Serialize, Deserialize)]
pub struct Grade(pub Vec<Dealt>);
