//! Good solutions by beam search: breadth-first, keeping only the most promising positions of each
//! layer. It finds far shorter solutions than solving line by line, but may find none.

use std::collections::HashSet;

use super::ida_star::neighbours;
use super::manhattan::Manhattan;
use crate::search::progress::ProgressSink;
use crate::tiles::Board;
use crate::util::hash::{Unhashed, scramble};
use crate::{Cancelled, Direction, Progress};

/// Positions kept over the whole search, roughly.
const EFFORT: usize = 400_000;
/// The effort is shared among the layers expected: this many for each step of Manhattan distance,
/// and some more.
const LAYERS_A_STEP: usize = 2;
const SPARE_LAYERS: usize = 20;
/// Positions kept in a layer. A wider beam misses fewer short ways, and takes longer.
const MIN_WIDTH: usize = 200;
const MAX_WIDTH: usize = 4_000;
/// A tile costs its distance times that distance plus this. The less, the more far tiles count.
const LINEAR_COST: u32 = 5;
/// The blank has four neighbours at most, and came from one of them.
const MAX_CHILDREN: usize = 3;
/// Layers without a better score after which the beam counts as stuck.
const MAX_STALLED_LAYERS: usize = 50;

#[derive(Clone, Copy)]
struct Node {
    score: u32,
    hash: u64,
    /// The position that it came from, in the layer before.
    parent: u32,
    blank: u8,
}

/// A solution of at most `limit` moves, or else the way to the best position that the beam met.
pub(super) fn toward_goal(
    board: &Board,
    limit: usize,
    progress: &mut ProgressSink,
) -> Result<Vec<Direction>, Cancelled> {
    let size = board.cells().len();
    let around = neighbours(board);
    let manhattan = Manhattan::new(board);
    let layers = LAYERS_A_STEP * board.manhattan_distance() + SPARE_LAYERS;
    let width = (EFFORT / layers).clamp(MIN_WIDTH, MAX_WIDTH);
    // Far tiles count for more, or the last of them would have to cross a finished board.
    let cost = |tile: u8, cell: usize| {
        let distance = manhattan.distance(tile.into(), cell) as u32;
        distance * (distance + LINEAR_COST)
    };
    let key = |tile: u8, cell: usize| scramble((usize::from(tile) * size + cell) as u64);

    let mut cells = board.cells().to_vec();
    let score = (0..size).map(|cell| cost(cells[cell], cell)).sum();
    let mut layer = vec![Node { score, hash: 0, parent: 0, blank: board.blank() as u8 }];
    let mut history: Vec<Vec<(u32, u8)>> = Vec::new();
    let mut seen = HashSet::<u64, Unhashed>::from_iter([0]);
    let (mut best_score, mut best_depth) = (score, 0);
    while best_score > 0 && history.len() < limit.min(best_depth + MAX_STALLED_LAYERS) {
        progress.tell(Progress::Improving)?;
        let mut next = Vec::with_capacity(layer.len() * MAX_CHILDREN);
        for ((node, cells), parent) in layer.iter().zip(cells.chunks(size)).zip(0..) {
            let to = usize::from(node.blank);
            let (count, sources) = around[usize::from(node.blank)];
            for &blank in &sources[..count] {
                let from = usize::from(blank);
                let tile = cells[from];
                let hash = node.hash ^ key(tile, from) ^ key(tile, to);
                if seen.insert(hash) {
                    let score = node.score + cost(tile, to) - cost(tile, from);
                    next.push(Node { score, hash, parent, blank });
                }
            }
        }
        // Hashes are distinct, so the order is the same with any sorting method.
        next.sort_unstable_by_key(|node| (node.score, node.hash));
        next.truncate(width);
        let Some(leader) = next.first() else { break };
        if leader.score < best_score {
            (best_score, best_depth) = (leader.score, history.len() + 1);
        }
        let mut next_cells = Vec::with_capacity(next.len() * size);
        for node in &next {
            let parent = node.parent as usize;
            let start = next_cells.len();
            next_cells.extend_from_slice(&cells[parent * size..][..size]);
            next_cells[start..].swap(layer[parent].blank.into(), node.blank.into());
        }
        history.push(next.iter().map(|node| (node.parent, node.blank)).collect());
        (layer, cells) = (next, next_cells);
    }
    Ok(way_to(board, &history[..best_depth], 0))
}

/// The moves to a place in the last layer. Each position is its parent's place and its blank.
pub(super) fn way_to(board: &Board, layers: &[Vec<(u32, u8)>], mut place: usize) -> Vec<Direction> {
    let trail = layers.iter().rev().map(|layer| {
        let (parent, blank) = layer[place];
        place = parent as usize;
        usize::from(blank)
    });
    board.moves_along(trail.collect::<Vec<_>>().into_iter().rev())
}
