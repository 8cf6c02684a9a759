use crate::GameKind;

/// The games that share these rules. Where they differ, match on this without a wildcard, so that
/// the compiler lists what a fourth must decide.
#[derive(Clone, Copy)]
pub(super) enum Variant {
    Flat,
    Cubes,
    Snakes,
}

impl Variant {
    /// For a game that `on_rules!` sends here.
    pub fn of(game: GameKind) -> Self {
        match game {
            GameKind::Clear => Self::Flat,
            GameKind::Clear3d => Self::Cubes,
            GameKind::ClearSnakes => Self::Snakes,
            GameKind::Tiles
            | GameKind::Gridlock
            | GameKind::Klotski
            | GameKind::Mahjong
            | GameKind::Connect => unreachable!("this game has other rules"),
        }
    }
}
