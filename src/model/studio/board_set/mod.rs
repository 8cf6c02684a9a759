//! Boards that the designer has gathered under a name.
//!
//! A set changes only through [`Change`]s, each of which sets one small fact. Tabs can apply each
//! other's in any order. A step that can be undone hides boards and notes what was before; only its
//! end or its undoing takes a board away.

mod steps;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

pub use steps::{Act, Before, Sorting};
use unshuffle_protocol::Dealt;

use crate::model::messages::Added;

pub const MAX_NAME_LENGTH: usize = 100;

pub struct SetBoard {
    /// Rises in the order that boards were added.
    pub id: String,
    pub dealt: Dealt,
}

pub enum Change {
    Name(String),
    /// Adds the board with this id, or forgets it.
    Board(String, Option<Box<Dealt>>),
    /// Ids. Boards that are not among them follow, as they were added.
    Order(Vec<String>),
    /// Begins a step under a stamp, with the boards that it hides; or ends that step.
    Drop(String, Option<Vec<String>>),
    /// What else the step with this stamp changed.
    Before(String, Option<Before>),
}

#[derive(Clone, Default)]
pub struct BoardSet {
    name: String,
    all: BTreeMap<String, Arc<SetBoard>>,
    order: Vec<String>,
    drops: BTreeMap<String, Vec<String>>,
    befores: BTreeMap<String, Before>,
    /// Follows from the boards, the order and the drops.
    shown: Vec<Arc<SetBoard>>,
}

impl SetBoard {
    pub fn is_unique(&self) -> bool {
        self.dealt.report.unique == Some(true)
    }
}

impl Change {
    pub fn name(name: &str) -> Self {
        Self::Name(name.chars().take(MAX_NAME_LENGTH).collect())
    }
}

impl BoardSet {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// In order, without the dropped ones.
    pub fn boards(&self) -> &[Arc<SetBoard>] {
        &self.shown
    }

    /// Be it dropped or not.
    pub fn board(&self, id: &str) -> Option<Arc<SetBoard>> {
        self.all.get(id).cloned()
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.shown.iter().position(|board| board.id == id)
    }

    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            match change {
                Change::Name(name) => self.name = name,
                Change::Board(id, None) => _ = self.all.remove(&id),
                Change::Board(id, Some(dealt)) => {
                    self.all.insert(id.clone(), Arc::new(SetBoard { id, dealt: *dealt }));
                }
                Change::Order(ids) => self.order = ids,
                Change::Drop(stamp, None) => _ = self.drops.remove(&stamp),
                Change::Drop(stamp, Some(ids)) => _ = self.drops.insert(stamp, ids),
                Change::Before(stamp, None) => _ = self.befores.remove(&stamp),
                Change::Before(stamp, Some(before)) => _ = self.befores.insert(stamp, before),
            }
        }
        let dropped = self.dropped();
        let kept = self.in_order().filter(|board| !dropped.contains(&board.id));
        // Two tabs may have added one board at once.
        let mut seen = HashSet::new();
        self.shown = kept.filter(|board| seen.insert(board.dealt.fingerprint)).cloned().collect();
    }

    fn dropped(&self) -> HashSet<&String> {
        self.drops.values().flatten().collect()
    }

    /// With the dropped boards, which keep their places for an undo.
    fn in_order(&self) -> impl Iterator<Item = &Arc<SetBoard>> {
        let mut seen = HashSet::with_capacity(self.all.len());
        let ids = self.order.iter().chain(self.all.keys()).filter(move |id| seen.insert(*id));
        ids.filter_map(|id| self.all.get(id))
    }

    fn ids_in_order(&self) -> Vec<String> {
        self.in_order().map(|board| board.id.clone()).collect()
    }

    /// Adds the boards that are not here yet. `stamp` is later than any before it.
    pub fn add(&self, boards: Vec<Dealt>, stamp: &str) -> (Vec<Change>, Added) {
        let offered = boards.len();
        let mut seen: HashSet<_> = self.shown.iter().map(|it| it.dealt.fingerprint).collect();
        let new = boards.into_iter().filter(|dealt| seen.insert(dealt.fingerprint)).enumerate();
        let changes: Vec<_> = new
            .map(|(index, dealt)| Change::Board(new_id(stamp, index), Some(dealt.into())))
            .collect();
        let added = Added { new: changes.len(), duplicates: offered - changes.len() };
        (changes, added)
    }
}

fn new_id(stamp: &str, index: usize) -> String {
    format!("{stamp}-{index:07}")
}
