//! What is shown of the set.

use std::sync::Arc;

use leptos::prelude::*;

use super::stored_set::StoredSet;
use crate::model::studio::board_set::SetBoard;

pub const PAGE_SIZE: usize = 12;

#[derive(Clone, Copy)]
pub struct Selection {
    pub set: StoredSet,
    pub only_unique: RwSignal<bool>,
    pub page: RwSignal<usize>,
    /// The id of the board whose card is open.
    pub chosen: RwSignal<Option<String>>,
}

impl Selection {
    pub fn new(set: StoredSet) -> Self {
        Self { set, only_unique: <_>::default(), page: <_>::default(), chosen: <_>::default() }
    }

    /// The boards that pass the filter.
    pub fn boards(self) -> Vec<Arc<SetBoard>> {
        let only_unique = self.only_unique.get();
        let passes = |board: &&Arc<SetBoard>| !only_unique || board.is_unique();
        self.set.with(|set| set.boards().iter().filter(passes).cloned().collect())
    }

    pub fn codes(self) -> Vec<String> {
        self.boards().iter().map(|board| board.dealt.code.clone()).collect()
    }

    /// Swaps a board with its neighbour among those shown, and follows it to its page.
    pub fn shift(self, id: &str, by: isize) {
        let shown = untrack(|| self.boards());
        let place =
            shown.iter().position(|it| it.id == id).and_then(|at| at.checked_add_signed(by));
        let Some((place, other)) = place.and_then(|at| Some((at, shown.get(at)?))) else { return };
        self.set.change(&|set, _| set.swap(id, &other.id));
        self.set.save(None);
        self.page.set(place / PAGE_SIZE);
    }
}
