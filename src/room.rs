//! The places where a game is played, and the words that differ between them.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, Puzzle, tiles};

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
        match self.game() {
            _ if self == Self::Classic => "15 Puzzle",
            GameKind::Tiles => "Sliding Tiles",
            GameKind::Gridlock => "Gridlock",
            GameKind::Klotski => "Klotski",
            GameKind::Clear => "Clear",
            GameKind::Clear3d => "Clear 3D",
            GameKind::ClearSnakes => "Clear Snakes",
            GameKind::Mahjong => "Mahjong",
            GameKind::Connect => "Connect",
            other => other.name(),
        }
    }

    /// How to play. The first line also introduces the game in lists and link previews.
    pub fn rules(self) -> [&'static str; 3] {
        const NEVER_STUCK: &str = "Clear them all. No order of taps can get you stuck.";
        const NOT_EVERY_LINE: &str = "Every deal can be won, but not every line of play.";
        match self.game() {
            GameKind::Tiles => [
                "Slide the tiles into order.",
                "Press a tile beside the blank to slide it in.",
                "You win when they run from 1, row by row, with the blank last.",
            ],
            GameKind::Gridlock => [
                "Drive the red car out of the jam.",
                "Drag a car along its length; it cannot turn.",
                "Any round plates must be covered when the red car gets out.",
            ],
            GameKind::Klotski => [
                "Work the red block to its place.",
                "Drag any block any way, round corners too.",
                "Any round plates must be covered when the red block gets home.",
            ],
            GameKind::Clear => [
                "Send every arrow off the board.",
                "Tap one whose way to the edge is empty.",
                NEVER_STUCK,
            ],
            GameKind::Clear3d => [
                "Take a block of cubes apart.",
                "Tap a cube whose way out is empty: ⊙ comes toward you, ⊗ goes away. Drag to turn.",
                NEVER_STUCK,
            ],
            GameKind::ClearSnakes => [
                "Untangle the snakes, head first.",
                "Tap one whose head sees the edge; its body follows.",
                NEVER_STUCK,
            ],
            GameKind::Mahjong => [
                "Clear the heap, pair by pair.",
                "Match tiles that are uncovered and open to the left or right. Any two flowers match, as do seasons.",
                NOT_EVERY_LINE,
            ],
            _ => [
                "Join equal tiles in two turns or fewer.",
                "The path runs through empty cells, or round the outside. On later levels the tiles slide.",
                NOT_EVERY_LINE,
            ],
        }
    }

    /// Whether pressing a piece selects it, for the arrows to move.
    pub fn selects(self) -> bool {
        matches!(self.game(), GameKind::Gridlock | GameKind::Klotski)
    }

    pub fn has_pairs(self) -> bool {
        matches!(self.game(), GameKind::Mahjong | GameKind::Connect)
    }

    /// What the four arrow buttons do, in a game that has them.
    pub fn arrows(self) -> Option<&'static str> {
        match self.game() {
            GameKind::Tiles => Some("Move the blank"),
            _ => self.selects().then_some("Move the selected block"),
        }
    }

    /// What the field for a typed board shows while it is empty; none if there is no such field.
    pub fn typing_example(self) -> Option<&'static str> {
        match self {
            Self::Game(GameKind::Tiles) => Some("8 6 7\n2 5 4\n3 _ 1"),
            Self::Game(GameKind::Gridlock) => {
                Some("..B...  A is the hero,\n..B.CC  x a wall,\nAAB..x  . empty")
            }
            Self::Game(GameKind::Klotski) => {
                Some("BAAC  A is the hero,\nBAAC  x a wall,\nDFFE  . empty\nDGHE\nI..J")
            }
            _ => None,
        }
    }
}
