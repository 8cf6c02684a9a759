//! Boards as a letter for each piece.

use std::fmt;

use super::board::{is_name, name_rank};
use super::setup::{SIDES, Setup};
use super::variant::Variant;
use super::{Board, BoardError, Piece, grid};
use crate::util::bits::members;
use crate::{GameKind, TextError};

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

pub(super) fn parse(game: GameKind, text: &str) -> Result<Board, TextError> {
    let mut rows = rows(without_figures(text));
    let symbols = || rows.iter().flatten().copied();
    if let Some(odd) = symbols().find(|&symbol| !is_name(symbol) && !".ox".contains(symbol)) {
        let expected = "a letter or digit for a piece, x for a wall, or . or o for an empty cell";
        return Err(TextError::unexpected(&odd.to_string(), expected));
    }
    let hero = if symbols().any(|symbol| symbol.is_ascii_uppercase()) { 'A' } else { 'a' };
    if let [run] = &rows[..] {
        rows = run.chunks(TextError::square_side(run.len())?).map(<[char]>::to_vec).collect();
    }
    let (width, height) = (TextError::common_width(rows.iter().map(Vec::len))?, rows.len());
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(BoardError::Size(width, height).into());
    }
    let cells_of = |symbol| -> u64 {
        let is_it =
            |&index: &usize| rows[index / grid::SIDE].get(index % grid::SIDE) == Some(&symbol);
        (0..grid::SIDE * height).filter(is_it).map(|index| 1 << index).sum()
    };
    let mut names: Vec<_> =
        rows.iter().flatten().copied().filter(|&symbol| is_name(symbol)).collect();
    names.sort_by_key(|&name| (name != hero, name_rank(name)));
    names.dedup();
    if names.first() != Some(&hero) {
        return Err(BoardError::NoHero.into());
    }
    let pieces: Vec<_> =
        names.iter().map(|&name| piece(name, cells_of(name))).collect::<Result<_, _>>()?;
    let is_across_exit = match Variant::of(game) {
        Variant::Gridlock => pieces[0].rows() > pieces[0].columns(),
        Variant::Klotski => false,
    };
    if is_across_exit {
        return Err(BoardError::Exit.into());
    }
    let walls = Some(members(cells_of('x')).map(grid::cell).collect());
    let names = Some(names.into_iter().collect());
    Ok(Setup { width, height, metric: None, pieces, walls, plates: None, target: None, names }
        .check(game)?)
}

/// Whether a line has row breaks, or is too long for a row.
pub(super) fn is_whole_board(line: &str) -> bool {
    let rows = rows(line);
    rows.len() > 1 || rows.concat().len() > *SIDES.end()
}

/// The board in a line of Michael Fogleman's database, which has moves before it and states after.
fn without_figures(text: &str) -> &str {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_board = |word: &str| word.len() > *SIDES.end();
    let words: Vec<_> = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        _ if text.contains('\n') => text,
        [moves, board] if is_number(moves) && is_board(board) => board,
        [moves, board, states] | [board, moves, states]
            if is_number(moves) && is_board(board) && is_number(states) =>
        {
            board
        }
        _ => text,
    }
}

fn rows(text: &str) -> Vec<Vec<char>> {
    let is_cell = |symbol: &char| !symbol.is_whitespace() && !"\",;|".contains(*symbol);
    let rows = text.split(['\n', '/']).map(|row| row.chars().filter(is_cell).collect());
    rows.filter(|row: &Vec<char>| !row.is_empty()).collect()
}

fn piece(name: char, cells: u64) -> Result<Piece, BoardError> {
    let (first, last) = (cells.trailing_zeros() as usize, cells.ilog2() as usize);
    let piece = Piece::new(
        first,
        last / grid::SIDE - first / grid::SIDE + 1,
        (last % grid::SIDE).saturating_sub(first % grid::SIDE) + 1,
    );
    if piece.cells() == cells {
        return Ok(piece);
    }
    let joined = (0..grid::CELLS).fold(1 << first, |joined, _| grid::grown(joined) & cells);
    Err(if joined == cells { BoardError::Bent(name) } else { BoardError::Split(name) })
}
