//! What is shown of the set.

use std::sync::Arc;

use leptos::prelude::*;

use super::stored_set::{StoredSet, use_set};
use crate::browser;
use crate::model::messages::StudioMessage;
use crate::model::studio::board_set::SetBoard;

#[derive(Clone, Copy)]
pub struct Selection {
    pub set: StoredSet,
    pub only_unique: RwSignal<bool>,
    /// The id of the board whose card is open.
    pub chosen: RwSignal<Option<String>>,
}

pub fn provide_selection() {
    let set = use_set();
    provide_context(Selection {
        set,
        only_unique: RwSignal::new(false),
        chosen: RwSignal::new(None),
    });
}

pub fn use_selection() -> Selection {
    expect_context()
}

impl Selection {
    /// The boards that pass the filter, each with its number in the set.
    pub fn numbered(self) -> Vec<(usize, Arc<SetBoard>)> {
        let only_unique = self.only_unique.get();
        let passes = |(_, board): &(usize, Arc<SetBoard>)| !only_unique || board.is_unique();
        self.set.with(|set| (1..).zip(set.boards().iter().cloned()).filter(passes).collect())
    }

    pub fn boards(self) -> Vec<Arc<SetBoard>> {
        self.numbered().into_iter().map(|(_, board)| board).collect()
    }

    /// None, with word of that, if there is no board to work on.
    pub fn some_boards(self) -> Option<Vec<Arc<SetBoard>>> {
        let boards = self.boards();
        if boards.is_empty() {
            self.set.status.say(StudioMessage::NoBoards);
        }
        Some(boards).filter(|boards| !boards.is_empty())
    }

    pub fn choose(self, id: &str) {
        self.chosen.set(Some(id.into()));
        browser::go_to("detail");
    }

    /// Moves a board past so many of those shown.
    pub fn shift(self, id: &str, by: isize) {
        let shown = self.boards();
        let place = shown.iter().position(|it| it.id == id);
        if let Some(other) =
            place.and_then(|at| shown.get(at.saturating_add_signed(by)).or(shown.last()))
        {
            self.move_to(id, &other.id);
        }
    }

    /// Moves a board to the place of `other`.
    pub fn move_to(self, id: &str, other: &str) {
        self.set.change(|set, stamp| set.move_to(id, other, stamp));
        let place = self.set.with(|set| set.place_of(id));
        self.set.save(place.map(|at| StudioMessage::Moved(at + 1).into()));
    }

    /// One board, or all that are shown.
    pub fn drop(self, id: Option<&str>) {
        let ids = match id {
            Some(id) => vec![id.to_owned()],
            None => self.boards().iter().map(|board| board.id.clone()).collect(),
        };
        self.set.change(|set, stamp| set.drop(&ids, stamp));
        let news = match self.set.with(|set| set.boards().len()) {
            _ if id.is_some() => StudioMessage::DroppedOne,
            0 => StudioMessage::DroppedAll,
            hidden => StudioMessage::DroppedShown { hidden },
        };
        self.set.save(Some(news.into()));
        browser::focus_soon("undo");
    }
}
