//! Why a piece goes next: it ends a chain of pieces that stop each other.

use super::Board;
use crate::{Hint, Idea};

/// The longest chain that a hint chooses by itself. A longer one is hard to take in.
const LONGEST_CHOSEN: usize = 4;

impl Board {
    /// For a board that can be won. No chain there runs in a circle.
    pub(crate) fn hint(&self, tried: Option<usize>) -> Option<Hint> {
        let chain_from = |start| {
            std::iter::successors(Some(start), |&index| self.blockers(self.piece(index)?).next())
        };
        let chosen = || {
            let length = |index| chain_from(index).take(LONGEST_CHOSEN + 1).count();
            let chains = self.pieces().map(|(index, _)| (length(index), index));
            Some(chains.filter(|&(length, _)| length <= LONGEST_CHOSEN).max()?.1)
        };
        let tried = tried.filter(|&index| self.piece(index).is_some());
        let chain: Vec<_> = chain_from(tried.or_else(chosen)?).collect();
        let free = *chain.last()?;
        let are_all_free = tried.is_none() && chain.len() == 1;
        Some(Hint::new(free, if are_all_free { Idea::AllFree } else { Idea::Chain(chain) }))
    }
}
