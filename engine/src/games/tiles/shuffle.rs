//! The two shuffles.

use super::{Board, solve};
use crate::games::dispatch::any_moves;
use crate::util::choice::choice;
use crate::util::random::Random;
use crate::{Direction, Miss, Puzzle};

choice! {
    /// How tiles are shuffled.
    #[non_exhaustive]
    Shuffle {
        /// The blank walks at random from the goal.
        Walk = "walk",
        /// Any solvable board with the blank last, each as likely as the next.
        Uniform = "uniform",
    }
}

/// Walks the blank at random from the goal. Steps may undo each other.
pub(super) fn walk(goal: &Board, length: u32, random: &mut Random) -> Puzzle {
    let mut blank = goal.blank();
    let steps = (0..length).map(|_| {
        let ways =
            Direction::ALL.iter().filter_map(|&way| Some((way, goal.neighbour(blank, way)?)));
        let direction;
        (direction, blank) = random.pick(&ways.collect::<Vec<_>>());
        direction
    });
    let puzzle = walked(goal, &steps.collect::<Vec<_>>());
    if !puzzle.board.is_won() {
        return puzzle;
    }
    let fallback = walked(goal, &[Direction::Left, Direction::Up]);
    let reason =
        format!("The {length}-step walk ended on the goal, so this is the two-step board.");
    Puzzle { report: fallback.report.missed(Miss::Shuffle, reason), ..fallback }
}

/// The board that `steps` lead to, with the way back as its solution.
fn walked(goal: &Board, steps: &[Direction]) -> Puzzle {
    let way_back: Vec<_> = steps.iter().rev().map(|step| step.opposite()).collect();
    Puzzle::built(goal.after(steps).into(), any_moves(way_back))
}

pub(super) fn uniform(goal: &Board, random: &mut Random) -> Board {
    loop {
        let mut cells = goal.cells().to_vec();
        random.shuffle(&mut cells[..goal.blank()]);
        let board = |cells| Board::permuted(goal.width(), goal.height(), cells);
        // The swap pairs each unsolvable board with one solvable board, so the odds stay even.
        if !board(cells.clone()).is_solvable() {
            cells.swap(0, 1);
        }
        if cells != goal.cells() {
            return board(cells);
        }
    }
}

pub(super) fn with_solution(board: Board) -> Puzzle {
    let solution = any_moves(solve::constructive(&board));
    Puzzle::built(board.into(), solution)
}
