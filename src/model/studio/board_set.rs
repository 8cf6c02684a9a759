//! The boards that the designer has gathered.
//!
//! The set changes only through [`Change`]s, each of which sets one small fact. Tabs can apply each
//! other's in any order, and no change but the end of an old drop takes a board away.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use unshuffle_engine::Report;
use unshuffle_worker::Dealt;

use crate::model::messages::Added;

/// How many drops can be undone.
const DROPS_KEPT: usize = 20;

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
    /// Hides boards under a stamp, or ends that drop.
    Drop(String, Option<Vec<String>>),
}

#[derive(Default)]
pub struct BoardSet {
    name: String,
    all: BTreeMap<String, Arc<SetBoard>>,
    order: Vec<String>,
    drops: BTreeMap<String, Vec<String>>,
    /// Follows from the three above.
    shown: Vec<Arc<SetBoard>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Par,
    ChainDepth,
    PairsOnOffer,
}

#[derive(Clone, Copy)]
pub enum Sorting {
    EasiestFirst,
    HardestFirst,
    AsAdded,
}

/// What a board's difficulty is measured by, and the measure in hundredths.
pub fn measure(report: &Report) -> Option<(Measure, u32)> {
    Some(match *report {
        Report { chain_depth: Some(depth), .. } => (Measure::ChainDepth, depth.saturating_mul(100)),
        Report { mean_choices: Some(mean), .. } => {
            (Measure::PairsOnOffer, (mean * 100.0).round() as u32)
        }
        Report { par, .. } => (Measure::Par, par?.saturating_mul(100)),
    })
}

impl SetBoard {
    pub fn is_unique(&self) -> bool {
        self.dealt.report.unique == Some(true)
    }

    /// Stars make games comparable. Fewer pairs on offer is harder.
    fn hardness(&self) -> [i64; 2] {
        let within_stars = match measure(&self.dealt.report) {
            Some((Measure::PairsOnOffer, hundredths)) => -i64::from(hundredths),
            Some((Measure::Par | Measure::ChainDepth, hundredths)) => hundredths.into(),
            None => 0,
        };
        [self.dealt.report.stars.map_or(0, i64::from), within_stars]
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

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.shown.iter().position(|board| board.id == id)
    }

    pub fn can_undo_drop(&self) -> bool {
        !self.drops.is_empty()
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
            }
        }
        let dropped: HashSet<_> = self.drops.values().flatten().collect();
        let kept = self.in_order().into_iter().filter(|board| !dropped.contains(&board.id));
        // Two tabs may have added one board at once.
        let mut seen = HashSet::new();
        self.shown = kept.filter(|board| seen.insert(board.dealt.fingerprint)).collect();
    }

    /// With the dropped boards, which keep their places for an undo.
    fn in_order(&self) -> Vec<Arc<SetBoard>> {
        let mut seen = HashSet::new();
        let ids = self.order.iter().chain(self.all.keys()).filter(|id| seen.insert(*id));
        ids.filter_map(|id| self.all.get(id).cloned()).collect()
    }

    /// Adds the boards that are not here yet. `stamp` is later than any before it.
    pub fn add(&self, boards: Vec<Dealt>, stamp: &str) -> (Vec<Change>, Added) {
        let offered = boards.len();
        let mut seen: HashSet<_> = self.shown.iter().map(|it| it.dealt.fingerprint).collect();
        let new = boards.into_iter().filter(|dealt| seen.insert(dealt.fingerprint)).enumerate();
        let changes: Vec<_> = new
            .map(|(index, dealt)| Change::Board(format!("{stamp}-{index:07}"), Some(dealt.into())))
            .collect();
        let added = Added { new: changes.len(), duplicates: offered - changes.len() };
        (changes, added)
    }

    /// Drops one board with its twins, or all. The oldest drop then becomes final.
    pub fn drop(&self, id: Option<&str>, stamp: &str) -> Vec<Change> {
        let chosen = id.and_then(|id| self.all.get(id)).map(|board| board.dealt.fingerprint);
        let dropped: HashSet<_> = self.drops.values().flatten().collect();
        let going = self.all.values().filter(|board| {
            !dropped.contains(&board.id)
                && (id.is_none() || chosen == Some(board.dealt.fingerprint))
        });
        let ids = going.map(|board| board.id.clone()).collect();
        let mut changes = vec![Change::Drop(stamp.into(), Some(ids))];
        for (stamp, ids) in self.drops.iter().rev().skip(DROPS_KEPT - 1) {
            changes.extend(ids.iter().map(|id| Change::Board(id.clone(), None)));
            changes.push(Change::Drop(stamp.clone(), None));
        }
        changes
    }

    pub fn undo_drop(&self) -> Vec<Change> {
        let last = self.drops.keys().next_back();
        last.map(|stamp| Change::Drop(stamp.clone(), None)).into_iter().collect()
    }

    pub fn sort(&self, sorting: Sorting) -> Vec<Change> {
        let mut boards: Vec<_> = self.all.values().collect();
        boards.sort_by_key(|board| match sorting {
            Sorting::EasiestFirst => board.hardness(),
            Sorting::HardestFirst => board.hardness().map(|part| -part),
            Sorting::AsAdded => [0, 0],
        });
        vec![Change::Order(boards.into_iter().map(|board| board.id.clone()).collect())]
    }

    pub fn swap(&self, one: &str, other: &str) -> Vec<Change> {
        let swapped = self.in_order().into_iter().map(|board| match &*board.id {
            id if id == one => other.to_owned(),
            id if id == other => one.to_owned(),
            id => id.to_owned(),
        });
        vec![Change::Order(swapped.collect())]
    }

    /// Puts these boards last, in this order.
    pub fn append_order(&self, ids: Vec<String>) -> Change {
        let last: HashSet<_> = ids.iter().collect();
        let others = self.in_order().into_iter().map(|board| board.id.clone());
        let mut order: Vec<_> = others.filter(|id| !last.contains(id)).collect();
        order.extend(ids);
        Change::Order(order)
    }
}
