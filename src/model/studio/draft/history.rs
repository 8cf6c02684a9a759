//! Undo and redo in the editor.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::model::studio::sets::SetId;

const STEPS_KEPT: usize = 100;

/// The states that a draft has had, and where it came from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    states: Vec<Draft>,
    /// The states after this one have been undone.
    current: usize,
    /// The set and the id of the board that is being corrected.
    pub original: Option<(SetId, String)>,
}

impl History {
    pub fn beginning_with(draft: Option<Draft>) -> Self {
        Self { states: draft.into_iter().collect(), ..Self::default() }
    }

    pub fn current(&self) -> Option<&Draft> {
        self.states.get(self.current)
    }

    pub fn push(&mut self, draft: Draft) {
        self.states.truncate(self.current + 1);
        self.states.push(draft);
        self.states.drain(..self.states.len().saturating_sub(STEPS_KEPT + 1));
        self.current = self.states.len() - 1;
    }

    /// Undo is a step of -1, and redo of 1.
    pub fn can_step(&self, by: isize) -> bool {
        self.current.checked_add_signed(by).is_some_and(|to| to < self.states.len())
    }

    pub fn step(&mut self, by: isize) -> Option<Draft> {
        self.current = self.current.checked_add_signed(by).filter(|_| self.can_step(by))?;
        self.current().cloned()
    }
}
