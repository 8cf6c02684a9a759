use super::lattice::Lattice;
use super::setup::{MAX_CUBE_SIDE, MAX_FLAT_SIDE};
use crate::GameKind;

const SMALL_FLAT_SIDE: usize = 16;
const SMALL_CUBE_SIDE: usize = 8;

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

    /// Whether a side is over 16 cells, or in Clear 3D over 8.
    pub fn is_large(self, lattice: Lattice) -> bool {
        let longest = match self {
            Self::Flat | Self::Snakes => SMALL_FLAT_SIDE,
            Self::Cubes => SMALL_CUBE_SIDE,
        };
        !lattice.fits_in([longest; 3].into())
    }

    pub fn largest(self) -> Lattice {
        let (side, depth) = match self {
            Self::Flat | Self::Snakes => (MAX_FLAT_SIDE, 1),
            Self::Cubes => (MAX_CUBE_SIDE, MAX_CUBE_SIDE),
        };
        Lattice { width: side, height: side, depth }
    }
}
