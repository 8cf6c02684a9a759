use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

/// How far long work has come. A callback that answers [`ControlFlow::Break`] cancels the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Progress {
    /// A generator begins this attempt, counted from 1.
    Attempt(u32),
    /// A solver is building its tables.
    Tables,
    /// A solver is looking for a solution of this length.
    Searching {
        /// The length being tried.
        depth: u32,
        /// Positions visited so far.
        states: u64,
    },
    /// A solver has a solution, and is looking for a shorter one.
    Improving,
}

/// The progress callback asked to stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// The caller's progress callback, as generators and solvers pass it along.
pub(crate) struct ProgressSink<'a>(pub &'a mut dyn FnMut(Progress) -> ControlFlow<()>);

impl ProgressSink<'_> {
    pub fn tell(&mut self, progress: Progress) -> Result<(), Cancelled> {
        match (self.0)(progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Cancelled),
        }
    }
}
