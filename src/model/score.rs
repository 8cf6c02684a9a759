//! The figures of a win, and the stars that they earn.

use serde::{Deserialize, Serialize};

pub const MOST_STARS: usize = 3;
pub const MOST_HELP_FOR_TWO_STARS: u32 = 3;

/// Stability: the log of games holds this.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub moves: u32,
    /// None where every solution has the same length, or the shortest is not known.
    pub par: Option<u32>,
    /// 0 if it is not known.
    pub seconds: u32,
    /// Of every kind.
    pub help: u32,
}

impl Score {
    pub fn moves_over_par(self) -> u32 {
        self.par.map_or(0, |par| self.moves.saturating_sub(par))
    }

    pub fn most_moves_for_two_stars(self) -> Option<u32> {
        self.par.map(|par| par.saturating_add(par / 2))
    }

    pub fn stars(self) -> usize {
        let is_near_par = self.most_moves_for_two_stars().is_none_or(|most| self.moves <= most);
        if self.help == 0 && self.moves_over_par() == 0 {
            MOST_STARS
        } else if self.help <= MOST_HELP_FOR_TWO_STARS && is_near_par {
            2
        } else {
            1
        }
    }

    pub fn time(self) -> Option<u32> {
        Some(self.seconds).filter(|&seconds| seconds > 0)
    }
}

#[test]
fn each_star_has_its_limit_of_moves_and_help() {
    let stars = |moves, par, help| Score { moves, par, seconds: 1, help }.stars();
    assert_eq!([9, 10, 13, 14].map(|moves| stars(moves, Some(9), 0)), [3, 2, 2, 1]);
    assert_eq!([0, 1, 3, 4].map(|help| stars(9, Some(9), help)), [3, 2, 2, 1]);
    assert_eq!([0, 1, 3, 4].map(|help| stars(500, None, help)), [3, 2, 2, 1]);
}
