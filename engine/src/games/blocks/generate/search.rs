//! A best-first search among boards.
//!
//! An attempt takes the most promising board of a pool, changes a few blocks at a position in the
//! harder half of its solution, and maps the new board's basin. A solvable result joins the pool,
//! scored by its greatest par less a charge for its size, since large basins slow every later
//! attempt. Nothing is thrown away for being worse, so the search can cross a valley. Once a basin
//! has a start with the par that is aimed for, that start is made minimal if asked, and proved. A
//! pool that has stopped rising is dropped for a new one, in a frame that is drawn anew.

use super::demands::Demands;
use super::frames::Frames;
use super::pool::{Member, Pool};
use super::proof::{Flaws, ProvenStart, Prover};
use super::request::Request;
use super::stock::Stock;
use super::tuning::{MOVE, Tuning};
use crate::blocks::Board;
use crate::blocks::scale::scale;
use crate::blocks::solve::Basin;
use crate::blocks::{Metric, grid};
use crate::recipes::grade::GRADE_COUNT;
use crate::recipes::window::Window;
use crate::search::progress::ProgressSink;
use crate::util::hash::scramble;
use crate::util::random::{Random, SALT_BITS};
use crate::{Cancelled, Progress};

/// Work is counted in positions. By the grade of the par that is aimed for, the millions after which
/// any par of the window will do.
const AIM_MILLIONS: [usize; GRADE_COUNT] = [1, 1, 1, 2, 2, 3, 4, 5, 10, 16];
/// The work after that, until the closest board is given as a fallback.
const WINDOW_BUDGET: usize = 8_000_000;
/// The same where boards are known to be rare.
const RARE_WINDOW_BUDGET: usize = 20_000_000;
/// A search is hopeless if for this much work its best par has not risen, and is still under this
/// percentage of the window's least.
const HOPELESS_WORK: usize = 3_000_000;
const HOPELESS_PERCENT: usize = 70;
/// Charged for each attempt beside its positions, so that tiny basins use up the budget too.
const ATTEMPT_COST: usize = 30;
/// Attempts past the recipe's limit, while there is not even a fallback with a sound start.
const EXTRA_ATTEMPTS: u32 = 1_000;

/// Solvable fresh boards that a pool begins with, unless that takes more attempts than this.
const FOUNDERS: usize = 12;
const FOUNDING_ATTEMPTS: u32 = 200;
/// Positions kept of each member, at which it is changed.
const SITES: usize = 6;
/// A changed board's basin may be this many times as large as its parent's, and some more.
const GROWTH_FACTOR: usize = 4;
const GROWTH_MARGIN: usize = 200;
/// A changed board is dropped unmapped if its par is under this percentage of its parent's.
const EARLY_PERCENT: usize = 40;

/// The moves that a fault of a start costs, and a piece that should matter but does not.
const FAULT_MOVES: usize = 3;
const IDLE_PIECE_MOVES: i64 = 2;
/// From this par, Gridlock's hero may start anywhere: in most hard boards it must first back away.
const ANY_START_PAR: usize = 18;

/// How far a position is from being the start that is wanted. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    flaws: Flaws,
    /// Moves outside the aim.
    off_aim: usize,
}

/// One pool, and what its boards have in common.
struct Round {
    request: Request,
    stock: Stock,
    pool: Pool,
    attempts: u32,
}

pub struct Search<'a, 'w> {
    demands: Demands,
    tuning: Tuning,
    random: &'a mut Random,
    progress: &'a mut ProgressSink<'w>,
    attempts: u32,
    spent: usize,
    fresh_capacity: usize,
    /// The greatest par so far, and the work that had been done when it turned up.
    record: (usize, usize),
    /// The best start that was not worth a proof, since it has a flaw or is off the aim.
    closest: Option<(Rating, Board, Request)>,
    best: Option<(Rating, ProvenStart)>,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(
        demands: Demands,
        frames: &Frames,
        random: &'a mut Random,
        progress: &'a mut ProgressSink<'w>,
    ) -> Self {
        let tuning = Tuning::of(&demands, frames);
        Self {
            demands,
            random,
            progress,
            attempts: 0,
            spent: 0,
            fresh_capacity: tuning.fresh_capacity,
            tuning,
            record: (0, 0),
            closest: None,
            best: None,
        }
    }

    pub fn run(mut self, frames: &Frames) -> Result<Option<ProvenStart>, Cancelled> {
        while !self.is_over() {
            let request = frames.draw(self.random);
            self.round(self.eased(request))?;
        }
        if let Some((rating, board, request)) = self.closest.take()
            && self.best.as_ref().is_none_or(|(best, ..)| rating < *best)
        {
            self.finish(board, &request)?;
        }
        Ok(self.best.map(|(_, start)| start))
    }

    /// Lets Gridlock's hero start near its exit where few boards would do otherwise. In single
    /// steps, a long lane alone would use up the pars of the first grade.
    fn eased(&self, mut request: Request) -> Request {
        if self.demands.aim.least >= ANY_START_PAR || request.fixed.metric == Metric::Step {
            request.last_start_column = grid::SIDE;
        }
        request
    }

