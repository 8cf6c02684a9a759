//! A board drawn with a letter for each piece, and the caption that says the rest.

use std::fmt;

use super::{Board, grid};
use crate::Cell;
use crate::formats::text::table;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.height() {
            for index in row * grid::SIDE..row * grid::SIDE + self.width() {
                let bare = if self.fixed.walls >> index & 1 == 1 { 'x' } else { '.' };
                write!(
                    f,
                    " {}",
                    self.piece_at(grid::cell(index)).map_or(bare, |it| self.name(it))
                )?;
            }
            writeln!(f)?;
        }
        // A comment, so that the drawing can be read back as a board.
        write!(f, "# {} must reach {}", self.name(0), self.target())?;
        self.plates().iter().try_for_each(|plate| write!(f, "; a plate is at {plate}"))?;
        writeln!(f)
    }
}

/// What the comment under a drawing says.
pub(super) struct Caption {
    pub hero: char,
    pub target: Cell,
    pub plates: Vec<Cell>,
}

impl Caption {
    pub fn read(line: &str) -> Option<Self> {
        let (hero, places) = line.trim().strip_prefix("# ")?.split_once(" must reach ")?;
        let cell = |place: &str| {
            let mut numbers = table::words(place).filter_map(|word| word.parse().ok());
            Some(Cell { row: numbers.next()?, column: numbers.next()? })
        };
        let mut cells = places.split(';').map(cell);
        let target = cells.next()??;
        Some(Self { hero: hero.parse().ok()?, target, plates: cells.collect::<Option<_>>()? })
    }
}
