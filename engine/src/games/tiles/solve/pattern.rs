//! A pattern database: how many moves of its own tiles a group needs to get home, from anywhere.
//!
//! Groups that share no tile can be added (Korf and Felner, "Disjoint pattern database heuristics",
//! 2002). These also know which region the blank is in, so every move of a group's tile changes its
//! distance by exactly one, and one bit of the distance tells up from down (Clausecker and
//! Reinefeld, "Zero-aware pattern databases with 1-bit compression", 2019).

use std::sync::Arc;

use super::shapes::{Index, Shapes, order_of};
use crate::search::progress::ProgressSink;
use crate::util::bits::{members, transposed};
use crate::{Cancelled, Progress};

/// Tables are built a word of positions at a time, and their rows are whole words.
const WORD_BITS: usize = u64::BITS as usize;
const WORD_BYTES: usize = size_of::<u64>();
/// In a [`GroupState`], a cover of 16 cells comes first, then an order below 8!, then the distance.
const ORDER_SHIFT: u32 = u16::BITS;
const DISTANCE_SHIFT: u32 = 2 * u16::BITS;

pub(super) struct Pattern {
    pub tiles: Vec<u8>,
    shapes: Arc<Shapes>,
    /// Bytes for each order. Most moves keep the order, and so stay within one row of `bits`.
    row: usize,
    /// Bit 1 of each position's distance. Bit 0 follows from the number of moves made.
    pub bits: Vec<u8>,
}

/// Where a group stands, and its distance from home, in one word so that it stays in a register.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupState(u64);

impl GroupState {
    fn new(cover: u16, order: usize, distance: usize) -> Self {
        Self(u64::from(cover) | (order as u64) << ORDER_SHIFT | (distance as u64) << DISTANCE_SHIFT)
    }

    fn cover(self) -> u16 {
        self.0 as u16
    }

    fn order(self) -> usize {
        usize::from((self.0 >> ORDER_SHIFT) as u16)
    }

    pub fn distance(self) -> usize {
        (self.0 >> DISTANCE_SHIFT) as usize
    }
}