    fn aim_budget(&self) -> usize {
        let grade = scale(self.demands.variant).grade(self.demands.aim.least);
        AIM_MILLIONS[grade as usize - 1] * 1_000_000
    }

    /// The pars that are worth a proof.
    fn wanted(&self) -> Window {
        if self.spent < self.aim_budget() { self.demands.aim } else { self.demands.window }
    }

    /// A drawn par that proves out of reach is given up. The closest to it would be the same few
    /// boards for every seed.
    fn off_aim(&self, par: usize) -> usize {
        let aim = if self.demands.is_spread { self.wanted() } else { self.demands.aim };
        aim.miss(par)
    }

    fn is_over(&self) -> bool {
        let best = self.best.as_ref();
        let is_met = best.is_some_and(|(rating, proven)| {
            rating.flaws == Flaws::default() && self.wanted().miss(proven.solution.len()) == 0
        });
        let has_fallback = best.is_some()
            || self.closest.as_ref().is_some_and(|(rating, ..)| rating.flaws.poor_start == 0);
        let extra_attempts = if has_fallback { 0 } else { EXTRA_ATTEMPTS };
        let (par, found_at) = self.record;
        let is_hopeless = has_fallback
            && self.spent > found_at + HOPELESS_WORK
            && par * 100 < self.demands.window.least * HOPELESS_PERCENT;
        let window_budget = if self.demands.is_rare() { RARE_WINDOW_BUDGET } else { WINDOW_BUDGET };
        is_met
            || is_hopeless
            || self.attempts >= self.demands.max_attempts.saturating_add(extra_attempts)
            || self.spent > self.aim_budget() + window_budget
    }

    fn round(&mut self, request: Request) -> Result<(), Cancelled> {
        let stock = Stock::draw(&request, &self.demands, self.random);
        let mut round = Round { request, stock, pool: Pool::default(), attempts: 0 };
        // An easy aim is met at once in a frame that suits it, so a frame is given up sooner.
        let longest_stall = self.tuning.longest_stall.min(self.aim_budget() / 8);
        let mut best_score = None;
        let mut rose_at = self.spent;
        while self.spent < rose_at + longest_stall && !self.is_over() {
            let score = self.attempt(&mut round)?;
            if score > best_score {
                best_score = score;
                rose_at = self.spent;
            }
        }
        if best_score.is_none() {
            self.fresh_capacity = self.tuning.capacity.min(2 * self.fresh_capacity);
        }
        Ok(())
    }

    /// Tries one board, and gives its score if it joins the pool.
    fn attempt(&mut self, round: &mut Round) -> Result<Option<i64>, Cancelled> {
        self.attempts += 1;
        round.attempts += 1;
        self.spent += ATTEMPT_COST;
        self.progress.tell(Progress::Attempt(self.attempts))?;
        let Some((board, mut basin)) = self.next_basin(round) else { return Ok(None) };
        let request = &round.request;
        let (hardest, worth) = self.hardest(request, &board, &basin);
        let par = basin.par(hardest);
        if par > self.record.0 {
            self.record = (par, self.spent);
        }
        let size = basin.len();
        if !round.pool.is_new_kind(par, size) && par < self.wanted().least {
            return Ok(None);
        }
        let at = |position| Board { pieces: basin.pieces(position), ..board.clone() };
        let line = basin.line(hardest);
        let mut sites = vec![at(hardest)];
        sites.extend((1..SITES).map(|_| at(line[self.random.below(line.len().div_ceil(2))])));
        let mut score = worth * MOVE - self.size_cost(&basin);

        let (rating, start) = self.best_start(request, &board, &basin);
        let start_par = basin.par(start);
        if rating.flaws == Flaws::default() && self.wanted().miss(start_par) == 0 {
            let start = at(start);
            if let Some(core) = self.finish(start.clone(), request)?
                && request.pieces.is_some()
            {
                // The count must be made up by pieces that matter, so build on those that do.
                score -= (start.pieces.len() - core.pieces.len()) as i64 * IDLE_PIECE_MOVES * MOVE;
                sites[0] = core;
            }
        } else if self.is_closest(rating) {
            // A fallback must not fail its proof, so only an exact par will do.
            basin.forget_estimates();
            let (rating, start) = self.best_start(request, &board, &basin);
            if self.is_closest(rating) {
                let start = Board { pieces: basin.pieces(start), ..board };
                self.closest = Some((rating, start, request.clone()));
            }
        }
        round.pool.add(Member { sites, par: par.min(self.wanted().most), size }, score);
        Ok(Some(score))
    }

    fn is_closest(&self, rating: Rating) -> bool {
        self.closest.as_ref().is_none_or(|(closest, ..)| rating < *closest)
    }

