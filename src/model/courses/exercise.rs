//! One board of a lesson: its small goal, and the check of that goal.

use std::sync::Arc;

use unshuffle_engine::{Board, Cell, Move, Play, Puzzle, Stage};

use crate::model::pointing::{Pointing, are_in_place, home_of};

/// The kind of goal that a lesson sets.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// To do what the first moves of the solution do.
    Stage,
    /// To free the tile that the solution takes next.
    Free,
    SafePair,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Goal {
    /// Each of these pieces is at its place.
    Places(Vec<(usize, Cell)>),
    /// This tile is free after at most so many pairs.
    Free {
        tile: usize,
        pairs: usize,
    },
    /// The first pair is one that cannot hurt.
    SafePair,
    Win,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Open,
    Reached,
    /// These tiles lock each other.
    Locked(Vec<usize>),
    OutOfPairs,
    /// These tiles match the pair that was taken, and were not free.
    Risky(Vec<usize>),
}

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub puzzle: Arc<Puzzle>,
    pub goal: Goal,
    /// The moves that reach it.
    pub(super) way: Vec<Move>,
}

impl Exercise {
    pub(super) fn read(line: &str, task: Task) -> Option<Self> {
        let (code, count) = line.split_once(' ')?;
        let puzzle = Puzzle::from_code(code).ok()?;
        let (way, later) = puzzle.solution().split_at_checked(count.parse().ok()?)?;
        let goal = match (task, *way.last()?, later.first()) {
            (Task::Stage, _, None) => Goal::Win,
            (Task::Stage, Move::Blocks(last), _) => Goal::Places(vec![(last.piece, last.to)]),
            (Task::Stage, ..) => Goal::Places(homes_reached(&puzzle, way.len())),
            (Task::Free, _, Some(&Move::Mahjong([tile, _]))) => {
                Goal::Free { tile, pairs: way.len() }
            }
            (Task::Free, ..) => return None,
            (Task::SafePair, ..) => Goal::SafePair,
        };
        Some(Self { goal, way: way.to_vec(), puzzle: puzzle.into() })
    }

    pub fn judge(&self, play: &Play) -> Outcome {
        match (&self.goal, play.board()) {
            (_, board) if board.is_won() => Outcome::Reached,
            (Goal::Places(places), board) if are_in_place(board, places) => Outcome::Reached,
            (Goal::Free { tile, .. }, Board::Mahjong(board)) if board.is_free(*tile) => {
                Outcome::Reached
            }
            (Goal::Free { pairs, .. }, _) if play.count() >= *pairs => Outcome::OutOfPairs,
            (Goal::SafePair, _) => self.judge_the_pair(play).unwrap_or(Outcome::Open),
            (Goal::Win, Board::Mahjong(board)) => match board.lock() {
                lock if lock.is_empty() => Outcome::Open,
                lock => Outcome::Locked(lock),
            },
            _ => Outcome::Open,
        }
    }

    fn judge_the_pair(&self, play: &Play) -> Option<Outcome> {
        let (Board::Mahjong(start), Move::Mahjong([tile, _])) =
            (self.puzzle.board(), play.steps().next()??)
        else {
            return None;
        };
        let mut held = start.alike(tile);
        held.retain(|&tile| !start.is_free(tile));
        Some(if held.is_empty() { Outcome::Reached } else { Outcome::Risky(held) })
    }

    /// The goal on the board. Tiles that were home from the start need no mark, unless they have left it.
    pub fn pointing(&self, board: &Board) -> Pointing {
        match &self.goal {
            Goal::Places(places) => {
                let is_away = |place: &(usize, Cell)| !are_in_place(board, &[*place]);
                Pointing::to_places(places.iter().copied().filter(is_away).collect())
            }
            Goal::Free { tile, .. } => Pointing::at(vec![*tile]),
            Goal::SafePair | Goal::Win => Pointing::default(),
        }
    }
}

/// The tiles that the first moves of the solution leave at home for good, with their homes.
fn homes_reached(puzzle: &Puzzle, moves: usize) -> Vec<(usize, Cell)> {
    let mut homes = Vec::new();
    let mut made = 0;
    for stage in puzzle.board().stages(puzzle.solution()) {
        made += stage.moves();
        if let (Stage::Tiles(stage), true) = (stage, made <= moves) {
            homes.extend(stage.tiles.iter().map(|&tile| (tile, home_of(puzzle.board(), tile))));
        }
    }
    homes
}
