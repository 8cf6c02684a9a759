//! Shortest solutions by IDA* (Korf, "Depth-first iterative-deepening", 1985): depth-first search
//! that gives up wherever an estimate, never too high, exceeds the moves left, repeated with two
//! more moves until it reaches the goal.

use super::is_small;
use crate::search::progress::ProgressSink;
use crate::tiles::Board;
use crate::util::hash::GOLDEN_RATIO;
use crate::{Cancelled, Direction, Progress};

/// Positions between two looks at the budget and the progress callback.
const CHECKPOINT_INTERVAL: u64 = 1 << 14;
/// The most positions remembered. The table grows with the search, so that it stays in cache.
const MAX_MEMORY: usize = 1 << 18;
/// Its first size, and the factor by which it grows once the search has visited that many times
/// its size. Growing forgets all that it held.
const FIRST_MEMORY: usize = 1 << 10;
const MEMORY_GROWTH: usize = 4;
/// A tile of a packed position: 16 of them fill a word.
const TILE_BITS: u32 = 4;
/// The low bits of a remembered position, which hold the moves that were left there.
const LEFT_BITS: u32 = 8;
/// A cell for every `u8`, so that indexing needs no bounds check.
const PADDED_CELLS: usize = 1 << u8::BITS;
/// The most neighbours of a cell.
pub(super) const WAYS: usize = Direction::ALL.len();

/// A lower bound on the moves left that has their parity, and is 0 only at the goal.
pub(super) trait Heuristic {
    type Change: Copy + Default;

    fn value(&self) -> usize;

    /// What sliding a tile would change, and the value then.
    fn slid(&self, tile: usize, from: usize, to: usize) -> (Self::Change, usize);

    /// Puts a change in force, and gives the one that undoes it.
    fn exchange(&mut self, tile: usize, change: Self::Change) -> Self::Change;
}

/// Each cell's neighbours, as a count and the cells.
pub(super) fn neighbours(board: &Board) -> Vec<(usize, [u8; WAYS])> {
    let around = |cell| {
        let (mut count, mut cells) = (0, [0; WAYS]);
        for next in Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way)) {
            cells[count] = next as u8;
            count += 1;
        }
        (count, cells)
    };
    (0..board.cells().len()).map(around).collect()
}

/// The four directions, and `START` for no move yet.
const HEADINGS: usize = WAYS + 1;
const START: usize = WAYS;

fn onward(board: &Board) -> Vec<(usize, [(u8, u8); WAYS])> {
    let choices = |index: usize| {
        let (mut count, mut moves) = (0, [(0, 0); WAYS]);
        for &way in Direction::ALL.iter().filter(|way| way.opposite() as usize != index % HEADINGS)
        {
            if let Some(cell) = board.neighbour(index / HEADINGS, way) {
                moves[count] = (cell as u8, way as u8);
                count += 1;
            }
        }
        (count, moves)
    };
    (0..board.cells().len() * HEADINGS).map(choices).collect()
}

#[derive(Clone, Copy, Default)]
struct Child<C> {
    change: C,
    value: u16,
    from: u8,
    heading: u8,
}

enum Stop {
    Found,
    Spent,
    Cancelled,
}

struct Search<'a, 'w, E> {
    heuristic: E,
    cells: [u8; PADDED_CELLS],
    /// By the blank's cell and its last move: where it may go next, without turning back.
    onward: Vec<(usize, [(u8, u8); WAYS])>,
    /// Positions of at most 16 cells, packed whole, with the moves that were left there.
    searched: Vec<u64>,
    /// The blank's cells on the way to the goal, last first.
    trail: Vec<usize>,
    bound: usize,
    states: u64,
    budget: u64,
    progress: &'a mut ProgressSink<'w>,
}

