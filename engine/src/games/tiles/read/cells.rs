//! From rows of words to a board: which word is the blank, and which numbers are no cells.

use std::collections::BTreeSet;

use crate::TextError;
use crate::formats::text::Notes;
use crate::tiles::Board;
use crate::tiles::board::SIDES;

type Rows<'a> = Vec<Vec<&'a str>>;

/// These always stand for the blank.
const BLANKS: [&str; 4] = ["", "_", "__", "."];
/// These do so on a board that has no 0.
const OTHER_BLANKS: [&str; 12] =
    ["x", "xx", "*", "-", "--", "..", "-1", "b", "e", "null", "none", "nan"];
/// The lengths of a whole board with one character for each cell.
const WHOLE_RUNS: [usize; 2] = [9, 16];
/// Up to this many cells, one digit is enough for each; above, a run is hexadecimal.
const DECIMAL_CELLS: usize = 10;
/// A line of a table may have an index before the cells, and this many figures in all.
const MOST_FIGURES: usize = 7;
/// A line of four numbers is as likely a row, so it must hold its blank plainly.
const SMALLEST_CELLS: usize = 4;

const INDEX_OR_FIGURE: TextError = TextError::Form(
    "this line has a number too many, which could be its first or its last; take out the one that is no tile",
);

pub fn is_blank(word: &str) -> bool {
    BLANKS.contains(&word) || OTHER_BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// Whether a word may be cells of one character each.
pub fn is_run(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit() || b"_.xX*-".contains(&byte))
}

pub fn is_whole_run(word: &str) -> bool {
    WHOLE_RUNS.contains(&word.len()) && is_run(word)
}

/// `size` is the width and height of a board in one run, if they are stated.
pub fn board(
    rows: Rows,
    size: Option<(usize, usize)>,
    notes: &mut Notes,
) -> Result<Board, TextError> {
    let rows = without_padding(rows);
    let rows = match digit_rows(&rows) {
        Some(digits) => {
            let beside = rows.iter().flatten().filter(|word| !is_whole_run(word));
            if digits.len() == 1 && rows.concat().len() > 1 {
                notes.pass_over(
                    &beside.copied().collect::<Vec<_>>().join(" "),
                    "figures beside the cells",
                )?;
            }
            let is_hex = digits.iter().map(Vec::len).sum::<usize>() > DECIMAL_CELLS;
            numbers(&digits, if is_hex { 16 } else { 10 })?
        }
        None => numbers(&rows, 10)?,
    };
    let cells = rows.concat();
    if cells.is_empty() {
        return Err(TextError::Empty);
    }
    let is_run = rows.len() == 1 || rows.len() == cells.len();
    let board = if is_run { run(&cells, size, notes) } else { grid(&rows, notes) };
    let has_every_tile =
        cells.len() < SIDES.end().pow(2) && (1..=cells.len()).all(|tile| cells.contains(&tile));
    match board {
        Err(TextError::Ragged { .. } | TextError::NotSquare(_))
            if has_every_tile && cells.len() != SMALLEST_CELLS =>
        {
            Err(TextError::NoBlank)
        }
        board => board,
    }
}

/// Leaves out the empty cells of a spreadsheet, but for one that is the blank.
fn without_padding(mut rows: Rows) -> Rows {
    let filled = || rows.iter().flatten().filter(|word| !word.is_empty());
    let has_blank =
        filled().any(|word| is_blank(word) || number(word, 10) == Some(0) || is_whole_run(word));
    let count = filled().count();
    if has_blank || rows.len() == 1 && TextError::square_side(count).is_ok() {
        rows.iter_mut().for_each(|row| row.retain(|word| !word.is_empty()));
    } else if let [run] = &mut rows[..] {
        let end = run.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1);
        run.truncate(end.max(count + 1));
    } else {
        let filled_columns =
            |row: &Vec<&str>| (0..row.len()).filter(|&at| !row[at].is_empty()).collect::<Vec<_>>();
        let used: BTreeSet<_> = rows.iter().flat_map(filled_columns).collect();
        for row in &mut rows {
            *row = used.range(..row.len()).map(|&column| row[column]).collect();
        }
    }
    rows
}

/// The rows of a board that has one character for each cell, and nothing between them.
fn digit_rows<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let words = rows.concat();
    let length = words.first()?.len();
    let runs = match &rows[..] {
        [line]
            if line.iter().filter(|word| is_whole_run(word)).count() == 1
                && line.len() <= MOST_FIGURES =>
        {
            line.iter().copied().filter(|word| is_whole_run(word)).collect()
        }
        [line]
            if line.len() == length
                && length > 2
                && line.iter().all(|word| word.len() == length) =>
        {
            words
        }
        // A column of numbers has short ones in it, or is too tall.
        _ if rows.len() == words.len()
            && rows.len() <= SMALLEST_CELLS
            && words.iter().all(|word| word.len() > 1) =>
        {
            words
        }
        _ => return None,
    };
    let characters = |run: &&'a str| (0..run.len()).map(|at| &run[at..=at]).collect();
    runs.iter().all(|run| is_run(run)).then(|| runs.iter().map(characters).collect())
}

