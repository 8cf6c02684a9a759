//! The way to a lesson's goal, from wherever the player has got to.

use unshuffle_engine::{Board, Hint, Idea, Move, Plan, Play, Puzzle};

use super::{Exercise, Goal};
use crate::model::pointing::are_in_place;

impl Exercise {
    /// How many moves to undo, and the move to make then. Tiles go on from anywhere.
    pub fn hint(&self, play: &Play) -> Option<(usize, Hint)> {
        if let Board::Tiles(board) = play.board() {
            return Some((0, board.method_hint()?));
        }
        let positions = play.positions();
        positions
            .iter()
            .rev()
            .enumerate()
            .find_map(|(undo, board)| Some((undo, self.hint_at(board)?)))
    }

    fn hint_at(&self, board: &Board) -> Option<Hint> {
        if self.goal == Goal::Win {
            let from_here = || {
                Plan::new(&Puzzle::new(board.clone(), self.way_from(board)?).ok()?)
                    .hint(board, None)
            };
            return Plan::new(&self.puzzle).hint(board, None).or_else(from_here);
        }
        let rest = self.way_from(board)?;
        // For blocks, the way to a small goal is one stage.
        let stage = match board {
            Board::Blocks(board) => {
                board.stage(&rest.iter().flat_map(|&it| it.try_into()).collect::<Vec<_>>())
            }
            _ => None,
        };
        Some(Hint { step: *rest.first()?, idea: stage.map(Idea::Stage) })
    }

    /// Moves that reach the goal from a position that the player has made, if they are easily found.
    fn way_from(&self, board: &Board) -> Option<Vec<Move>> {
        match (board, &self.goal) {
            (Board::Blocks(_), _) => {
                let ways = (0..self.way.len())
                    .filter_map(|made| self.what_is_left(board, &self.way[made..]));
                ways.min_by_key(Vec::len)
            }
            (_, Goal::Win) => pairs_that_clear(board),
            _ => {
                let made =
                    self.puzzle.board().positions(&self.way).iter().position(|it| it == board)?;
                Some(self.way[made..].to_vec())
            }
        }
    }

    /// Those of these moves of blocks that can still be made, if they reach the goal.
    fn what_is_left(&self, board: &Board, moves: &[Move]) -> Option<Vec<Move>> {
        let mut board = board.clone();
        let mut left = Vec::new();
        for &step in moves {
            let Ok((next, _)) = board.apply(step) else { continue };
            board = next;
            left.push(step);
            if matches!(&self.goal, Goal::Places(places) if are_in_place(&board, places))
                || self.goal == Goal::Win && board.is_won()
            {
                return Some(left);
            }
        }
        None
    }
}

/// A plain search, which is enough for the few tiles of a lesson.
fn pairs_that_clear(board: &Board) -> Option<Vec<Move>> {
    match board {
        _ if board.is_won() => Some(Vec::new()),
        Board::Mahjong(table) if table.lock().is_empty() => {
            board.pairs_on_offer()?.into_iter().find_map(|pair| {
                Some([vec![pair], pairs_that_clear(&board.apply(pair).ok()?.0)?].concat())
            })
        }
        _ => None,
    }
}
