//! The order that the tiles are to end in. Books and courses differ on it.

use std::fmt;
use std::str::FromStr;

use super::Board;
use crate::formats::text::Notes;
use crate::{Direction, GameKind, TextError};

/// How many times nearer another goal must be to be worth a note. Few shuffled boards come so near.
const MUCH_NEARER: usize = 2;

/// Where a [`Solver`](crate::Solver) takes the tiles. `Display` gives what `FromStr` reads.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Counting up by rows, and then the blank: the goal of every puzzle.
    #[default]
    BlankLast,
    /// The blank, and then counting up by rows, as in Korf's papers.
    BlankFirst,
    /// Counting up clockwise from the top left to the middle, where the blank is.
    Snail,
    /// Any position.
    Board(Board),
}

impl Goal {
    /// Those that have names.
    pub const USUAL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// The position that it stands for on `board`; none if it is a board of another size.
    pub fn on(&self, board: &Board) -> Option<Board> {
        let (width, height) = (board.width(), board.height());
        let cells = match self {
            Self::BlankLast => return Some(Board::goal(width, height)),
            Self::BlankFirst => (0..(width * height) as u8).collect(),
            Self::Snail => snail(board),
            Self::Board(goal) => {
                return ((goal.width(), goal.height()) == (width, height)).then(|| goal.clone());
            }
        };
        Some(Board::permuted(width, height, cells))
    }

    /// The named goals that `board` can reach, each with a number of moves that it needs at least.
    pub(super) fn usual_for(board: &Board) -> impl Iterator<Item = (Self, usize)> {
        Self::USUAL.into_iter().filter_map(|goal| {
            let position = goal.on(board).filter(|position| board.can_reach(position))?;
            Some((goal, board.manhattan_distance_to(&position)))
        })
    }
}

fn snail(board: &Board) -> Vec<u8> {
    let clockwise = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut cells = vec![0; board.cells().len()];
    let (mut cell, mut heading) = (0, 0);
    for tile in 1..cells.len() as u8 {
        cells[cell] = tile;
        let onward = |turns: usize| {
            let next = board.neighbour(cell, clockwise[turns % clockwise.len()])?;
            (cells[next] == 0).then_some((next, turns))
        };
        (cell, heading) = (heading..).find_map(onward).expect("a cell is left");
    }
    cells
}

impl Board {
    /// Whether moves lead to a position of the same size. Positions fall into two halves.
    pub fn can_reach(&self, other: &Self) -> bool {
        let is_alike = (self.width(), self.height()) == (other.width(), other.height());
        is_alike && self.is_solvable() == other.is_solvable()
    }

    /// Refuses a goal of another size. With none chosen, notes a usual one that seems to be meant.
    pub(super) fn check_goal(
        &self,
        chosen: Option<&Goal>,
        notes: &mut Notes,
    ) -> Result<(), TextError> {
        if let Some(goal @ Goal::Board(board)) = chosen
            && goal.on(self).is_none()
        {
            let size = |board: &Self| format!("{}×{}", board.width(), board.height());
            let sizes = format!("the goal is {}, and this board {}", size(board), size(self));
            return Err(TextError::Choice(sizes));
        }
        if chosen.is_none()
            && self.is_solvable()
            && let Some((goal, distance)) =
                Goal::usual_for(self).min_by_key(|(_, distance)| *distance)
            && MUCH_NEARER * distance < self.manhattan_distance()
        {
            let flag = format!("--goal {goal} chooses it");
            notes.add_with_flag("the tiles lie much nearer to another goal", flag);
        }
        Ok(())
    }

    /// The sum of the tiles' rows and columns from where they lie in `other`.
    pub(super) fn manhattan_distance_to(&self, other: &Self) -> usize {
        let places = |tile| self.place_of(tile).zip(other.place_of(tile));
        let apart = (1..self.cells().len()).filter_map(places);
        apart.map(|(here, there)| here.0.abs_diff(there.0) + here.1.abs_diff(there.1)).sum()
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlankLast => f.write_str("blank-last"),
            Self::BlankFirst => f.write_str("blank-first"),
            Self::Snail => f.write_str("snail"),
            Self::Board(board) => {
                let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
                let rows: Vec<_> = board.cells().chunks(board.width()).map(row).collect();
                f.write_str(&rows.join("/"))
            }
        }
    }
}

impl FromStr for Goal {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let is_named = |goal: &Self| goal.to_string().eq_ignore_ascii_case(text.trim());
        if let Some(goal) = Self::USUAL.into_iter().find(is_named) {
            return Ok(goal);
        }
        match crate::Board::parse(GameKind::Tiles, text) {
            Ok(crate::Board::Tiles(board)) => Ok(Self::Board(board)),
            Err(error) if text.contains(|symbol: char| symbol.is_ascii_digit()) => Err(error),
            _ => Err(TextError::unexpected(text, "blank-last, blank-first, snail or a board")),
        }
    }
}