/// A shortest solution of a solvable board, unless it has over `longest` moves or `budget` runs
/// out. What is spent is taken off the budget.
pub(super) fn shortest(
    board: &Board,
    heuristic: impl Heuristic,
    longest: usize,
    budget: &mut u64,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    let mut search = Search {
        bound: heuristic.value(),
        heuristic,
        cells: [0; PADDED_CELLS],
        onward: onward(board),
        searched: vec![0; if is_small(board) { FIRST_MEMORY } else { 0 }],
        trail: Vec::new(),
        states: 0,
        budget: *budget,
        progress,
    };
    search.cells[..board.cells().len()].copy_from_slice(board.cells());
    let packed =
        board.cells().iter().rev().fold(0, |packed, &tile| packed << TILE_BITS | u64::from(tile));
    let stop = loop {
        if search.bound > longest {
            break Stop::Spent;
        }
        match search.descend(board.blank(), START, packed, search.bound) {
            Ok(()) => search.bound += 2,
            Err(stop) => break stop,
        }
    };
    *budget = budget.saturating_sub(search.states);
    match stop {
        Stop::Found => Ok(Some(board.moves_along(search.trail.into_iter().rev()))),
        Stop::Spent => Ok(None),
        Stop::Cancelled => Err(Cancelled),
    }
}

impl<E: Heuristic> Search<'_, '_, E> {
    fn descend(
        &mut self,
        blank: usize,
        heading: usize,
        packed: u64,
        left: usize,
    ) -> Result<(), Stop> {
        if left == 0 {
            return Err(Stop::Found);
        }
        self.states += 1;
        if self.states.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoint()?;
        }
        // All look-ups come first, free of branches, so that their cache misses overlap.
        let (count, around) = self.onward[blank * HEADINGS + heading];
        let mut children = [Child::<E::Change>::default(); WAYS];
        let mut kept = 0;
        for &(from, heading) in &around[..count] {
            let tile = self.cells[usize::from(from)];
            let (change, value) = self.heuristic.slid(tile.into(), from.into(), blank);
            children[kept % WAYS] = Child { change, value: value as u16, from, heading };
            kept += usize::from(value < left);
        }
        for child in &children[..kept] {
            let from = usize::from(child.from);
            let tile = self.cells[from];
            let shifted = |cell: usize| u64::from(tile).wrapping_shl(TILE_BITS * cell as u32);
            let packed = packed ^ shifted(from) ^ shifted(blank);
            // With no move to spare, the search below is too small to be worth a look-up.
            let has_slack = usize::from(child.value) + 1 < left;
            if has_slack && !self.searched.is_empty() && self.was_searched(packed, left) {
                continue;
            }
            let undo = self.heuristic.exchange(tile.into(), child.change);
            self.cells[blank % PADDED_CELLS] = tile;
            self.descend(from, child.heading.into(), packed, left - 1)
                .inspect_err(|_| self.trail.push(from))?;
            self.cells[from] = tile;
            self.heuristic.exchange(tile.into(), undo);
        }
        Ok(())
    }

    /// Whether this position was met before with as many moves left; if not, it is remembered.
    fn was_searched(&mut self, packed: u64, left: usize) -> bool {
        // An odd factor loses nothing, so the slot and the bits kept in it name the position exactly.
        let mixed = packed.wrapping_mul(GOLDEN_RATIO);
        let index = mixed >> (u64::BITS - self.searched.len().trailing_zeros());
        let slot = &mut self.searched[index as usize];
        let entry = mixed << LEFT_BITS | left as u64;
        let known = (*slot ^ entry) >> LEFT_BITS == 0 && *slot >= entry;
        *slot = if known { *slot } else { entry };
        known
    }

    #[cold]
    fn checkpoint(&mut self) -> Result<(), Stop> {
        if self.states >= self.budget {
            return Err(Stop::Spent);
        }
        if (1..MAX_MEMORY).contains(&self.searched.len())
            && self.states > (MEMORY_GROWTH * self.searched.len()) as u64
        {
            self.searched = vec![0; MEMORY_GROWTH * self.searched.len()];
        }
        let progress = Progress::Searching { depth: self.bound as u32, states: self.states };
        self.progress.tell(progress).map_err(|Cancelled| Stop::Cancelled)
    }
}
