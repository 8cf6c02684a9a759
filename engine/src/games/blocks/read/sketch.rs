//! A grid of symbols, and the pieces in it.

use crate::blocks::board::{NAMES, is_name, name_rank};
use crate::blocks::setup::SIDES;
use crate::blocks::{BoardError, Piece, grid};
use crate::formats::text::Notes;
use crate::util::bits::members;
use crate::{Cell, TextError};

pub type Rows = Vec<Vec<char>>;

pub const WALL: char = '#';
/// Symbols that may stand for a gap. Of these, `o` and `0` may also name a piece.
const GAPS: [char; 6] = ['.', 'o', '0', '-', '_', '·'];

pub fn is_gap(symbol: char) -> bool {
    GAPS.contains(&symbol)
}

pub fn is_symbol(symbol: char) -> bool {
    is_name(symbol) || is_gap(symbol) || ['x', WALL].contains(&symbol)
}

pub struct Sketch {
    rows: Rows,
    pub width: usize,
    pub height: usize,
}

impl Sketch {
    pub fn new(rows: Rows) -> Result<Self, TextError> {
        if let Some(odd) = rows.iter().flatten().find(|&&symbol| !is_symbol(symbol)) {
            let expected =
                "a letter or digit for a piece, x or # for a wall, or . for an empty cell";
            return Err(TextError::unexpected(&odd.to_string(), expected));
        }
        let (width, height) = Self::size_of(&rows)?;
        let mut sketch = Self { rows, width, height };
        let has_other_gaps = GAPS.iter().any(|&gap| gap != '0' && sketch.has(gap));
        if !has_other_gaps || sketch.piece('0').is_err() {
            sketch.rename('0', '.');
        }
        Ok(sketch)
    }

    pub fn size_of(rows: &Rows) -> Result<(usize, usize), TextError> {
        let (width, height) = (TextError::common_width(rows.iter().map(Vec::len))?, rows.len());
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(BoardError::Size(width, height).into());
        }
        Ok((width, height))
    }

    fn cells_of(&self, symbol: char) -> u64 {
        let is_it =
            |&index: &usize| self.rows[index / grid::SIDE].get(index % grid::SIDE) == Some(&symbol);
        (0..grid::SIDE * self.height).filter(is_it).map(|index| 1 << index).sum()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.rows.iter().any(|row| row.contains(&symbol))
    }

    pub fn has_capitals(&self) -> bool {
        self.rows.iter().flatten().any(char::is_ascii_uppercase)
    }

    /// In their usual order.
    pub fn names(&self) -> Vec<char> {
        let mut names: Vec<_> =
            self.rows.iter().flatten().copied().filter(|&it| is_name(it)).collect();
        names.sort_unstable();
        names.dedup();
        names.sort_by_cached_key(|&name| name_rank(name));
        names
    }

    /// The cells of a symbol, if they are one rectangle.
    pub fn piece(&self, name: char) -> Result<Piece, BoardError> {
        let cells = self.cells_of(name);
        let last = cells.checked_ilog2().ok_or(BoardError::NoHero)? as usize;
        let first = cells.trailing_zeros() as usize;
        let rows = last / grid::SIDE - first / grid::SIDE + 1;
        let columns = (last % grid::SIDE).saturating_sub(first % grid::SIDE) + 1;
        let piece = Piece::new(first, rows, columns);
        if piece.cells() == cells {
            return Ok(piece);
        }
        let joined = (0..grid::CELLS).fold(1 << first, |joined, _| grid::grown(joined) & cells);
        Err(if joined == cells { BoardError::Bent(name) } else { BoardError::Split(name) })
    }

    /// Their names and the pieces, the hero first.
    pub fn pieces(
        &mut self,
        hero: char,
        notes: &mut Notes,
    ) -> Result<(String, Vec<Piece>), BoardError> {
        // Where cars have small letters and gaps are dots, `o` is likely a truck.
        let may_be_car = !self.has_capitals()
            && self.has('.')
            && self.piece('o').is_ok_and(|piece| piece.cells().count_ones() > 1);
        if may_be_car && hero == 'a' {
            notes.add("o was read as a gap; write O for a piece");
        } else if may_be_car && hero != 'o' {
            notes.add("o was read as a piece, since the gaps are dots");
            self.make_a_name('o');
        }
        let hero = if is_name(hero) { hero } else { self.make_a_name(hero) };
        let mut names = self.names();
        names.sort_by_key(|&name| name != hero);
        let pieces = names.iter().map(|&name| self.piece(name)).collect::<Result<_, _>>()?;
        Ok((names.into_iter().collect(), pieces))
    }

    pub fn walls(&self) -> Vec<Cell> {
        members(self.cells_of('x') | self.cells_of(WALL)).map(grid::cell).collect()
    }

    /// Gives a piece whose symbol is no name its capital, or else the first name that is free.
    fn make_a_name(&mut self, symbol: char) -> char {
        let mut names = [symbol.to_ascii_uppercase()].into_iter().chain(NAMES.chars());
        let name = names.find(|&name| is_name(name) && !self.has(name));
        let name = name.expect("there is a name for each cell");
        self.rename(symbol, name);
        name
    }

    fn rename(&mut self, from: char, to: char) {
        self.rows.iter_mut().flatten().filter(|symbol| **symbol == from).for_each(|it| *it = to);
    }
}
