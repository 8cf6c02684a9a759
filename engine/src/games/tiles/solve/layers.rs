//! Takes many positions one move further at once, and ranks what comes of them by the tables.
//!
//! A look-up in a large table waits for main memory. So all of a layer's look-ups are worked out
//! first and then made in one short loop, in which the processor overlaps their waits.

use super::ida_star::{HEADINGS, Onward, START, onward};
use super::memory::{Memory, Packed};
use super::pattern::Lookup;
use super::tables::{Groups, Tables, View};
use super::task::Task;

/// A board and its mirror image.
const VIEWS: usize = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    groups: [Groups; VIEWS],
    position: Packed,
    /// Its place in the layer before.
    pub parent: u32,
    sums: [u8; VIEWS],
    pub blank: u8,
    heading: u8,
}

impl Node {
    /// Never more than the moves to the usual goal.
    pub fn estimate(&self) -> usize {
        self.sums[0].max(self.sums[1]).into()
    }
}

/// A move from a node, which becomes a node itself only if it is worth following.
#[derive(Clone, Copy)]
struct Step<'a> {
    lookups: [Lookup<'a>; VIEWS],
    /// The sums without the group that moves, until the look-ups are in.
    sums: [u8; VIEWS],
    parent: u32,
    tile: u8,
    from: u8,
    heading: u8,
}

impl Step<'_> {
    /// The mean tells positions apart better than the greater sum. Both have the same parity.
    fn score(&self) -> usize {
        (usize::from(self.sums[0]) + usize::from(self.sums[1])) / VIEWS
    }
}

pub(super) struct Layers<'a> {
    views: [View<'a>; VIEWS],
    onward: Vec<Onward>,
    pub root: Node,
    target: Packed,
    memory: Memory,
    /// How many nodes have been taken further.
    pub states: u64,
    steps: Vec<Step<'a>>,
    /// The steps that are worth following, by their place in `steps`.
    kept: Vec<u32>,
    /// For each score, where its next node goes in the new layer.
    places: Vec<u32>,
}

impl<'a> Layers<'a> {
    pub fn new(tables: &'a Tables, task: &Task) -> Self {
        let board = &task.board;
        let plain = View::plain(tables, board);
        let is_square = board.width() == board.height();
        let views = [plain, if is_square { View::mirrored(tables, board) } else { plain }];
        let root = Node {
            groups: views.map(|view| view.groups()),
            position: Packed::of(board),
            parent: 0,
            sums: views.map(|view| view.sum as u8),
            blank: board.blank() as u8,
            heading: START as u8,
        };
        Self {
            views,
            onward: onward(board),
            root,
            target: Packed::of(&task.target),
            memory: Memory::new(),
            states: 0,
            steps: Vec::new(),
            kept: Vec::new(),
            places: Vec::new(),
        }
    }

    /// Where the position sought is in a layer.
    pub fn target_in(&self, layer: &[Node]) -> Option<usize> {
        layer.iter().position(|node| node.position == self.target)
    }

    /// Fills `next` with the best `width` of the new positions that are one move from `layer` and
    /// may be under `left` moves from the usual goal, best first.
    pub fn advance(&mut self, layer: &[Node], left: usize, width: usize, next: &mut Vec<Node>) {
        self.states += layer.len() as u64;
        self.memory.keep_up_with(self.states);
        self.list_steps(layer);
        self.look_up();
        self.sift(layer, left);
        self.rank(layer, width, next);
    }

    fn list_steps(&mut self, layer: &[Node]) {
        self.steps.clear();
        for (node, parent) in layer.iter().zip(0..) {
            let blank = usize::from(node.blank);
            let (count, around) = &self.onward[blank * HEADINGS + usize::from(node.heading)];
            for &(from, heading) in &around[..*count] {
                let tile = node.position.tile(from.into());
                let mut sums = node.sums;
                let lookups = std::array::from_fn(|at| {
                    let view = &self.views[at];
                    let group = node.groups[at][view.group_of(tile)];
                    sums[at] -= group.distance() as u8;
                    view.lookup(group, tile.into(), from.into(), blank)
                });
                self.steps.push(Step { lookups, sums, parent, tile, from, heading });
            }
        }
    }

    fn look_up(&mut self) {
        for step in &mut self.steps {
            step.lookups.iter_mut().for_each(Lookup::fetch);
        }
    }

    /// Both passes are free of branches, which could not be predicted.
    fn sift(&mut self, layer: &[Node], left: usize) {
        self.kept.resize(self.steps.len(), 0);
        let mut count = 0;
        for (step, index) in self.steps.iter_mut().zip(0..) {
            for (sum, lookup) in step.sums.iter_mut().zip(&step.lookups) {
                *sum += lookup.group().distance() as u8;
            }
            self.kept[count] = index;
            count += usize::from(usize::from(step.sums[0].max(step.sums[1])) < left);
        }
        let mut fresh = 0;
        for at in 0..count {
            let step = &self.steps[self.kept[at] as usize];
            let position = layer[step.parent as usize].position_after(step);
            self.kept[fresh] = self.kept[at];
            fresh += usize::from(!self.memory.has_met(position, left));
        }
        self.kept.truncate(fresh);
    }

    /// A counting sort, which keeps equals in their order.
    fn rank(&mut self, layer: &[Node], width: usize, next: &mut Vec<Node>) {
        let steps = self.kept.iter().map(|&index| &self.steps[index as usize]);
        let best = steps.clone().map(Step::score).min().unwrap_or(0);
        self.places.clear();
        for step in steps.clone() {
            let behind = step.score() - best;
            if behind >= self.places.len() {
                self.places.resize(behind + 1, 0);
            }
            self.places[behind] += 1;
        }
        let mut before = 0;
        for place in &mut self.places {
            before += std::mem::replace(place, before);
        }
        next.resize(self.kept.len().min(width), Node::default());
        for step in steps {
            let place = &mut self.places[step.score() - best];
            if let Some(node) = next.get_mut(*place as usize) {
                node.follow(&layer[step.parent as usize], step, &self.views);
            }
            *place += 1;
        }
    }
}

impl Node {
    fn position_after(&self, step: &Step) -> Packed {
        self.position.slid(step.tile, step.from.into(), self.blank.into())
    }

    /// Becomes what `step` makes of `parent`.
    fn follow(&mut self, parent: &Self, step: &Step, views: &[View; VIEWS]) {
        *self = Self {
            groups: parent.groups,
            position: parent.position_after(step),
            parent: step.parent,
            sums: step.sums,
            blank: step.from,
            heading: step.heading,
        };
        for ((groups, view), lookup) in self.groups.iter_mut().zip(views).zip(&step.lookups) {
            groups[view.group_of(step.tile)] = lookup.group();
        }
    }
}
