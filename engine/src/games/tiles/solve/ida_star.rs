//! Shortest solutions by IDA* (Korf, "Depth-first iterative-deepening", 1985): depth-first search
//! that gives up wherever an estimate, never too high, exceeds the moves left, repeated with two
//! more moves until it reaches the goal.

use super::is_small;
use super::memory::{Memory, Packed};
use crate::search::progress::ProgressSink;
use crate::tiles::Board;
use crate::{Cancelled, Direction, Progress};

/// Positions between two looks at the budget and the progress callback.
pub(super) const CHECKPOINT_INTERVAL: u64 = 1 << 14;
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
pub(super) const HEADINGS: usize = WAYS + 1;
pub(super) const START: usize = WAYS;

/// Where the blank may go next without turning back: a count, and each cell with its heading.
pub(super) type Onward = (usize, [(u8, u8); WAYS]);

/// By the blank's cell, and then by its last move.
pub(super) fn onward(board: &Board) -> Vec<Onward> {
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

/// What a search for a shortest solution has shown.
pub(super) enum Ending {
    Shortest(Vec<Direction>),
    /// No solution has fewer moves.
    AtLeast(usize),
}

impl Ending {
    pub fn moves(self) -> Option<Vec<Direction>> {
        match self {
            Self::Shortest(moves) => Some(moves),
            Self::AtLeast(_) => None,
        }
    }
}

pub(super) enum Stop {
    Found,
    Spent,
    Cancelled,
}

impl Stop {
    /// `trail` has the blank's cells on the way to the goal, last first.
    pub fn ending(
        self,
        board: &Board,
        trail: Vec<usize>,
        bound: usize,
    ) -> Result<Ending, Cancelled> {
        match self {
            Self::Found => Ok(Ending::Shortest(board.moves_along(trail.into_iter().rev()))),
            Self::Spent => Ok(Ending::AtLeast(bound)),
            Self::Cancelled => Err(Cancelled),
        }
    }
}

struct Search<'a, 'w, E> {
    heuristic: E,
    cells: [u8; PADDED_CELLS],
    onward: Vec<Onward>,
    /// Only on a board of at most 16 cells.
    memory: Option<Memory>,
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
) -> Result<Ending, Cancelled> {
    let mut search = Search {
        bound: heuristic.value(),
        heuristic,
        cells: [0; PADDED_CELLS],
        onward: onward(board),
        memory: is_small(board).then(Memory::new),
        trail: Vec::new(),
        states: 0,
        budget: *budget,
        progress,
    };
    search.cells[..board.cells().len()].copy_from_slice(board.cells());
    let packed = Packed::of(board);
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
    stop.ending(board, search.trail, search.bound)
}

impl<E: Heuristic> Search<'_, '_, E> {
    fn descend(
        &mut self,
        blank: usize,
        heading: usize,
        packed: Packed,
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
            let packed = packed.slid(tile, from, blank);
            // With no move to spare, the search below is too small to be worth a look-up.
            let has_slack = usize::from(child.value) + 1 < left;
            if has_slack && self.memory.as_mut().is_some_and(|memory| memory.has_met(packed, left))
            {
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

    #[cold]
    fn checkpoint(&mut self) -> Result<(), Stop> {
        if self.states >= self.budget {
            return Err(Stop::Spent);
        }
        if let Some(memory) = &mut self.memory {
            memory.keep_up_with(self.states);
        }
        let progress = Progress::Searching { depth: self.bound as u32, states: self.states };
        self.progress.tell(progress).map_err(|Cancelled| Stop::Cancelled)
    }
}
