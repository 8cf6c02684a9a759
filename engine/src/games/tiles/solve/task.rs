//! Any goal, restated so that the tables of the usual goal serve it.
//!
//! Both positions are flipped until the goal's blank is nearest the bottom right. If the blank then
//! walks there, and the tiles are numbered as they now lie, the position sought is just that walk
//! from the usual goal. So no board is nearer to it than the tables say, less the walk. Since moves
//! can be undone, the search may as well begin at the goal, if that makes the walk shorter.

use crate::Direction;
use crate::tiles::Board;

#[derive(Clone)]
pub(super) struct Task {
    pub board: Board,
    pub target: Board,
    /// From the usual goal to `target`.
    pub walk: Vec<Direction>,
    /// What each direction here is on the board that was asked about.
    ways: [Direction; Direction::ALL.len()],
    is_backward: bool,
}

impl Task {
    /// `board` must be able to reach `goal`.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let (forward, backward) = (Self::forward(board, goal), Self::forward(goal, board));
        if forward.walk.len() <= backward.walk.len() {
            return forward;
        }
        Self { ways: backward.ways.map(Direction::opposite), is_backward: true, ..backward }
    }

    pub fn forward(board: &Board, goal: &Board) -> Self {
        let (width, height) = (goal.width(), goal.height());
        let (row, column) = (goal.blank() / width, goal.blank() % width);
        let (below, beside) = (height - 1 - row, width - 1 - column);
        let (flips_rows, flips_columns) = goal.flips_to_the_corner();
        let [board, goal] = [board, goal].map(|it| it.flipped(flips_rows, flips_columns));

        let mut to_corner = vec![Direction::Down; row.min(below)];
        to_corner.extend(vec![Direction::Right; column.min(beside)]);
        let usual = goal.after(&to_corner);
        let unflipped = |way: Direction| match way {
            Direction::Up | Direction::Down if flips_rows => way.opposite(),
            Direction::Left | Direction::Right if flips_columns => way.opposite(),
            _ => way,
        };
        Self {
            board: board.numbered_by(&usual),
            target: goal.numbered_by(&usual),
            walk: to_corner.into_iter().rev().map(Direction::opposite).collect(),
            ways: std::array::from_fn(|way| unflipped(Direction::ALL[way])),
            is_backward: false,
        }
    }

    /// The same task on a board that is no wider than it is high, as tables are.
    pub fn upright(&self) -> Self {
        if self.board.width() <= self.board.height() {
            return self.clone();
        }
        Self {
            board: self.board.transposed(),
            target: self.target.transposed(),
            walk: self.walk.iter().copied().map(transposed).collect(),
            ways: std::array::from_fn(|way| self.ways[transposed(Direction::ALL[way]) as usize]),
            is_backward: self.is_backward,
        }
    }

    /// Makes a way to the usual goal into one to the target.
    pub fn with_walk(&self, mut moves: Vec<Direction>) -> Vec<Direction> {
        for &way in &self.walk {
            if moves.pop_if(|last| *last == way.opposite()).is_none() {
                moves.push(way);
            }
        }
        moves
    }

    /// Makes a way to the target into a solution of the board that was asked about.
    pub fn restored(&self, mut moves: Vec<Direction>) -> Vec<Direction> {
        if self.is_backward {
            moves.reverse();
        }
        moves.into_iter().map(|way| self.ways[way as usize]).collect()
    }
}

/// Up and left change places, and so do down and right.
pub(super) fn transposed(way: Direction) -> Direction {
    Direction::ALL[way as usize ^ 2]
}