impl Pattern {
    /// A pattern whose `bits` are still to be built or loaded.
    pub fn new(tiles: Vec<u8>, shapes: Arc<Shapes>) -> Self {
        Self {
            tiles,
            row: shapes.count().div_ceil(WORD_BITS) * WORD_BYTES,
            shapes,
            bits: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.shapes.orders * self.row
    }

    fn home(&self) -> u16 {
        self.tiles.iter().map(|tile| 1 << (tile - 1)).sum()
    }

    /// Searches breadth-first from the goal, a shape's whole row of orders at a time.
    pub fn build(
        &mut self,
        last_cell: usize,
        progress: &mut ProgressSink,
    ) -> Result<(), Cancelled> {
        let shapes = &self.shapes;
        let words = self.shapes.orders.div_ceil(WORD_BITS);
        let mut seen = vec![0_u64; shapes.count() * words];
        // A move always leads to a shape of the other parity, so two layers can share this.
        let mut arrived = seen.clone();
        let mut bits = seen.clone();
        let mut due = vec![false; shapes.count()];
        let mut fresh = vec![0; words];
        let mut orders = Vec::new();

        let mut layer = vec![shapes.index().shape(self.home(), last_cell)];
        arrived[layer[0] * words] = 1;
        let mut distance = 0;
        while !layer.is_empty() {
            progress.tell(Progress::Tables)?;
            for &shape in &layer {
                orders.clear();
                for (word, at) in (shape * words..).take(words).enumerate() {
                    fresh[word] = std::mem::take(&mut arrived[at]) & !seen[at];
                    seen[at] |= fresh[word];
                    orders.extend(members(fresh[word]).map(|bit| (word * WORD_BITS + bit) as u16));
                }
                if orders.is_empty() {
                    continue;
                }
                if distance & 2 != 0 {
                    bits[shape * words..]
                        .iter_mut()
                        .zip(&fresh)
                        .for_each(|(word, fresh)| *word |= fresh);
                }
                for edge in shapes.edges(shape) {
                    due[edge.shape] = true;
                    let row = &mut arrived[edge.shape * words..][..words];
                    let Some(carried) = edge.carry.map(|carry| shapes.all_carried(carry)) else {
                        row.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
                        continue;
                    };
                    for &order in &orders {
                        let order = usize::from(carried[usize::from(order)]);
                        row[order / WORD_BITS] |= 1 << (order % WORD_BITS);
                    }
                }
            }
            layer = (0..due.len()).filter(|&shape| std::mem::take(&mut due[shape])).collect();
            distance += 1;
        }
        drop((seen, arrived));
        self.store(&bits, words);
        Ok(())
    }

    /// Takes bits in rows by shape, and keeps them in rows by order.
    fn store(&mut self, by_shape: &[u64], words: usize) {
        self.bits = vec![0; self.size()];
        for (rows, column) in by_shape.chunks(WORD_BITS * words).zip((0..).step_by(WORD_BYTES)) {
            for word in 0..words {
                let block =
                    std::array::from_fn(|row| rows.get(row * words + word).copied().unwrap_or(0));
                for (bits, order) in
                    transposed(block).into_iter().zip(word * WORD_BITS..self.shapes.orders)
                {
                    self.bits[order * self.row + column..][..WORD_BYTES]
                        .copy_from_slice(&bits.to_le_bytes());
                }
            }
        }
    }

    /// Finds the group on a solvable board, and its distance by walking it home.
    pub fn locate(&self, cells: &[u8], width: usize) -> GroupState {
        let mine = |cell: &usize| self.tiles.contains(&cells[*cell]);
        let cover: u16 = (0..cells.len()).filter(mine).map(|cell| 1 << cell).sum();
        let tiles: Vec<_> = (0..cells.len()).filter(mine).map(|cell| cells[cell]).collect();
        let blank = cells.iter().position(|&tile| tile == 0).expect("a board has a blank");
        let colours = |cover: u16| members(cover.into()).map(|cell| cell / width + cell % width);
        let parity = (colours(cover).chain(colours(self.home())).sum::<usize>() % 2) as u8;

        let probe = self.probe();
        let index = self.shapes.index();
        let goal = (index.shape(self.home(), cells.len() - 1), 0);
        let mut at = (index.shape(cover, blank), order_of(&tiles));
        let mut distance = 0;
        while at != goal {
            let is_odd = (parity + distance) % 2;
            let closer = probe.bit(at.0, at.1) ^ is_odd ^ 1;
            let mut next = self.shapes.edges(at.0).map(|edge| {
                (edge.shape, edge.carry.map_or(at.1, |carry| index.carried(carry, at.1)))
            });
            let next = next.find(|&(shape, order)| probe.bit(shape, order) == closer);
            at = next.expect("a solvable position has a neighbour nearer home");
            distance += 1;
        }
        GroupState::new(cover, order_of(&tiles), distance.into())
    }

    pub fn probe(&self) -> Probe<'_> {
        Probe { index: self.shapes.index(), row: self.row, bits: &self.bits }
    }
}

/// What a search reads of a pattern, with no pointer to follow on the way.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    index: Index<'a>,
    row: usize,
    bits: &'a [u8],
}

impl<'a> Probe<'a> {
    #[inline(always)]
    fn bit(&self, shape: usize, order: usize) -> u8 {
        self.bits[order * self.row + shape / 8] >> (shape % 8) & 1
    }

    /// What to look up when one of the group's tiles slides `from` a cell `to` the blank's.
    #[inline(always)]
    pub fn slide(&self, group: GroupState, from: usize, to: usize) -> Lookup<'a> {
        let cover = group.cover() ^ 1 << from ^ 1 << to;
        let order = self.index.carried(Shapes::carry(group.cover(), from, to), group.order());
        let shape = self.index.shape(cover, from);
        Lookup {
            source: &self.bits[order * self.row + shape / 8],
            byte: 0,
            shift: (shape % 8) as u8,
            cover,
            order: order as u16,
            further: group.distance() as u8 + 1,
        }
    }
}

/// A group after a move, but for the bit that tells whether it has come nearer home. Reading that
/// is a step of its own, since it may have to wait for main memory.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    source: &'a u8,
    byte: u8,
    shift: u8,
    cover: u16,
    order: u16,
    /// The distance if it has not.
    further: u8,
}

impl Lookup<'_> {
    #[inline(always)]
    pub fn fetch(&mut self) {
        self.byte = *self.source;
    }

    /// The group, once the bit is fetched.
    #[inline(always)]
    pub fn group(&self) -> GroupState {
        let is_nearer = (self.byte >> self.shift ^ self.further >> 1) & 1;
        GroupState::new(self.cover, self.order.into(), (self.further - 2 * is_nearer).into())
    }
}
