//! The attempts, and the proof of the best start that they find.

use std::sync::Arc;

use super::arrange;
use super::request::Request;
use super::start::{self, Flaws, Start};
use crate::blocks::board::FixedParts;
use crate::blocks::solve::{self, PositionMap, SearchResult};
use crate::blocks::{Board, Move, grid};
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{Cancelled, Progress};

/// Positions that all attempts together may visit: some seconds of work.
const TOTAL_BUDGET: usize = 60_000_000;
/// The same, when any par will do and the search only hopes for a better board.
const ANY_PAR_BUDGET: usize = 300_000;
/// Positions that the proof of a start from a partial map may visit.
const PROOF_BUDGET: usize = 100_000;
/// Attempts past the limit, while there is not even a fallback with a sound start.
const EXTRA_ATTEMPTS: u32 = 1_000;
/// Positions after which the search ends even without such a fallback.
const FINAL_BUDGET: usize = TOTAL_BUDGET + TOTAL_BUDGET / 4;
/// Charged for each attempt beside its map, so that tiny maps use up the budget too.
const ATTEMPT_COST: usize = 100;

/// The most positions mapped round a fresh Gridlock board, and round a changed one. Larger maps
/// admit looser boards, and leave the budget fewer attempts.
const FRESH_LOT_CAPACITY: usize = 600;
const MAX_LOT_CAPACITY: usize = 3_000;
/// Klotski's maps: large up to the traditional 4×5, where a map may then be complete, and small
/// beyond, where the search moves on from one partial map to the next.
const SMALL_KLOTSKI_CELLS: usize = 20;
const SMALL_KLOTSKI_CAPACITY: usize = 90_000;
const LARGE_KLOTSKI_CAPACITY: usize = 12_000;

/// How far a Gridlock climb may go. Each limit trades the boards within reach against attempts.
struct ClimbLimits {
    /// Attempts without gain after which it starts afresh.
    stalled_attempts: u32,
    /// A board that is no better is kept only if its map is at most this percentage of the last.
    drift_percent: usize,
    /// A changed board's map may hold this many times the positions of the last, and some more.
    growth_factor: usize,
    growth_margin: usize,
}

const SMALL_LOT: ClimbLimits =
    ClimbLimits { stalled_attempts: 100, drift_percent: 160, growth_factor: 3, growth_margin: 100 };
const LARGE_LOT: ClimbLimits =
    ClimbLimits { stalled_attempts: 400, drift_percent: 120, growth_factor: 2, growth_margin: 300 };

/// A start whose par and flaws were found by a forward search.
pub struct ProvenStart {
    pub start: Start,
    pub solution: Vec<Move>,
    pub solutions: u128,
}

/// The arrangement that the next attempt builds on.
struct Baseline {
    start: Start,
    map: PositionMap,
    /// Attempts since it last got better.
    stalled: u32,
}

pub struct Search<'a, 'w> {
    request: &'a Request,
    random: &'a mut Random,
    progress: &'a mut ProgressSink<'w>,
    spent: usize,
    best: Option<ProvenStart>,
    baseline: Option<Baseline>,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(
        request: &'a Request,
        random: &'a mut Random,
        progress: &'a mut ProgressSink<'w>,
    ) -> Self {
        Self { request, random, progress, spent: 0, best: None, baseline: None }
    }

    pub fn run(mut self, attempts: u32) -> Result<Option<ProvenStart>, Cancelled> {
        for attempt in 1..attempts + EXTRA_ATTEMPTS {
            self.progress.tell(Progress::Attempt(attempt))?;
            let is_over = attempt >= attempts || self.spent > TOTAL_BUDGET;
            self.attempt(is_over)?;
            let is_done = self.best.as_ref().is_some_and(|best| {
                let (flaws, shortfall) = self.rating(&best.start);
                let is_met =
                    flaws == Flaws::default() && (shortfall == 0 || self.spent > ANY_PAR_BUDGET);
                is_met || is_over && flaws.poor_start == 0
            });
            if is_done || self.spent > FINAL_BUDGET {
                break;
            }
        }
        Ok(self.best)
    }

