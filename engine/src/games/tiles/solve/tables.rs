//! The pattern databases of a board size, and the estimate that they add up to.

use std::sync::{Arc, Mutex, PoisonError};

use super::ida_star::Heuristic;
use super::pattern::{GroupState, Lookup, Pattern, Probe};
use super::shapes::{MAX_GROUP, Shapes};
use crate::Cancelled;
use crate::search::progress::ProgressSink;
use crate::tiles::Board;

/// Tables keep a set of cells in a `u16`.
pub(super) const MAX_CELLS: usize = 16;
/// No size has more groups.
const MAX_GROUPS: usize = 3;
/// A power of two lets a mask replace the bounds check.
const PADDED_GROUPS: usize = MAX_GROUPS.next_power_of_two();
/// Tiles in a group. Larger groups estimate better, and their tables are many times as large.
const GROUP_SIZE: usize = 6;
/// No exchange of two tiles between these groups makes searches smaller.
const CLASSIC_GROUPS: [&[u8]; 3] = [&[10, 11, 12, 13, 14, 15], &[2, 3, 4, 6, 7, 8], &[1, 5, 9]];

/// Tables for one size, which is no wider than it is high.
pub(super) struct Tables {
    size: (usize, usize),
    pub patterns: Vec<Pattern>,
}

impl Tables {
    /// Tables whose bits are still to be built or loaded.
    pub fn new(size: (usize, usize), groups: &[&[u8]]) -> Self {
        let mut shapes: [Option<Arc<Shapes>>; MAX_GROUP + 1] = Default::default();
        let patterns = groups.iter().map(|tiles| {
            let new = || Arc::new(Shapes::new(size.0, size.1, tiles.len()));
            Pattern::new(tiles.to_vec(), shapes[tiles.len()].get_or_insert_with(new).clone())
        });
        Self { size, patterns: patterns.collect() }
    }

    pub fn built(mut self, progress: &mut ProgressSink) -> Result<Self, Cancelled> {
        for pattern in &mut self.patterns {
            pattern.build(self.size.0 * self.size.1 - 1, progress)?;
        }
        Ok(self)
    }

    /// The usual tables of a size, built on first use and then kept: a few megabytes each.
    pub fn standard(
        size: (usize, usize),
        progress: &mut ProgressSink,
    ) -> Result<Arc<Self>, Cancelled> {
        static BUILT: Mutex<Vec<Arc<Tables>>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = built.iter().find(|tables| tables.size == size) {
            return Ok(tables.clone());
        }
        let tiles: Vec<u8> = (1..(size.0 * size.1) as u8).collect();
        let groups = match size {
            (4, 4) => CLASSIC_GROUPS.to_vec(),
            _ => tiles.chunks(GROUP_SIZE).collect(),
        };
        let tables = Arc::new(Self::new(size, &groups).built(progress)?);
        built.push(tables.clone());
        Ok(tables)
    }
}

/// Where each group stands.
pub(super) type Groups = [GroupState; MAX_GROUPS];

/// The tables' sum for a board, as one side of the main diagonal sees it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    /// Each tile's pattern, and that pattern's index.
    owner: [(Probe<'a>, usize); MAX_CELLS],
    /// Where each cell lies in this view.
    cell: [u8; MAX_CELLS],
    groups: [GroupState; PADDED_GROUPS],
    pub sum: usize,
}

impl<'a> View<'a> {
    pub fn plain(tables: &'a Tables, board: &Board) -> Self {
        Self::new(tables, board, |cell| cell)
    }

    /// Of a square board.
    pub fn mirrored(tables: &'a Tables, board: &Board) -> Self {
        let side = board.width();
        Self::new(tables, &board.transposed(), |cell| cell % side * side + cell / side)
    }

    /// `seen` is the board in this view, and `image` takes a cell there.
    fn new(tables: &'a Tables, seen: &Board, image: impl Fn(usize) -> usize) -> Self {
        let patterns = &tables.patterns;
        let mut view = Self {
            owner: [(patterns[0].probe(), 0); MAX_CELLS],
            cell: std::array::from_fn(|cell| image(cell) as u8),
            groups: Default::default(),
            sum: 0,
        };
        for (index, pattern) in patterns.iter().enumerate() {
            view.groups[index] = pattern.locate(seen.cells(), seen.width());
            view.sum += view.groups[index].distance();
            for tile in 1..seen.cells().len() {
                if pattern.tiles.contains(&(image(tile - 1) as u8 + 1)) {
                    view.owner[tile] = (pattern.probe(), index);
                }
            }
        }
        view
    }

    pub fn groups(&self) -> Groups {
        std::array::from_fn(|index| self.groups[index])
    }

    #[inline(always)]
    pub fn group_of(&self, tile: u8) -> usize {
        self.owner[usize::from(tile) % MAX_CELLS].1
    }

    /// What to look up when a tile slides, whose group stands as `group`.
    #[inline(always)]
    pub fn lookup(&self, group: GroupState, tile: usize, from: usize, to: usize) -> Lookup<'a> {
        let cell = |cell: usize| usize::from(self.cell[cell % MAX_CELLS]) % MAX_CELLS;
        self.owner[tile % MAX_CELLS].0.slide(group, cell(from), cell(to))
    }

    /// Where the tile's group would stand, and the sum then.
    #[inline(always)]
    fn slid(&self, tile: usize, from: usize, to: usize) -> (GroupState, usize) {
        let before = self.groups[self.owner[tile % MAX_CELLS].1 % PADDED_GROUPS];
        let mut lookup = self.lookup(before, tile, from, to);
        lookup.fetch();
        let group = lookup.group();
        (group, self.sum + group.distance() - before.distance())
    }

    #[inline(always)]
    fn exchange(&mut self, tile: usize, group: GroupState) -> GroupState {
        let index = self.owner[tile % MAX_CELLS].1 % PADDED_GROUPS;
        let before = std::mem::replace(&mut self.groups[index], group);
        self.sum = self.sum + group.distance() - before.distance();
        before
    }
}

/// The greatest sum of `N` views. A square board's mirror image is as far from the goal as the
/// board, so the same tables give it a second estimate.
pub(super) struct Sums<'a, const N: usize>([View<'a>; N]);

impl<'a> Sums<'a, 1> {
    pub fn plain(tables: &'a Tables, board: &Board) -> Self {
        Self([View::plain(tables, board)])
    }
}

impl<'a> Sums<'a, 2> {
    pub fn mirrored(tables: &'a Tables, board: &Board) -> Self {
        Self([View::plain(tables, board), View::mirrored(tables, board)])
    }
}

impl<const N: usize> Heuristic for Sums<'_, N>
where
    [GroupState; N]: Default,
{
    type Change = [GroupState; N];

    fn value(&self) -> usize {
        self.0.iter().map(|view| view.sum).max().unwrap_or(0)
    }

    #[inline(always)]
    fn slid(&self, tile: usize, from: usize, to: usize) -> (Self::Change, usize) {
        let mut groups = [GroupState::default(); N];
        let mut value = 0;
        for (view, group) in self.0.iter().zip(&mut groups) {
            let sum;
            (*group, sum) = view.slid(tile, from, to);
            value = value.max(sum);
        }
        (groups, value)
    }

    #[inline(always)]
    fn exchange(&mut self, tile: usize, mut groups: Self::Change) -> Self::Change {
        for (view, group) in self.0.iter_mut().zip(&mut groups) {
            *group = view.exchange(tile, *group);
        }
        groups
    }
}
