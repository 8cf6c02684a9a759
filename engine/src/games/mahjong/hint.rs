//! Why a pair goes next. Taking tiles only frees others, so any pair of a solution may go as soon as it
//! is free. The hint is the one with the most telling reason.

use super::Board;
use crate::games::game::Game;
use crate::{Hint, Idea};

/// Of the other pairings, only so many are looked into, since each takes a scan of the whole table.
const MOST_RIVALS: usize = 6;

impl Board {
    pub(crate) fn hint(&self, solution: &[[usize; 2]]) -> Option<Hint> {
        let free: Vec<_> = self.tiles().map(|(it, _)| it).filter(|&it| self.is_free(it)).collect();
        let is_open = |pair: &[usize; 2]| pair.iter().all(|tile| free.contains(tile));
        let open = || solution.iter().copied().filter(is_open);

        for pair in open() {
            let alike = self.alike(pair[0]);
            if alike.iter().all(|tile| free.contains(tile)) {
                return Some(Hint::new(pair, Idea::Safe(alike)));
            }
        }
        let mut rivals = Vec::new();
        for pair in open() {
            for third in self.alike(pair[0]) {
                if free.contains(&third) && !pair.contains(&third) {
                    rivals.extend(pair.map(|tile| (pair, [tile, third])));
                }
            }
        }
        for (pair, rival) in rivals.into_iter().take(MOST_RIVALS) {
            if self.apply(rival).ok()?.0.has_a_lock() {
                return Some(Hint::new(pair, Idea::OtherLoses(rival.into())));
            }
        }
        open().find_map(|pair| {
            let after = self.apply(pair).ok()?.0;
            let is_freed = |tile: &usize| !free.contains(tile) && after.is_free(*tile);
            let freed = solution.as_flattened().iter().copied().find(is_freed)?;
            Some(Hint::new(pair, Idea::Frees(freed)))
        })
    }

    /// A tile, and all that match it.
    pub fn alike(&self, index: usize) -> Vec<usize> {
        let group = self.tile(index).map(|tile| tile.face.group());
        self.tiles().filter(|(_, it)| Some(it.face.group()) == group).map(|(it, _)| it).collect()
    }
}
