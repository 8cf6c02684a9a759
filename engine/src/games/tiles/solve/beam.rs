//! Nearly shortest solutions at any size, by beam search: breadth-first, keeping only the positions
//! of each layer that a learned [`Ranking`] likes best. It may lose its way, but seldom does.

use super::ida_star::{HEADINGS, Onward, START, onward};
use super::ranking::{self, Layout, Ranking};
use super::trail::{Link, way_to};
use crate::search::progress::ProgressSink;
use crate::tiles::Board;
use crate::{Cancelled, Direction, Progress};

/// The budget is shared among the layers expected: this percentage of the Manhattan distance, and
/// some more.
const LAYERS_PERCENT: usize = 125;
const SPARE_LAYERS: usize = 10;
/// A beam of the least width takes milliseconds, so no budget gets less.
const MIN_WIDTH: usize = 200;
/// These keep a search under 400 MB.
const MAX_WIDTH: usize = 400_000;
const MAX_BUDGET: u64 = 50_000_000;
/// Layers without a position nearer the goal, after which the beam has lost its way.
const MAX_STALLED_LAYERS: usize = 50;
/// Hashes remembered for each position of a layer. A cycle has at least 12 moves, and is rare.
const MEMORY_FACTOR: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    score: i32,
    /// The position that it came from, in the layer before.
    parent: u32,
    /// Its Manhattan distance.
    distance: u16,
    blank: u8,
    /// The blank's last move.
    heading: u8,
}

/// A position that the beam has held.
#[derive(Clone, Copy)]
struct Nearest {
    distance: u16,
    depth: usize,
    place: usize,
}

pub(super) struct Beam<'a> {
    board: &'a Board,
    pub layout: Layout,
    onward: Vec<Onward>,
    rankings: &'a [Ranking],
    /// Only ever falls, so that the scores are seldom worked out anew.
    pub stage: usize,
    width: usize,
    layer: Vec<Node>,
    /// Those of the layer, one after another.
    positions: Vec<u8>,
    /// The room of the layer before, for the next.
    next_layer: Vec<Node>,
    next_positions: Vec<u8>,
    history: Vec<Vec<Link>>,
    /// The hashes of recent positions. A new one may push an old one out, which costs only room.
    seen: Vec<u64>,
    nearest: Nearest,
}

/// A solution, or else the way to the position nearest the goal, of about `budget` that were kept.
pub(super) fn toward_goal(
    board: &Board,
    budget: u64,
    progress: &mut ProgressSink,
) -> Result<Vec<Direction>, Cancelled> {
    let layers = board.manhattan_distance() * LAYERS_PERCENT / 100 + SPARE_LAYERS;
    let width = (budget.min(MAX_BUDGET) as usize / layers).clamp(MIN_WIDTH, MAX_WIDTH);
    let mut beam = Beam::new(board, Ranking::trained(), width);
    while !beam.is_over() {
        progress.tell(Progress::Improving)?;
        beam.advance();
    }
    Ok(beam.best_way())
}

impl<'a> Beam<'a> {
    pub fn new(board: &'a Board, rankings: &'a [Ranking], width: usize) -> Self {
        let layout = Layout::new(board);
        let positions = layout.position(board);
        let distance = board.manhattan_distance() as u16;
        let stage = ranking::stage(distance.into(), layout.cells);
        let score = rankings[stage].score(&layout, &positions);
        let blank = board.blank() as u8;
        Self {
            board,
            layout,
            onward: onward(board),
            rankings,
            stage,
            width,
            layer: vec![Node { hash: 0, score, parent: 0, distance, blank, heading: START as u8 }],
            positions,
            next_layer: Vec::new(),
            next_positions: Vec::new(),
            history: Vec::new(),
            seen: vec![0; (MEMORY_FACTOR * width).next_power_of_two()],
            nearest: Nearest { distance, depth: 0, place: 0 },
        }
    }

    pub fn is_over(&self) -> bool {
        self.nearest.distance == 0
            || self.layer.is_empty()
            || self.history.len() > self.nearest.depth + MAX_STALLED_LAYERS
    }

    pub fn best_way(&self) -> Vec<Direction> {
        way_to(self.board, &self.history[..self.nearest.depth], self.nearest.place)
    }

    /// The scores and the positions of the layer.
    #[cfg(feature = "train")]
    pub fn layer(&self) -> impl Iterator<Item = (i32, &[u8])> {
        self.layer.iter().map(|node| node.score).zip(self.positions.chunks(self.layout.bytes()))
    }

    pub fn advance(&mut self) {
        self.expand();
        self.keep_best();
        self.make_positions();
        self.history.push(self.layer.iter().map(|it| Link::new(it.parent, it.blank)).collect());
        let distances = self.layer.iter().map(|node| node.distance);
        let Some((distance, place)) = distances.clone().zip(0..).min() else { return };
        if distance < self.nearest.distance {
            self.nearest = Nearest { distance, depth: self.history.len(), place };
        }
        let mean = distances.map(usize::from).sum::<usize>() / self.layer.len();
        let stage = ranking::stage(mean, self.layout.cells);
        if stage < self.stage {
            self.stage = stage;
            let positions = self.positions.chunks(self.layout.bytes());
            for (node, position) in self.layer.iter_mut().zip(positions) {
                node.score = self.rankings[stage].score(&self.layout, position);
            }
        }
    }

    /// Scores every move from the layer.
    fn expand(&mut self) {
        let (layout, ranking) = (&self.layout, &self.rankings[self.stage]);
        self.next_layer.clear();
        let positions = self.positions.chunks(layout.bytes());
        for ((node, position), parent) in self.layer.iter().zip(positions).zip(0..) {
            let to = usize::from(node.blank);
            let lifted = ranking.lift(layout, position, to, node.score);
            let (count, moves) = self.onward[to * HEADINGS + usize::from(node.heading)];
            for &(blank, heading) in &moves[..count] {
                let from = usize::from(blank);
                let tile = layout.tile(position, from);
                let (old, new) = (layout.placement(tile, from), layout.placement(tile, to));
                self.next_layer.push(Node {
                    hash: node.hash ^ old.key ^ new.key,
                    score: ranking.score_after(layout, &lifted, from, heading.into()),
                    parent,
                    distance: node.distance + u16::from(new.distance) - u16::from(old.distance),
                    blank,
                    heading,
                });
            }
        }
    }

    /// Keeps the order, so that the parents' positions are read one after another.
    fn keep_best(&mut self) {
        if self.next_layer.len() > self.width {
            let mut scores: Vec<_> = self.next_layer.iter().map(|node| node.score).collect();
            let (_, &mut worst, _) = scores.select_nth_unstable(self.width);
            self.next_layer.retain(|node| node.score <= worst || node.distance == 0);
            // Ties with the worst could be any number.
            self.next_layer.truncate(2 * self.width);
        }
        let slots = self.seen.len();
        self.next_layer.retain(|node| {
            std::mem::replace(&mut self.seen[node.hash as usize & (slots - 1)], node.hash)
                != node.hash
        });
    }

    fn make_positions(&mut self) {
        let bytes = self.layout.bytes();
        self.next_positions.clear();
        for node in &self.next_layer {
            let (parent, start) = (node.parent as usize, self.next_positions.len());
            self.next_positions.extend_from_slice(&self.positions[parent * bytes..][..bytes]);
            let (from, to) = (node.blank.into(), self.layer[parent].blank.into());
            self.layout.slide(&mut self.next_positions[start..], from, to);
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        std::mem::swap(&mut self.positions, &mut self.next_positions);
    }
}
