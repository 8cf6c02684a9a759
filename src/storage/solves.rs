//! The log of timed solves. Each is noted at its first move, so that one that is left counts too.
//!
//! Stability: these keys and lines, format 1, must open in every later release.

use super::log::{self, Line};
use super::{NotStored, Storage};
use crate::model::speed::Solve;

const PREFIX: &str = "unshuffle.solves.1.";

impl Line for Solve {
    fn begun_at(&self) -> u64 {
        self.begun_at
    }

    fn replaces(&self, other: &Self) -> bool {
        self.millis.is_some() && other.millis.is_none()
    }
}

/// In no order.
pub fn all(storage: &dyn Storage) -> Vec<Solve> {
    log::read(storage, PREFIX)
}

pub fn note(storage: &dyn Storage, solve: &Solve) -> Result<(), NotStored> {
    log::note(storage, PREFIX, solve)
}