/// Programs write `4.` and `4.0` for 4.
fn number(word: &str, radix: u32) -> Option<usize> {
    let whole = word.split_once('.').filter(|(_, rest)| rest.bytes().all(|byte| byte == b'0'));
    usize::from_str_radix(whole.map_or(word, |(whole, _)| whole), radix).ok()
}

fn numbers(rows: &Rows, radix: u32) -> Result<Vec<Vec<usize>>, TextError> {
    let has_zero = rows.iter().flatten().any(|word| number(word, radix) == Some(0));
    let cell = |word: &&str| match number(word, radix) {
        Some(tile) => Ok(tile),
        None if BLANKS.contains(word) || !has_zero && is_blank(word) => Ok(0),
        None => Err(TextError::unexpected(word, "a number, or 0, _ or . for the blank")),
    };
    rows.iter().map(|row| row.iter().map(cell).collect()).collect()
}

fn grid(rows: &[Vec<usize>], notes: &mut Notes) -> Result<Board, TextError> {
    let width = TextError::common_width(rows.iter().map(Vec::len))?;
    sized((width, rows.len()), &rows.concat(), notes).or_else(|error| {
        let is_indexed = |first| rows.iter().zip(first..).all(|(row, index)| row[0] == index);
        if !is_indexed(0) && !is_indexed(1) || width - 1 != rows.len() {
            return Err(error);
        }
        let cells: Vec<_> = rows.iter().flat_map(|row| &row[1..]).copied().collect();
        let board = sized((width - 1, rows.len()), &cells, notes).map_err(|_| error)?;
        notes.add("the first column was read as the numbers of the rows");
        Ok(board)
    })
}

fn run(
    cells: &[usize],
    size: Option<(usize, usize)>,
    notes: &mut Notes,
) -> Result<Board, TextError> {
    let square = TextError::square_side(cells.len()).map(|side| (side, side));
    match size.map_or(square, Ok) {
        Ok((width, height)) if cells.len() == SMALLEST_CELLS => {
            Ok(Board::new(width, height, cells)?)
        }
        Ok(size) => sized(size, cells, notes),
        Err(error) => among_figures(cells, notes).unwrap_or(Err(error)),
    }
}

/// The square board in a line of a table, after an index or before its figures.
fn among_figures(line: &[usize], notes: &mut Notes) -> Option<Result<Board, TextError>> {
    let is_whole =
        line.len() <= SIDES.end().pow(2) && (0..line.len()).all(|tile| line.contains(&tile));
    let sides = SIDES.rev().filter(|side| side * side > SMALLEST_CELLS);
    let mut places = sides.flat_map(|side| [(side, 1), (side, 0)]);
    let (board, start, figures) = places.find_map(|(side, start)| {
        let cells = line.get(start..start + side * side)?;
        let figures = line.len() - cells.len();
        let is_only_indexed = (start, figures) == (1, 1);
        // A line that holds each number once is a board of another shape.
        if figures > MOST_FIGURES || !is_only_indexed && (is_whole || !cells.contains(&0)) {
            return None;
        }
        Some((sized((side, side), cells, notes).ok()?, start, figures))
    })?;
    // Where the first number is also the last, either may be the one that is no cell.
    let count = board.cells().len();
    if start > 0 && line[0] == line[count] && line[..count].contains(&0) && line[0] != 0 {
        return Some(Err(INDEX_OR_FIGURE));
    }
    if start > 0 {
        notes.add(format!("the {} before the cells was read as an index", line[0]));
    }
    if figures > start {
        notes.add("the numbers after the cells were passed over");
    }
    Some(Ok(board))
}

/// Where the tiles count from 1 to the number of cells, the greatest is the blank.
fn sized(
    (width, height): (usize, usize),
    cells: &[usize],
    notes: &mut Notes,
) -> Result<Board, TextError> {
    Board::new(width, height, cells).or_else(|error| {
        let count = cells.len();
        let blanked: Vec<_> =
            cells.iter().map(|&tile| if tile == count { 0 } else { tile }).collect();
        let board = Board::new(width, height, &blanked).map_err(|_| error)?;
        notes.add(format!("{count} was read as the blank, since there is no 0"));
        Ok(board)
    })
}
