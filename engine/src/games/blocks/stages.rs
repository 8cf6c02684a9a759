//! A solution as a few stages, each of which brings one block to one place.
//!
//! Two moves depend on each other if they pass over the same cell. The moves are first ordered so
//! that each comes just before it is needed. Dynamic programming then finds the cuts that cost least,
//! where a good stage has a middling length, is about a large block that others stand in the way of,
//! and holds no move that serves something else.

use serde::Serialize;

use super::{Board, Move};
use crate::Cell;
use crate::games::game::Game;

/// The length that a stage aims at is the root of the solution's, within these bounds.
const USUAL_LENGTHS: (usize, usize) = (3, 12);
/// No stage is more than this many times as long.
const LONGEST: usize = 3;
/// The cost of twice the usual length. Other lengths cost by the square of their difference.
const LENGTH_COST: usize = 100;
/// The cost of a block of one cell. Larger ones cost less, and the hero nothing.
const SMALL_BLOCK_COST: usize = 160;
const OPEN_WAY_COST: usize = 60;
const UNRELATED_MOVE_COST: usize = 150;

/// Moves that bring one block to one place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "BlocksStage"))]
pub struct Stage {
    /// How many they are.
    pub moves: usize,
    /// The block's index.
    pub piece: usize,
    /// Where its top-left cell is afterwards.
    pub to: Cell,
    /// The blocks that stand on its way there at the start.
    pub blockers: Vec<usize>,
}

/// A move, with the board that it is made on and the cells that it passes over.
struct Trace {
    step: Move,
    before: Board,
    cells: u64,
}

impl Board {
    /// Up to the first move that is refused.
    fn traces(&self, moves: &[Move]) -> Vec<Trace> {
        let mut board = self.clone();
        let trace = |&step: &Move| {
            let after = board.apply(step).ok()?.0;
            let before = std::mem::replace(&mut board, after);
            Some(Trace { step, cells: before.cells_passed(step), before })
        };
        moves.iter().map_while(trace).collect()
    }

    /// The same moves, with each one put off until a later one needs it.
    pub(crate) fn in_order_of_need(&self, moves: &[Move]) -> Vec<Move> {
        let traces = self.traces(moves);
        let are_linked = |a: usize, b: usize| traces[a].cells & traces[b].cells != 0;
        let is_needed = |index| (index + 1..traces.len()).any(|later| are_linked(index, later));
        // Each move on this stack waits for those above it.
        let mut waiting: Vec<_> = (0..traces.len()).rev().filter(|&it| !is_needed(it)).collect();
        let mut is_made = vec![false; traces.len()];
        let mut order = Vec::new();
        while let Some(index) = waiting.pop() {
            match (0..index).rfind(|&earlier| !is_made[earlier] && are_linked(earlier, index)) {
                Some(earlier) => waiting.extend([index, earlier]),
                None => {
                    is_made[index] = true;
                    order.push(traces[index].step);
                }
            }
        }
        order
    }

    pub(crate) fn stages(&self, moves: &[Move]) -> Vec<Stage> {
        let traces = self.traces(moves);
        let mut start = 0;
        let stage = |end| stage_of(&traces[std::mem::replace(&mut start, end)..end]);
        cheapest_ends(&traces).into_iter().filter_map(stage).collect()
    }

    /// For each stage, the number of moves that have been made at its end.
    pub(crate) fn stage_ends(&self, moves: &[Move]) -> Vec<usize> {
        cheapest_ends(&self.traces(moves))
    }

    /// These moves as one stage, which is about the block that moves last.
    pub fn stage(&self, moves: &[Move]) -> Option<Stage> {
        stage_of(&self.traces(moves))
    }
}

fn stage_of(traces: &[Trace]) -> Option<Stage> {
    let Move { piece, to } = traces.last()?.step;
    let own = traces.iter().filter(|trace| trace.step.piece == piece);
    let way = own.fold(0, |way, trace| way | trace.cells);
    let pieces = &traces[0].before.pieces;
    let is_in_the_way = |&other: &usize| other != piece && pieces[other].cells() & way != 0;
    let blockers = (0..pieces.len()).filter(is_in_the_way).collect();
    Some(Stage { moves: traces.len(), piece, to, blockers })
}

fn cheapest_ends(traces: &[Trace]) -> Vec<usize> {
    let usual = (traces.len().isqrt() + 1).clamp(USUAL_LENGTHS.0, USUAL_LENGTHS.1);
    // For each number of moves, the least cost of their stages, and where the last of those starts.
    let mut best = vec![(0, 0)];
    for end in 1..=traces.len() {
        let costs = costs(&traces[end.saturating_sub(LONGEST * usual)..end], usual);
        let starts = (0..end).rev().zip(costs);
        let cheapest = starts.map(|(start, cost)| (best[start].0 + cost, start)).min();
        best.push(cheapest.expect("one move is a stage"));
    }
    let mut ends = Vec::new();
    let mut end = traces.len();
    while end > 0 {
        ends.insert(0, end);
        end = best[end].1;
    }
    ends
}

/// The cost of the last move as a stage, of the last two, and so on. The list ends where their block
/// would go back on its way.
fn costs(traces: &[Trace], usual: usize) -> Vec<usize> {
    let distance = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column);
    let last = &traces[traces.len() - 1];
    let Move { piece, to } = last.step;
    let area = last.before.pieces[piece].cells().count_ones() as usize;
    let mut fixed_cost = if piece == 0 { 0 } else { SMALL_BLOCK_COST / area };
    let mut needed = last.cells;
    let mut way = 0;
    let mut travelled = 0;
    let mut costs = Vec::new();
    for Trace { step, before, cells } in traces.iter().rev() {
        let block = before.pieces[piece];
        if step.piece == piece {
            travelled += distance(block.at, step.to);
            way |= cells;
        }
        if travelled > distance(block.at, to) {
            break;
        }
        match cells & needed {
            0 => fixed_cost += UNRELATED_MOVE_COST,
            _ => needed |= cells,
        }
        let length_cost = LENGTH_COST * (costs.len() + 1).abs_diff(usual).pow(2) / usual.pow(2);
        let is_open = before.covered() & way & !block.cells() == 0;
        costs.push(fixed_cost + length_cost + if is_open { OPEN_WAY_COST } else { 0 });
    }
    costs
}
