//! Shortest solutions by IDA* on batches of positions: depth-first, but each step takes a batch
//! one move further, and its children are split into batches again, the most promising first. That
//! hides the wait for large tables, and the last round tends to meet the goal early.
//!
//! The tables measure the way to the usual goal. For another, each round has the task's walk as
//! moves to spare, and turns back when only those are left.

use super::ida_star::{CHECKPOINT_INTERVAL, Ending, Stop};
use super::layers::{Layers, Node};
use super::tables::Tables;
use super::task::Task;
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress};

/// A larger batch overlaps more look-ups, and wastes more of them in the last round.
const BATCH: usize = 64;

struct Search<'a, 'p, 'w> {
    layers: Layers<'a>,
    /// Emptied layers, kept for their memory.
    spare: Vec<Vec<Node>>,
    walk: usize,
    /// The blank's cells on the way to the goal, last first.
    trail: Vec<usize>,
    /// Where that way has got to, as a place in a batch.
    place: usize,
    bound: usize,
    budget: u64,
    next_checkpoint: u64,
    progress: &'p mut ProgressSink<'w>,
}

pub(super) fn shortest(
    task: &Task,
    tables: &Tables,
    budget: u64,
    progress: &mut ProgressSink,
) -> Result<Ending, Cancelled> {
    let layers = Layers::new(tables, task);
    let (root, walk) = (layers.root, task.walk.len());
    // The least that the estimate allows, of the parity that every solution has.
    let bound = root.estimate().checked_sub(walk).unwrap_or((root.estimate() + walk) % 2);
    let mut search = Search {
        layers,
        spare: Vec::new(),
        walk,
        trail: Vec::new(),
        place: 0,
        bound,
        budget,
        next_checkpoint: CHECKPOINT_INTERVAL,
        progress,
    };
    loop {
        match search.descend(&[root], search.bound + walk) {
            Ok(()) => search.bound += 2,
            Err(stop) => return stop.ending(&task.board, search.trail, search.bound),
        }
    }
}

impl Search<'_, '_, '_> {
    fn descend(&mut self, batch: &[Node], left: usize) -> Result<(), Stop> {
        if left == self.walk {
            let Some(place) = self.layers.target_in(batch) else { return Ok(()) };
            self.place = place;
            return Err(Stop::Found);
        }
        if self.layers.states >= self.next_checkpoint {
            self.checkpoint()?;
        }
        let mut children = self.spare.pop().unwrap_or_default();
        self.layers.advance(batch, left, usize::MAX, &mut children);
        for batch in children.chunks(BATCH) {
            self.descend(batch, left - 1).inspect_err(|stop| {
                if matches!(stop, Stop::Found) {
                    self.trail.push(batch[self.place].blank.into());
                    self.place = batch[self.place].parent as usize;
                }
            })?;
        }
        self.spare.push(children);
        Ok(())
    }

    #[cold]
    fn checkpoint(&mut self) -> Result<(), Stop> {
        let states = self.layers.states;
        if states >= self.budget {
            return Err(Stop::Spent);
        }
        self.next_checkpoint = states + CHECKPOINT_INTERVAL;
        let progress = Progress::Searching { depth: self.bound as u32, states };
        self.progress.tell(progress).map_err(|Cancelled| Stop::Cancelled)
    }
}
