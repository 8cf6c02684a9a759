use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, Puzzle, tiles};
use unshuffle_words::t;

use super::{Game, named_board};

/// A page on which a game is played. Stability: saved games of format 1 hold this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GamePage {
    /// The 15 puzzle at `/`, by its strict rules.
    Classic,
    Game(GameKind),
}

impl GamePage {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Classic].into_iter().chain(GameKind::ALL.iter().copied().map(Self::Game))
    }

    /// A puzzle is shown on its own game's page, whichever address it came by.
    pub fn showing(puzzle: &Puzzle, prefers_classic: bool) -> Self {
        let is_classic = puzzle.game() == GameKind::Tiles && puzzle.board().size() == (4, 4);
        if prefers_classic && is_classic { Self::Classic } else { Self::Game(puzzle.game()) }
    }

    pub fn game(self) -> &'static Game {
        match self {
            Self::Classic => Game::of(GameKind::Tiles),
            Self::Game(kind) => Game::of(kind),
        }
    }

    /// Stability: stored keys hold this.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Game(kind) => kind.name(),
        }
    }

    pub fn title(self) -> &'static str {
        if self == Self::Classic {
            t!("a game's name" => "15 Puzzle")
        } else {
            self.game().title.text()
        }
    }

    pub fn path(self) -> String {
        match self {
            Self::Classic => "/".into(),
            Self::Game(kind) => format!("/{kind}"),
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

    /// The puzzle that its bare address opens on.
    pub fn starter(self) -> Puzzle {
        match self {
            Self::Classic => tiles::opening(),
            Self::Game(kind) => named_board(kind.name()).expect("every game has a starter"),
        }
    }
}
