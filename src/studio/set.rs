//! The boards that the designer has gathered.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unshuffle_engine::Report;
use unshuffle_worker::Dealt;

const DROPS_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// Rises in the order that boards were added.
    pub id: u32,
    pub dealt: Dealt,
}

impl Entry {
    pub fn is_unique(&self) -> bool {
        self.dealt.report.unique == Some(true)
    }

    /// What its difficulty is measured by, and the measure in hundredths.
    pub fn measure(&self) -> Option<(&'static str, u32)> {
        Some(match self.dealt.report {
            Report { chain_depth: Some(depth), .. } => ("Chain depth", depth.saturating_mul(100)),
            Report { mean_choices: Some(mean), .. } => {
                ("Pairs on offer", (mean * 100.0).round() as u32)
            }
            Report { par, .. } => ("Par", par?.saturating_mul(100)),
        })
    }

    /// Stars make games comparable. Fewer pairs on offer is harder.
    pub fn hardness(&self) -> (Option<u32>, i64) {
        let measure = i64::from(self.measure().map_or(0, |(_, measure)| measure));
        (
            self.dealt.report.stars,
            if self.dealt.report.mean_choices.is_some() { -measure } else { measure },
        )
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct BoardSet {
    pub name: String,
    pub entries: Vec<Arc<Entry>>,
    next_id: u32,
    /// The last drops, each with the places that its boards had.
    dropped: Vec<Vec<(usize, Arc<Entry>)>>,
}

impl BoardSet {
    /// Adds the boards that are not here yet, and counts those.
    pub fn add(&mut self, boards: Vec<Dealt>) -> usize {
        let before = self.entries.len();
        for dealt in boards {
            if !self.holds(&dealt) {
                self.next_id += 1;
                self.entries.push(Arc::new(Entry { id: self.next_id, dealt }));
            }
        }
        self.entries.len() - before
    }

    fn holds(&self, dealt: &Dealt) -> bool {
        self.entries.iter().any(|entry| entry.dealt.fingerprint == dealt.fingerprint)
    }

    pub fn place_of(&self, id: u32) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    /// Drops one board, or all.
    pub fn drop(&mut self, id: Option<u32>) {
        let all = std::mem::take(&mut self.entries).into_iter().enumerate();
        let (gone, kept): (Vec<_>, Vec<_>) =
            all.partition(|(_, it)| id.is_none_or(|id| id == it.id));
        self.entries = kept.into_iter().map(|(_, entry)| entry).collect();
        self.dropped.push(gone);
        if self.dropped.len() > DROPS_KEPT {
            self.dropped.remove(0);
        }
    }

    /// For a storage that has no room for the dropped boards.
    pub fn without_undo(&self) -> Self {
        Self {
            name: self.name.clone(),
            entries: self.entries.clone(),
            next_id: self.next_id,
            dropped: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.dropped.is_empty()
    }

    pub fn undo_drop(&mut self) {
        for (place, entry) in self.dropped.pop().unwrap_or_default() {
            if !self.holds(&entry.dealt) {
                self.entries.insert(place.min(self.entries.len()), entry);
            }
        }
    }
}
