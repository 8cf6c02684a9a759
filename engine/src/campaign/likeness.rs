//! Whether a level is too like an earlier one.

use std::collections::{BTreeMap, HashMap};

use super::design::DesignLevels;
use crate::Puzzle;
use crate::games::dispatch::on_rules;
use crate::util::hash::Unhashed;

/// The landmarks of the levels so far.
#[derive(Debug, Default)]
pub(super) struct Likeness {
    /// For each landmark, the levels that have it.
    owners: HashMap<u64, Vec<usize>, Unhashed>,
    /// For each level, how many landmarks it has.
    sizes: Vec<usize>,
}

impl Likeness {
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// Adds a level, unless it shares half of its landmarks with another, or half of the other's.
    pub fn admit(&mut self, puzzle: &Puzzle) -> bool {
        let landmarks = on_rules!(puzzle.game(), Rules => Rules::landmarks(puzzle));
        let mut shared = BTreeMap::new();
        for &level in landmarks.iter().filter_map(|it| self.owners.get(it)).flatten() {
            *shared.entry(level).or_insert(0) += 1;
        }
        // Half is rounded down, so that it holds whether or not the start is counted.
        let is_like =
            |(level, count): (usize, usize)| count >= landmarks.len().min(self.sizes[level]) / 2;
        if shared.into_iter().any(is_like) {
            return false;
        }
        for &landmark in &landmarks {
            self.owners.entry(landmark).or_default().push(self.sizes.len());
        }
        self.sizes.push(landmarks.len());
        true
    }
}
