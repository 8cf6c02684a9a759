//! Boards as people type them.

use std::fmt;

use super::Board;
use super::board::SIDES;
use crate::TextError;

/// A line of up to this many numbers may be the smallest board, but is as likely a row.
const SMALLEST_CELLS: usize = 4;

/// Width and height.
type Size = (usize, usize);

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells().chunks(self.width()) {
            for &tile in row {
                if tile == 0 { f.write_str("  .")? } else { write!(f, "{tile:3}")? }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

pub(super) fn parse(text: &str) -> Result<Board, TextError> {
    let (size, body) = split_size(text)?;
    let rows = rows(body)?;
    let cells = rows.concat();
    let (width, height) = match (size, &rows[..]) {
        (_, []) => return Err(TextError::Empty),
        (Some(size), [_]) => size,
        (None, [_]) => TextError::square_side(cells.len()).map(|side| (side, side))?,
        _ => {
            let found = (TextError::common_width(rows.iter().map(Vec::len))?, rows.len());
            if let Some(stated) = size.filter(|&stated| stated != found) {
                return Err(TextError::SizeDisagrees { stated, found });
            }
            found
        }
    };
    Ok(Board::new(width, height, &cells)?)
}

pub(super) fn is_whole_board(line: &str) -> bool {
    let Ok((size, body)) = split_size(line) else { return false };
    match rows(body).as_deref() {
        Ok([]) => false,
        Ok([row]) => {
            size.is_some()
                || row.len() > *SIDES.end()
                || row.len() > SMALLEST_CELLS && parse(line).is_ok()
        }
        Ok(_) => true,
        Err(_) => line.contains('/'),
    }
}

/// Takes off a prefix such as `4x3:`, which gives width and height.
fn split_size(text: &str) -> Result<(Option<Size>, &str), TextError> {
    let Some((prefix, body)) = text.split_once(':') else { return Ok((None, text)) };
    let side = |text: &str| text.trim().parse().ok();
    let sides = prefix.split_once(['x', 'X', '×']);
    match sides.and_then(|(width, height)| side(width).zip(side(height))) {
        Some(size) => Ok((Some(size), body)),
        None => Err(TextError::unexpected(&format!("{}:", prefix.trim()), "a size such as 4x4:")),
    }
}

fn rows(text: &str) -> Result<Vec<Vec<usize>>, TextError> {
    // Semicolons part the cells of a spreadsheet's lines, and the rows of a one-line matrix.
    let is_matrix = !text.trim().contains(['\n', '\r', '/'])
        && text.split(';').all(|row| words(row).count() != 1);
    let ends_row = |c| matches!(c, '\n' | '\r' | '/' | ']' | ')' | '}') || c == ';' && is_matrix;
    let tile = |word| match word {
        "_" | "__" | "." => Ok(0),
        _ => str::parse(word)
            .map_err(|_| TextError::unexpected(word, "a number, or 0, _ or . for the blank")),
    };
    let rows = text.split(ends_row).filter(|row| words(row).next().is_some());
    rows.map(|row| words(row).map(tile).collect()).collect()
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() || ",;|\"'[](){}".contains(c);
    row.split(parts).filter(|word| !word.is_empty())
}
