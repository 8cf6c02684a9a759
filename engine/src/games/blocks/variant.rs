use crate::GameKind;

/// The games that share these rules. Where they differ, match on this without a wildcard, so that
/// the compiler lists what a third must decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Variant {
    Gridlock,
    Klotski,
}

impl Variant {
    /// For a game that `on_rules!` sends here.
    pub fn of(game: GameKind) -> Self {
        match game {
            GameKind::Gridlock => Self::Gridlock,
            GameKind::Klotski => Self::Klotski,
            GameKind::Tiles
            | GameKind::Clear
            | GameKind::Clear3d
            | GameKind::ClearSnakes
            | GameKind::Mahjong
            | GameKind::Connect => unreachable!("this game has other rules"),
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Gridlock => GameKind::Gridlock,
            Self::Klotski => GameKind::Klotski,
        }
    }
}
