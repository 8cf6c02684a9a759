//! Each kind of work has a worker of its own, so that cancelling one leaves the others alone.

use leptos::prelude::window;

use crate::browser::worker::WorkerId;

pub const EDITOR: WorkerId = WorkerId(1);
pub const GRADER: WorkerId = WorkerId(2);
pub const CAMPAIGN: WorkerId = WorkerId(3);
const MOST_FOR_A_BATCH: usize = 6;

/// The first of them makes campaigns too.
pub fn for_a_batch() -> impl Iterator<Item = WorkerId> {
    let cores = window().navigator().hardware_concurrency() as usize;
    (CAMPAIGN.0..).map(WorkerId).take(cores.clamp(1, MOST_FOR_A_BATCH))
}