    fn limits(&self) -> &'static ClimbLimits {
        if self.request.is_large_lot() { &LARGE_LOT } else { &SMALL_LOT }
    }

    /// Less is better.
    fn rating(&self, start: &Start) -> (Flaws, usize) {
        (start.flaws, self.request.shortfall(start.par))
    }

    fn is_record(&self, start: &Start) -> bool {
        self.best.as_ref().is_none_or(|best| self.rating(start) < self.rating(&best.start))
    }

    fn attempt(&mut self, is_over: bool) -> Result<(), Cancelled> {
        let request = self.request;
        let limits = self.limits();
        let patience = |it: &Baseline| match request.is_gridlock() {
            true => limits.stalled_attempts,
            false => u32::from(!it.map.is_complete),
        };
        self.baseline.take_if(|baseline| baseline.stalled >= patience(baseline));
        let (board, capacity) = self.next_board();
        let map = PositionMap::explore(&board, capacity, request.plates == 0);
        self.spent += map.len() + ATTEMPT_COST;
        self.baseline.iter_mut().for_each(|baseline| baseline.stalled += 1);
        // A partial map costs a proof, so Gridlock takes one only if it may get no other.
        if !map.is_complete && request.is_gridlock() && request.pieces.is_none() && !is_over {
            return Ok(());
        }
        let Some(mut start) = start::best_start(request, &board.fixed, &map, self.random) else {
            return Ok(());
        };
        if self.is_record(&start) {
            let Some(proven) = self.prove(&start.board, map.is_complete)? else { return Ok(()) };
            (start.par, start.flaws) = (proven.start.par, proven.start.flaws);
            if self.is_record(&start) {
                self.best = Some(proven);
            }
        } else if !map.is_complete {
            return Ok(());
        }
        let stalled = match &self.baseline {
            Some(old) if self.rating(&start) > self.rating(&old.start) => return Ok(()),
            // Left to drift, equally good boards grow loose, and each attempt slow.
            Some(old) if self.rating(&start) == self.rating(&old.start) => {
                if map.len() * 100 > old.map.len() * limits.drift_percent {
                    return Ok(());
                }
                old.stalled
            }
            _ => 0,
        };
        self.baseline = Some(Baseline { start, map, stalled });
        Ok(())
    }

    /// The next board to map, and how many of its positions.
    fn next_board(&mut self) -> (Board, usize) {
        let request = self.request;
        let klotski_capacity = if request.cells() <= SMALL_KLOTSKI_CELLS {
            SMALL_KLOTSKI_CAPACITY
        } else {
            LARGE_KLOTSKI_CAPACITY
        };
        match (&self.baseline, request.is_gridlock()) {
            (None, true) => (arrange::fresh(request, self.random), FRESH_LOT_CAPACITY),
            (None, false) => (arrange::fresh(request, self.random), klotski_capacity),
            (Some(Baseline { start, map, .. }), true) => {
                // A large lot is so full that its gaps must move for other cars to fit.
                let pieces = match request.is_large_lot() {
                    true => map.pieces(self.random.below(map.len())),
                    false => start.board.pieces.clone(),
                };
                let board = Board { pieces, fixed: start.board.fixed.clone() };
                let limits = self.limits();
                let capacity = limits.growth_factor * map.len() + limits.growth_margin;
                (arrange::changed(request, &board, self.random), capacity.min(MAX_LOT_CAPACITY))
            }
            // The map was partial, so there is more to see from its far side.
            (Some(baseline), false) => (baseline.start.board.clone(), klotski_capacity),
        }
    }

    fn prove(&mut self, board: &Board, is_small: bool) -> Result<Option<ProvenStart>, Cancelled> {
        let mut solved = |board: &Board| {
            let (found, states) =
                solve::search(board, (!is_small).then_some(PROOF_BUDGET), self.progress)?;
            self.spent += states;
            Ok(if let SearchResult::Solved(moves, count) = found {
                Some((moves, count))
            } else {
                None
            })
        };
        let Some((solution, solutions)) = solved(board)? else { return Ok(None) };
        let par = solution.len();
        let plates = board.fixed.plates;
        let bare = || Board {
            fixed: Arc::new(FixedParts { plates: 0, ..FixedParts::clone(&board.fixed) }),
            ..board.clone()
        };
        let flaws = Flaws {
            poor_start: self.request.start_faults(
                grid::index(board.pieces[0].at),
                board.covered(),
                plates,
                par,
            ),
            idle_plates: plates != 0
                && solved(&bare())?.is_none_or(|(moves, _)| moves.len() == par),
            not_unique: self.request.unique && solutions != 1,
            miss: self.request.window.miss(par),
            idle_pieces: 0,
        };
        Ok(Some(ProvenStart {
            start: Start { board: board.clone(), par, flaws },
            solution,
            solutions,
        }))
    }
}
