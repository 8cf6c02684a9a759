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
