//! What a campaign asks of each set of rules.

use std::ops::RangeInclusive;

use crate::util::random::Random;
use crate::{Dial, GameKind, Puzzle, Recipe};

/// A dial and a value for it.
pub(crate) type Setting = (Dial, &'static str);

/// Something that changes how a game plays, and that a player should meet on an easy board first.
#[derive(Debug)]
pub(crate) struct Feature {
    /// It comes with the first of these grades, and is used up to the last.
    pub grades: RangeInclusive<u32>,
    pub dial: Dial,
    /// What the dial may be. The first level that has the feature takes the first.
    pub values: &'static [&'static str],
    /// The chance that a later level has it, out of [`CERTAIN`](crate::util::random::CERTAIN).
    pub chance: usize,
}

/// How the levels of a campaign differ from each other, implemented by a board.
pub(crate) trait DesignLevels {
    /// What a campaign brings in one at a time, in that order.
    fn features(_game: GameKind) -> &'static [Feature] {
        &[]
    }

    /// Settings that suit a campaign's level, best first. It takes the one that has been out of use
    /// the longest, so that neighbours differ. The arguments are those of [`Self::fit_level`].
    fn rotation(_recipe: &Recipe, _rise: usize, _random: &mut Random) -> Vec<Setting> {
        Vec::new()
    }

    /// Fits the recipe of a campaign's level to its place, and varies its look, by dials that are
    /// still unset. It has a grade. `rise` is how far through that grade the level lies, from 0 to
    /// under [`CERTAIN`](crate::util::random::CERTAIN).
    fn fit_level(_recipe: &mut Recipe, _rise: usize, _random: &mut Random) {}

    /// Numbers for what a level is made of. Two levels that share half of them count as the same.
    fn landmarks(puzzle: &Puzzle) -> Vec<u64> {
        vec![puzzle.board.fingerprint()]
    }
}
