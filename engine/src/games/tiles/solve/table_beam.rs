//! Nearly shortest solutions on a board of at most 16 cells, by beam search: breadth-first, keeping
//! only the positions of each layer that the pattern tables put nearest the goal.

use super::layers::Layers;
use super::memory::MAX_LEFT;
use super::tables::Tables;
use super::task::Task;
use super::trail::{Link, way_to};
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Direction, Progress};

/// Positions kept over the whole search, roughly.
const EFFORT: usize = 1_200_000;
/// A wider layer would outgrow the memory of positions, and fill up with repeats.
const MAX_WIDTH: usize = 32_000;
/// The beam has lost its way once it is this many times as deep as the lower bound.
const MAX_STRETCH: usize = 2;

/// A way to the target, which is at least `lower_bound` moves off, if the beam finds one.
pub(super) fn solution(
    task: &Task,
    tables: &Tables,
    lower_bound: usize,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    let width = (EFFORT / lower_bound.max(1)).min(MAX_WIDTH);
    let longest = (MAX_STRETCH * lower_bound + task.walk.len()).min(MAX_LEFT);
    let mut layers = Layers::new(tables, task);
    let (mut layer, mut next) = (vec![layers.root], Vec::new());
    let mut history = Vec::new();
    for left in (1..=longest).rev() {
        progress.tell(Progress::Improving)?;
        layers.advance(&layer, left, width, &mut next);
        std::mem::swap(&mut layer, &mut next);
        history.push(layer.iter().map(|node| Link::new(node.parent, node.blank)).collect());
        if let Some(place) = layers.target_in(&layer) {
            return Ok(Some(way_to(&task.board, &history, place)));
        }
    }
    Ok(None)
}
