//! All of a designer's sets.

use std::collections::BTreeMap;

use super::board_set::{Act, BoardSet, Change};

/// Rises with the time at which its set was begun.
pub type SetId = u64;

/// How long a deleted set can be brought back.
pub const DAYS_TO_UNDO_DELETING: u64 = 30;
const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Sets {
    all: BTreeMap<SetId, BoardSet>,
    /// Stands in for one that has not been written to.
    empty: BoardSet,
}

/// What the list of sets shows of one.
#[derive(Clone, PartialEq)]
pub struct Listed {
    pub id: SetId,
    pub name: String,
    pub boards: usize,
    pub is_deleted: bool,
}

/// A stamp begins with its time, and ends with its tab's number.
pub fn stamp(millis: u64, tab: u32) -> String {
    format!("{millis:013}-{tab:09}")
}

/// When a set was deleted, if nothing has been done in it since.
fn deleted_at(set: &BoardSet) -> Option<u64> {
    let (_, stamp) =
        set.last_step().filter(|(act, _)| *act == Act::Delete && set.boards().is_empty())?;
    stamp.split('-').next()?.parse().ok()
}

impl Sets {
    pub fn get(&self, id: SetId) -> &BoardSet {
        self.all.get(&id).unwrap_or(&self.empty)
    }

    pub fn apply(&mut self, changes: impl IntoIterator<Item = (SetId, Change)>) {
        let mut by_set = BTreeMap::<SetId, Vec<Change>>::new();
        for (id, change) in changes {
            by_set.entry(id).or_default().push(change);
        }
        for (id, changes) in by_set {
            self.all.entry(id).or_default().apply(changes);
        }
    }

    pub fn is_deleted(&self, id: SetId) -> bool {
        deleted_at(self.get(id)).is_some()
    }

    /// The oldest set that is not deleted, for when `open` has never been written to.
    pub fn in_the_place_of(&self, open: SetId) -> Option<SetId> {
        let others = self.listed(open).into_iter().filter(|it| it.id != open && !it.is_deleted);
        others.map(|it| it.id).next().filter(|_| !self.all.contains_key(&open))
    }

    /// Those that hold anything, and the one that is open. Deleted ones come last.
    pub fn listed(&self, open: SetId) -> Vec<Listed> {
        let is_used = |set: &BoardSet| {
            !set.boards().is_empty() || !set.name().is_empty() || set.last_step().is_some()
        };
        let others = self.all.iter().filter(|&(&id, set)| id != open && is_used(set));
        let entry = |id| {
            let set = self.get(id);
            Listed {
                id,
                name: set.name().into(),
                boards: set.boards().len(),
                is_deleted: deleted_at(set).is_some(),
            }
        };
        let mut listed: Vec<_> = others.map(|(&id, _)| id).chain([open]).map(entry).collect();
        listed.sort_unstable_by_key(|it| (it.is_deleted, it.id));
        listed
    }

    /// Ends the sets that were deleted long ago.
    pub fn expire(&self, now: u64) -> Vec<(SetId, Change)> {
        let is_expired =
            |set| deleted_at(set).is_some_and(|at| at + DAYS_TO_UNDO_DELETING * MILLIS_A_DAY < now);
        let mut changes = Vec::new();
        for (&id, set) in self.all.iter().filter(|(_, set)| is_expired(set)) {
            let emptied = [Change::Name(String::new()), Change::Order(Vec::new())];
            changes.extend(set.end_steps(0).into_iter().chain(emptied).map(|change| (id, change)));
        }
        changes
    }
}
