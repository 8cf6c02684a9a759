use crate::util::choice::choice;

choice! {
    /// One step on a flat grid, as seen on the screen.
    Direction {
        /// Toward row 0.
        Up = "U",
        /// Away from row 0.
        Down = "D",
        /// Toward column 0.
        Left = "L",
        /// Away from column 0.
        Right = "R",
    }
}

impl Direction {
    /// The step that undoes this one.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The direction in a sentence: "up".
    pub fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The way from one `(row, column)` to another in the same row or column.
    pub fn between(from: (usize, usize), to: (usize, usize)) -> Option<Self> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
            (Less, Equal) => Some(Self::Up),
            (Greater, Equal) => Some(Self::Down),
            (Equal, Less) => Some(Self::Left),
            (Equal, Greater) => Some(Self::Right),
            _ => None,
        }
    }

    /// The rows down and the columns right of one step.
    pub fn offset(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub(crate) fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The cell one step from `cell` on a grid numbered by rows. Nothing wraps.
    pub(crate) fn step(self, cell: usize, width: usize, height: usize) -> Option<usize> {
        match self {
            Self::Up => cell.checked_sub(width),
            Self::Down => (cell / width + 1 < height).then(|| cell + width),
            Self::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Self::Right => (cell % width + 1 < width).then(|| cell + 1),
        }
    }
}
