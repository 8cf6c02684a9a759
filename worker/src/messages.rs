use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use unshuffle_engine::{GameKind, OpenError, Play, Progress, Puzzle, Recipe, Report};

use crate::form::{Form, Reading};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Generate(Box<Recipe>),
    Deal(Form),
    /// Finds moves that win, for a player who waits.
    Solve(Position),
    /// Searches longer, since nobody waits.
    Par(Position),
    /// Reads a typed board, and solves it.
    Read {
        game: GameKind,
        text: String,
        hero: Option<char>,
    },
    /// Solves a board of the editor.
    Check {
        game: GameKind,
        json: String,
    },
    Shuffle {
        position: Position,
        seed: String,
    },
    /// Finds the last position of a game that could still be won.
    Rewind(Position),
    /// Finds the moves of a game that wasted a move, or lost it.
    Review(Position),
    /// Reads puzzles and verifies them. Bare boards are taken to be of `game`, and are solved.
    OpenPack {
        text: String,
        game: GameKind,
    },
    WritePack {
        name: String,
        puzzles: Vec<Dealt>,
    },
    Campaign {
        recipe: Box<Recipe>,
        count: usize,
        grades: [u32; 2],
    },
    /// Makes another board of this one's grade, which has none of the fingerprints in `taken`.
    Another {
        like: Box<Dealt>,
        seed: String,
        taken: Vec<u64>,
    },
    /// Measures boards that were made before there were grades.
    Grade(Vec<Dealt>),
    Thumbnails(Vec<Position>),
    /// Reads a file of Mahjong layouts.
    Layouts {
        stem: String,
        text: String,
    },
}

impl Job {
    /// The name of the wasm module that does it.
    pub fn module(&self) -> &'static str {
        match self {
            Self::Generate(_)
            | Self::Deal(_)
            | Self::Solve(_)
            | Self::Par(_)
            | Self::Shuffle { .. }
            | Self::Rewind(_)
            | Self::Review(_) => "worker",
            Self::Thumbnails(_) => "thumbnails",
            Self::Read { .. }
            | Self::Check { .. }
            | Self::OpenPack { .. }
            | Self::WritePack { .. }
            | Self::Campaign { .. }
            | Self::Another { .. }
            | Self::Grade(_)
            | Self::Layouts { .. } => "workshop",
        }
    }
}

/// The board after `steps` in the puzzle of `code`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Position {
    pub code: String,
    pub steps: String,
}

impl Position {
    pub fn of(play: &Play) -> Self {
        Self { code: play.puzzle().code(), steps: play.packed_steps() }
    }

    pub(crate) fn play(&self) -> Result<Play, OpenError> {
        Play::restore(Puzzle::from_code(&self.code)?, &self.steps)
    }
}

/// Any number of `Progress` and `Level` replies, then exactly one of another kind.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(Progress),
    /// The next of a campaign.
    Level(Box<Dealt>),
    /// A campaign is complete.
    Done,
    Graded(Vec<Dealt>),
    Dealt(Box<Dealt>),
    DealtByForm(Box<Dealt>, Reading),
    Typed(Box<Typed>),
    /// The position is proved lost, or beyond the help of a shuffle.
    Lost,
    /// The search gave up. These packed steps end with a move that looks good.
    Guess(String),
    /// How many steps to undo.
    Rewind(usize),
    Review(Review),
    /// The name, the text and the grade of at least one layout that can be won, and a sentence on each that cannot be used.
    Layouts {
        usable: Vec<(String, String, Option<u32>)>,
        faults: String,
    },
    /// The puzzles that verified, and a sentence on each that did not.
    Pack {
        name: String,
        puzzles: Vec<Dealt>,
        failures: Vec<String>,
        /// What was guessed in reading bare boards.
        notes: Vec<String>,
    },
    /// A file's text, or the SVG of each thumbnail.
    Texts(Vec<String>),
    Failed(String),
}

impl Reply {
    pub(crate) fn dealt(puzzle: &Puzzle) -> Self {
        Self::Dealt(Box::new(puzzle.into()))
    }

    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Progress(_) | Self::Level(_))
    }

    /// Why this reply holds no puzzle.
    pub fn failure(&self) -> &str {
        match self {
            Self::Failed(reason) => reason,
            _ => "",
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Review {
    /// In the order of the game.
    pub slips: Vec<Slip>,
    /// The moves of which nothing was proved, since a search ran out.
    pub undecided: usize,
}

/// A move that is proved worse than another.
#[derive(Debug, Serialize, Deserialize)]
pub struct Slip {
    /// Among the game's steps, from 0.
    pub step: usize,
    /// The moves that it added to the shortest game; none if it lost the game.
    pub cost: Option<usize>,
    /// The code of the position before it, with a solution that begins with a better move.
    pub better: String,
}

/// What came of a typed board.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Typed {
    /// None unless a solution was found.
    pub dealt: Option<Dealt>,
    /// Why there is none, or else what was guessed in reading it.
    pub sentences: String,
    pub mends: Vec<Mend>,
    /// The board as it was read, if there is something to try or to choose on it.
    pub sketch: Option<Sketch>,
}

/// A board that can be solved, in place of one that cannot.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Mend {
    /// Names the change.
    pub label: String,
    /// The changed board, as text.
    pub board: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    pub pieces: Vec<SketchPiece>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SketchPiece {
    /// Its first row and column, and how many of each it covers.
    pub place: [u8; 4],
    /// Empty for a wall.
    pub name: String,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Tile,
    Hero,
    /// A block that could be the hero, under this symbol of the text.
    Candidate(char),
    Other,
}

/// What a page needs of a new puzzle. Puzzle JSON can be read as this.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dealt {
    pub code: String,
    pub report: Report,
    /// Left as JSON, so that a dial of a later release is carried along.
    pub recipe: Option<Box<RawValue>>,
    #[serde(default)]
    pub fingerprint: u64,
}

impl Dealt {
    /// The recipe's seed, which a code leaves out if it is long.
    pub fn seed(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Seeded {
            seed: String,
        }
        self.part_of_recipe().map(|it: Seeded| it.seed)
    }

    /// The recipe's shape, which a code does not hold.
    pub fn shape(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Shaped {
            shape: String,
        }
        self.part_of_recipe().map(|it: Shaped| it.shape)
    }

    pub(crate) fn part_of_recipe<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(self.recipe.as_ref()?.get().as_bytes()).ok()
    }
}

impl From<&Puzzle> for Dealt {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            code: puzzle.code(),
            report: puzzle.report().clone(),
            recipe: puzzle.recipe().and_then(|recipe| to_raw_value(recipe).ok()),
            fingerprint: puzzle.board().fingerprint(),
        }
    }
}
