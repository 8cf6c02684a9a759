//! Why a pair goes next. Where tiles stay in their places, taking some only opens paths, so any pair of
//! a solution may go as soon as it can. Where they slide, the solution's order must be kept.

use super::{Board, Slide};
use crate::games::game::Game;
use crate::{Cell, Hint, Idea};

/// Of the pairs that could go, only so many are looked into, since each takes a scan of all paths.
const MOST_PAIRS: usize = 3;
/// With more tiles, one wrong pair hardly ever leaves no move.
const MOST_TILES_FOR_A_TRAP: usize = 16;

impl Board {
    pub(crate) fn hint(&self, solution: &[[Cell; 2]]) -> Option<Hint> {
        let is_still = self.slide == Slide::None;
        let may_go = solution.iter().copied().take(if is_still { solution.len() } else { 1 });
        let open: Vec<_> = may_go.filter(|&[from, to]| self.path(from, to).is_some()).collect();
        let safe = || open.iter().filter(|_| is_still).find_map(|&pair| self.as_the_last_two(pair));
        let looked_into = || open.iter().copied().take(MOST_PAIRS);
        safe()
            .or_else(|| looked_into().find_map(|pair| self.beside_a_trap(pair)))
            .or_else(|| looked_into().find_map(|pair| self.opening_a_path(pair)))
    }

    fn as_the_last_two(&self, pair: [Cell; 2]) -> Option<Hint> {
        let face = self.at(pair[0])?.face;
        let alike = self.tiles().filter(|(_, tile)| tile.face == face);
        let alike: Vec<_> = alike.map(|(_, tile)| tile.index.into()).collect();
        (alike.len() == 2).then(|| Hint::new(pair, Idea::Safe(alike)))
    }

    fn beside_a_trap(&self, pair: [Cell; 2]) -> Option<Hint> {
        if self.tiles().count() > MOST_TILES_FOR_A_TRAP {
            return None;
        }
        let mut rivals = self.pairs_on_offer()?;
        rivals.retain(|rival| pair.contains(&rival[0]) != pair.contains(&rival[1]));
        let leaves_no_move = |&rival: &[Cell; 2]| {
            self.apply(rival).is_ok_and(|(after, _)| crate::Board::from(after).is_stuck())
        };
        let trap = rivals.into_iter().find(leaves_no_move)?;
        Some(Hint::new(pair, Idea::OtherLoses(trap.into())))
    }

    fn opening_a_path(&self, pair: [Cell; 2]) -> Option<Hint> {
        let after = self.apply(pair).ok()?.0;
        after.pairs_on_offer()?.into_iter().find_map(|[from, to]| {
            let tiles = [after.at(from)?, after.at(to)?].map(|tile| usize::from(tile.index));
            let was_shut = self.path(self.find(tiles[0])?.0, self.find(tiles[1])?.0).is_none();
            was_shut.then(|| Hint::new(pair, Idea::Opens(tiles)))
        })
    }
}
