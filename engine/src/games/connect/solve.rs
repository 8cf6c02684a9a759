//! Depth-first search over moves, with a memory of dead ends and restarts in a new order.
//!
//! Without sliding, a removal only opens paths. Then a face's last pair can go at once, and a
//! position is lost if it cannot be emptied even when tiles may leave singly.

use std::collections::HashSet;

use super::grid::Grid;
use super::{Board, Slide};
use crate::games::dispatch::any_moves;
use crate::games::game::Game;
use crate::pairs::odd_group;
use crate::search::progress::ProgressSink;
use crate::search::solve::Solve;
use crate::util::random::Random;
use crate::{Answer, Cancelled, Cell, Progress, Report, Solver};

/// Positions; the dead ends among them take under 200 MB.
const DEFAULT_BUDGET: u64 = 400_000;
/// The work that the budget allows for each position, where a step is a path tested or a cell copied.
/// A board of many equal tiles has far more pairs to try than a dealt one, and gets fewer positions.
const STEPS_A_POSITION: u64 = 1_000;
/// The first run may visit this many positions for each move, and some more: a straight way to the
/// win with a little backtracking.
const FIRST_RUN_A_MOVE: u64 = 2;
const FIRST_RUN_MARGIN: u64 = 8;
/// Each restart is longer by one part in this many. Slow growth tries many orders before it spends
/// long on any.
const RUN_GROWTH_PARTS: u64 = 8;

struct Search {
    is_still: bool,
    random: Random,
    dead_ends: HashSet<Vec<Option<u8>>>,
    /// The winning moves, last first.
    moves: Vec<[Cell; 2]>,
    states_left: u64,
    steps_left: u64,
}

impl Solve for Board {
    fn solve(&self, solver: &Solver, progress: &mut ProgressSink) -> Result<Answer, Cancelled> {
        let faces = self.faces();
        if let Some(reason) = odd_group(&faces) {
            return Ok(Answer::unsolvable(self.clone(), reason));
        }
        let start = Grid::of(self);
        let depth = faces.len() / 2;
        let budget = solver.budget.unwrap_or(DEFAULT_BUDGET);
        let mut search = Search {
            is_still: self.slide == Slide::None,
            random: Random::new("connect"),
            dead_ends: HashSet::new(),
            moves: Vec::new(),
            states_left: 0,
            steps_left: budget.saturating_mul(STEPS_A_POSITION),
        };
        let mut states = 0;
        let mut run = FIRST_RUN_A_MOVE * depth as u64 + FIRST_RUN_MARGIN;
        while states < budget && search.steps_left > 0 {
            run = run.min(budget - states);
            search.states_left = run;
            match search.wins(&start, depth) {
                Some(true) => {
                    search.moves.reverse();
                    return Ok(Answer::solved(
                        self.clone(),
                        any_moves(search.moves),
                        super::grade::measured(self, Report::fixed(depth)),
                    ));
                }
                Some(false) => {
                    return Ok(Answer::unsolvable(
                        self.clone(),
                        "every order of moves ends with none left",
                    ));
                }
                None => {
                    (states, run) =
                        (states + run - search.states_left, run + run / RUN_GROWTH_PARTS)
                }
            }
            progress.tell(Progress::Searching { depth: depth as u32, states })?;
        }
        Ok(Answer::gave_up(self.clone(), states as usize))
    }

    fn openness(&self) -> usize {
        self.pairs_on_offer().map_or(0, |pairs| pairs.len())
    }
}

impl Search {
    /// `None` once the states or the steps run out.
    fn wins(&mut self, grid: &Grid<u8>, moves_left: usize) -> Option<bool> {
        if moves_left == 0 {
            return Some(true);
        }
        if self.dead_ends.contains(&grid.cells) {
            return Some(false);
        }
        if self.steps_left == 0 {
            return None;
        }
        self.states_left = self.states_left.checked_sub(1)?;
        let mut options = Vec::new();
        grid.each_match(|pair, count| {
            self.steps_left = self.steps_left.saturating_sub(1);
            options.extend(grid.joins(pair).then_some((pair, count)));
        });
        self.random.shuffle(&mut options);
        if self.is_still
            && let Some(&last_pair) = options.iter().find(|(_, count)| *count == 2)
        {
            options = vec![last_pair];
        }
        for (tried, (pair, _)) in options.into_iter().enumerate() {
            // The dearer test waits until the first option has failed.
            if tried == 1 && self.is_still && !empties_singly(grid, &mut self.steps_left) {
                break;
            }
            self.steps_left = self.steps_left.saturating_sub(grid.cells.len() as u64);
            let mut next = grid.clone();
            next.remove(pair);
            if self.wins(&next, moves_left - 1)? {
                self.moves.push(grid.move_of(pair));
                return Some(true);
            }
        }
        self.dead_ends.insert(grid.cells.clone());
        Some(false)
    }
}

/// Whether the grid empties if a tile may leave as soon as it reaches a cell where an equal one was.
fn empties_singly(start: &Grid<u8>, steps_left: &mut u64) -> bool {
    let mut grid = start.clone();
    let mut pairs = Vec::new();
    start.each_match(|pair, _| pairs.push(pair));
    loop {
        let before = pairs.len();
        *steps_left = steps_left.saturating_sub(before as u64);
        pairs.retain(|&pair| {
            if pair.iter().any(|&at| grid.cells[at].is_some()) && !grid.joins(pair) {
                return true;
            }
            pair.into_iter().for_each(|at| grid.lift(at));
            false
        });
        if pairs.len() == before {
            return pairs.is_empty();
        }
    }
}
