//! The changes to a set that can be undone.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use unshuffle_protocol::Dealt;

use super::{BoardSet, Change};
use crate::model::messages::Added;
use crate::model::studio::difficulty::rank;

/// How many steps can be undone.
const STEPS_KEPT: usize = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    #[default]
    Drop,
    Sort,
    Move,
    Replace,
    Delete,
}

/// What undoing a step needs, beside the boards that it hid. Stability: the database holds this.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Before {
    act: Act,
    order: Option<Vec<String>>,
    name: Option<String>,
    /// The name that it gave. One that was given later is not its to take back.
    new_name: Option<String>,
    /// The ids that it brought.
    added: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Sorting {
    EasiestFirst,
    HardestFirst,
    AsAdded,
}

impl BoardSet {
    /// What an undo would take back, and its stamp.
    pub fn last_step(&self) -> Option<(Act, &str)> {
        let stamp = self.drops.keys().next_back()?;
        Some((self.befores.get(stamp).map_or(Act::Drop, |before| before.act), stamp))
    }

    /// Makes `changes` and hides boards, as one step. The oldest step then becomes final.
    fn step(
        &self,
        act: Act,
        stamp: &str,
        hidden: Vec<String>,
        mut changes: Vec<Change>,
    ) -> Vec<Change> {
        let mut before = Before { act, ..Before::default() };
        for change in &changes {
            match change {
                Change::Name(name) => {
                    before.name = Some(self.name.clone());
                    before.new_name = Some(name.clone());
                }
                Change::Order(_) => before.order = Some(self.order.clone()),
                Change::Board(id, _) => before.added.push(id.clone()),
                Change::Drop(..) | Change::Before(..) => {}
            }
        }
        changes.push(Change::Before(stamp.into(), Some(before)));
        changes.push(Change::Drop(stamp.into(), Some(hidden)));
        changes.extend(self.end_steps(STEPS_KEPT - 1));
        changes
    }

    /// Makes all but the last `kept` steps final.
    pub fn end_steps(&self, kept: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        for (stamp, ids) in self.drops.iter().rev().skip(kept) {
            changes.extend(ids.iter().map(|id| Change::Board(id.clone(), None)));
            changes
                .extend([Change::Drop(stamp.clone(), None), Change::Before(stamp.clone(), None)]);
        }
        changes
    }

    pub fn undo(&self) -> Vec<Change> {
        let Some((_, stamp)) = self.last_step() else { return Vec::new() };
        let Before { order, name, new_name, added, .. } =
            self.befores.get(stamp).cloned().unwrap_or_default();
        let mut changes =
            vec![Change::Drop(stamp.into(), None), Change::Before(stamp.into(), None)];
        changes.extend(order.map(Change::Order));
        changes
            .extend(name.filter(|_| new_name.is_none_or(|it| it == self.name)).map(Change::Name));
        changes.extend(added.into_iter().map(|id| Change::Board(id, None)));
        changes
    }

    /// The ids of these boards and their twins, or with none of all, that are not dropped yet.
    fn going(&self, ids: Option<&[String]>) -> Vec<String> {
        let boards = ids.into_iter().flatten().filter_map(|id| self.all.get(id));
        let chosen: HashSet<_> = boards.map(|board| board.dealt.fingerprint).collect();
        let dropped = self.dropped();
        let going = self.all.values().filter(|board| {
            !dropped.contains(&board.id)
                && (ids.is_none() || chosen.contains(&board.dealt.fingerprint))
        });
        going.map(|board| board.id.clone()).collect()
    }

    pub fn drop(&self, ids: &[String], stamp: &str) -> Vec<Change> {
        self.step(Act::Drop, stamp, self.going(Some(ids)), Vec::new())
    }

    pub fn delete(&self, stamp: &str) -> Vec<Change> {
        self.step(Act::Delete, stamp, self.going(None), Vec::new())
    }

    /// Boards without a grade go last, and equal ones keep their order.
    pub fn sort(&self, sorting: Sorting, stamp: &str) -> Vec<Change> {
        let mut boards: Vec<_> = self.in_order().collect();
        let sign = match sorting {
            Sorting::EasiestFirst => 1,
            Sorting::HardestFirst => -1,
            Sorting::AsAdded => return self.reorder(Act::Sort, stamp, Vec::new()),
        };
        boards.sort_by_cached_key(|board| {
            rank(&board.dealt.report).map_or([i64::MAX; 3], |rank| rank.map(|part| sign * part))
        });
        self.reorder(Act::Sort, stamp, boards.into_iter().map(|board| board.id.clone()).collect())
    }

    /// Moves a board to the place of `other`, and those between them up or down.
    pub fn move_to(&self, id: &str, other: &str, stamp: &str) -> Vec<Change> {
        let mut order = self.ids_in_order();
        let place = |wanted: &str| order.iter().position(|id| id == wanted);
        let Some((from, to)) = place(id).zip(place(other)).filter(|(from, to)| from != to) else {
            return Vec::new();
        };
        let moved = order.remove(from);
        order.insert(to, moved);
        self.reorder(Act::Move, stamp, order)
    }

    fn reorder(&self, act: Act, stamp: &str, order: Vec<String>) -> Vec<Change> {
        self.step(act, stamp, Vec::new(), vec![Change::Order(order)])
    }

    /// Puts another board in one's place, and gives its id. None if that one is gone, or if the new
    /// one stands elsewhere in the set.
    pub fn replace(&self, id: &str, new: Dealt, stamp: &str) -> Option<(Vec<Change>, String)> {
        self.place_of(id)?;
        if self.shown.iter().any(|it| it.id != id && it.dealt.fingerprint == new.fingerprint) {
            return None;
        }
        // It sorts where the first board in this place was added.
        let new_id = format!("{}~{stamp}", id.split('~').next()?);
        let mut order = self.ids_in_order();
        order.insert(order.iter().position(|other| other == id)?, new_id.clone());
        let changes = vec![Change::Board(new_id.clone(), Some(new.into())), Change::Order(order)];
        Some((self.step(Act::Replace, stamp, self.going(Some(&[id.into()])), changes), new_id))
    }

    /// Takes a pack's boards in their order, and its name if it has one, in the place of its own.
    pub fn replace_all(&self, name: &str, boards: Vec<Dealt>, stamp: &str) -> (Vec<Change>, Added) {
        let (mut changes, added) = Self::default().add(boards, stamp);
        changes.extend((!name.is_empty()).then(|| Change::name(name)));
        (self.step(Act::Replace, stamp, self.going(None), changes), added)
    }
}
