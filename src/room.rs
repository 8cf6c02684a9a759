//! The places where a game is played, and the words that differ between them.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, Puzzle, tiles};

/// Starters are codes that the engine made, so that showing a page runs no generator.
#[cfg(feature = "ssr")]
const TILES_STARTER: &str = "BBEkSTXOFYMrr8UYg9lg18QMxRAQopMLmA";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Room {
    /// The 15 puzzle at `/`, by its strict rules.
    Classic,
    Game(GameKind),
}

impl Room {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Classic].into_iter().chain(GameKind::ALL.iter().copied().map(Self::Game))
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Classic => GameKind::Tiles,
            Self::Game(game) => game,
        }
    }

    pub fn path(self) -> String {
        match self {
            Self::Classic => "/".into(),
            Self::Game(game) => format!("/{game}"),
        }
    }

    /// The address that opens `puzzle` here.
    pub fn address(self, puzzle: &Puzzle) -> String {
        let code = puzzle.code();
        if self == Self::Classic && code == tiles::opening().code() {
            return self.path();
        }
        format!("{}?code={code}", self.path())
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "15 Puzzle",
            Self::Game(_) => "Sliding Tiles",
        }
    }

    /// The first thing that the status line says.
    #[cfg(feature = "ssr")]
    pub fn invitation(self) -> &'static str {
        "Slide the tiles into order, with the blank last."
    }

    /// What the field for a typed board shows while it is empty; none if there is no such field.
    pub fn typing_example(self) -> Option<&'static str> {
        (self != Self::Classic).then_some("8 6 7\n2 5 4\n3 _ 1")
    }

    /// The puzzle that the room's bare address opens on.
    #[cfg(feature = "ssr")]
    pub fn starter(self) -> Puzzle {
        match self {
            Self::Classic => tiles::opening(),
            Self::Game(_) => Puzzle::from_code(TILES_STARTER).expect("starters are tested"),
        }
    }
}