    /// A fresh or a changed board with its basin, unless it is known, too easy, or unsolvable.
    fn next_basin(&mut self, round: &mut Round) -> Option<(Board, Basin)> {
        let Round { request, stock, pool, attempts } = round;
        let is_founding = pool.len() < FOUNDERS && *attempts <= FOUNDING_ATTEMPTS;
        let parent = if is_founding { None } else { pool.take(self.tuning.wear) };
        let (board, capacity, least_par) = match parent {
            None => (stock.fresh(request, self.random)?, self.fresh_capacity, 0),
            Some(Member { sites, par, size }) => {
                let site = &sites[self.random.below(sites.len())];
                let capacity = self.tuning.capacity.min(GROWTH_FACTOR * size + GROWTH_MARGIN);
                (stock.changed(request, site, self.random)?, capacity, par * EARLY_PERCENT / 100)
            }
        };
        if !pool.is_new(&board) {
            return None;
        }
        let (basin, positions) = Basin::explore(&board, capacity, least_par);
        self.spent += positions;
        let mut basin = basin?;
        if !self.tuning.follows_estimates {
            basin.forget_estimates();
        }
        Some((board, basin))
    }

    /// The position from which a basin promises most, and its worth in moves: its par, up to the
    /// aim, less its faults.
    fn hardest(&self, request: &Request, board: &Board, basin: &Basin) -> (usize, i64) {
        let enough = self.wanted().least;
        let mut hardest = (0, i64::MIN);
        for position in basin.solved_positions() {
            let par = basin.par(position);
            let moves = par.min(enough) as i64;
            // Few hard positions have only one solution, so the others are worth little.
            let moves =
                if known_flaws(request, basin, position).not_unique { moves / 4 } else { moves };
            if moves > hardest.1 {
                let flaws = start_flaws(request, board, basin, position);
                let worth = moves - (flaws.poor_start * FAULT_MOVES) as i64;
                if worth > hardest.1 {
                    hardest = (position, worth);
                }
            }
        }
        hardest
    }

    fn size_cost(&self, basin: &Basin) -> i64 {
        // A partial map stands for a basin that is larger still.
        let size = basin.len() as u64 * if basin.is_complete { 1 } else { 4 };
        // The cube's logarithm counts thirds of a doubling, in whole numbers.
        i64::from(size.pow(3).ilog2()) * self.tuning.doubling_cost / 3
    }

    /// The best position to start from. Among equals it has the hero furthest out, and is then drawn
    /// at random.
    fn best_start(&mut self, request: &Request, board: &Board, basin: &Basin) -> (Rating, usize) {
        let salt = self.random.below(1 << SALT_BITS) as u64;
        let mut best = None;
        for position in basin.solved_positions() {
            let par = basin.par(position);
            let off_aim = self.off_aim(par);
            let flaws = known_flaws(request, basin, position);
            if best.is_some_and(|(rating, _, _, _)| rating < Rating { flaws, off_aim }) {
                continue;
            }
            let rating = Rating { flaws: start_flaws(request, board, basin, position), off_aim };
            let (hero, _) = basin.hero_and_covered(position);
            let nearness = grid::CELLS - request.hero_distance(hero);
            let rated = (rating, nearness, scramble(salt + position as u64), position);
            if best.is_none_or(|best| rated < best) {
                best = Some(rated);
            }
        }
        let (rating, _, _, position) = best.expect("a basin has a way to win");
        (rating, position)
    }

    /// Proves a start, and keeps it if it is the best so far. Where a minimal board is wanted, it
    /// gives the board of the pieces that matter.
    fn finish(&mut self, start: Board, request: &Request) -> Result<Option<Board>, Cancelled> {
        let mut prover = Prover { request, progress: self.progress, spent: &mut self.spent };
        let stripped = if self.demands.is_minimal { prover.strip(start.clone())? } else { None };
        let proven = match &stripped {
            None => prover.prove(start, 0)?,
            Some(stripped) if request.pieces.is_some() => {
                let idle = start.pieces.len() - stripped.board.pieces.len() + stripped.undecided;
                prover.prove(start, idle)?
            }
            Some(stripped) => prover.prove(stripped.board.clone(), stripped.undecided)?,
        };
        if let Some(proven) = proven {
            let off_aim = self.off_aim(proven.solution.len());
            let rating = Rating { flaws: proven.flaws, off_aim };
            if self.best.as_ref().is_none_or(|(best, ..)| rating < *best) {
                self.best = Some((rating, proven));
            }
        }
        Ok(stripped.map(|stripped| stripped.board))
    }
}

/// The flaws of a position that the map gives at once, without unpacking its blocks.
fn known_flaws(request: &Request, basin: &Basin, position: usize) -> Flaws {
    Flaws {
        not_unique: request.unique && !basin.is_unique(position),
        miss: request.window.miss(basin.par(position)),
        ..Flaws::default()
    }
}

/// The flaws of a position that show without a search of its own.
fn start_flaws(request: &Request, board: &Board, basin: &Basin, position: usize) -> Flaws {
    let par = basin.par(position);
    let (hero, covered) = basin.hero_and_covered(position);
    Flaws {
        poor_start: request.start_faults(hero, covered, board.fixed.plates, par),
        ..known_flaws(request, basin, position)
    }
}
