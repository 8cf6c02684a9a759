//! Tiles as people write them: from lines to rows of words.

mod cells;

use super::Board;
use super::board::SIDES;
use crate::formats::text::table::{self, Size};
use crate::formats::text::{Keys, LineKind, Notes, ReadJson, ReadText};
use crate::{GameKind, Reader, TextError};

/// A word with this many letters is not a cell.
const TITLE_LETTERS: usize = 3;
/// A label of these words says only that the board follows.
const START_WORDS: [&str; 5] = ["start", "initial", "from", "board", "state"];

impl ReadJson for Board {
    const KEYS: Keys = Keys { of_board: &["width", "height", "cells"], of_item: &[] };

    fn from_json(_: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        serde::Deserialize::deserialize(json)
    }
}

impl ReadText for Board {
    fn line_kind(line: &str) -> LineKind {
        let line = without_comment(line);
        let count = cell_count(line);
        if count == 0 || table::is_rule(line) {
            LineKind::Remark
        } else if is_title(line) {
            LineKind::Title
        } else if Size::of_line(line).is_some() {
            LineKind::Size
        } else if count > *SIDES.end() || has_rows(line) || stated_size(line).is_some() {
            LineKind::Board
        } else {
            LineKind::Row(count)
        }
    }

    fn read_text(
        _: GameKind,
        lines: &[&str],
        _: &Reader,
        notes: &mut Notes,
    ) -> Result<Self, TextError> {
        let lines = lines.iter().map(|line| without_comment(line));
        let is_filled = |line: &&str| table::words(line).next().is_some() && !table::is_rule(line);
        let mut lines: Vec<_> = lines.filter(is_filled).collect();
        table::drop_titles(&mut lines, is_title, notes)?;
        for label in lines.iter().filter_map(|line| Some(line.split_once([':', '='])?.0)) {
            let is_plain = |word: &str| START_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
            if Size::of_line(label).is_none() && !table::words(label).all(is_plain) {
                notes.pass_over(label, "a label")?;
            }
        }
        let first = *lines.first().ok_or(TextError::Empty)?;
        if let Some(stated) = stated_size(first) {
            let board = cells::board(rows(&lines), Some(stated), notes)?;
            let found = (board.width(), board.height());
            return if found == stated {
                Ok(board)
            } else {
                Err(TextError::SizeDisagrees { stated, found })
            };
        }
        let Some(size) = Size::of_line(first).filter(|_| lines.len() > 1) else {
            return cells::board(rows(&lines), None, notes);
        };
        // The first line may be the size, or the first row of a narrow board.
        let notes_before = notes.said.len();
        let as_rows = cells::board(rows(&lines), None, notes);
        if as_rows.is_ok() {
            return as_rows;
        }
        notes.said.truncate(notes_before);
        let is_narrow =
            lines.iter().all(|line| table::words(line).count() == table::words(first).count());
        match below_size(size, &lines[1..], notes) {
            Err(_) if is_narrow && lines.len() > 1 + usize::from(size.second.is_none()) => as_rows,
            board => board,
        }
    }

    fn with_choices(self, reader: &Reader, notes: &mut Notes) -> Result<Self, TextError> {
        self.check_goal(reader.goal.as_ref(), notes).map(|()| self)
    }
}

/// A lone word may be a run of cells.
fn cell_count(line: &str) -> usize {
    match table::words(line).collect::<Vec<_>>()[..] {
        [run] => run.len(),
        ref words => words.len(),
    }
}

/// A `/` parts rows, unless it lies within a cell such as `n/a` or a date.
fn has_rows(line: &str) -> bool {
    let rows = line.split('/').filter(|row| cell_count(row) > 1);
    rows.count() > 1 || line.trim().starts_with('/') || line.trim().ends_with('/')
}

fn below_size(size: Size, lines: &[&str], notes: &mut Notes) -> Result<Board, TextError> {
    let rows = rows(lines);
    let (width, height) = size.sides();
    if rows.len() == 1 && width != height && !size.is_width_first {
        notes.add(format!(
            "the size was read as {height} rows of {width}; “{height}x{width}:” says the other"
        ));
    }
    let board = cells::board(rows, size.second.map(|_| (width, height)), notes)?;
    let cells = board.cells().len();
    if size.second.is_some() || ![cells, cells - 1].contains(&size.first) {
        size.check((board.width(), board.height()), notes)?;
    }
    Ok(board)
}

fn without_comment(line: &str) -> &str {
    if table::is_comment(line) {
        return "";
    }
    let hash = line.find('#').filter(|&at| table::words(&line[at + 1..]).next().is_some());
    let slashes = line.find("//").filter(|&at| line[at..].contains(char::is_alphabetic));
    &line[..hash.into_iter().chain(slashes).min().unwrap_or(line.len())]
}

/// It has words, and no more numbers than words.
fn is_title(line: &str) -> bool {
    let is_spelt = |word: &&str| {
        let letters = word.chars().filter(|symbol| symbol.is_alphabetic()).count();
        (letters >= TITLE_LETTERS || letters > 0 && !word.is_ascii())
            && !cells::is_blank(word)
            && !cells::is_run(word)
    };
    let words = table::words(line);
    let spelt = words.clone().filter(is_spelt).count();
    let has_run = words.clone().any(cells::is_whole_run);
    spelt > 0 && !has_run && spelt >= words.filter(|word| table::is_number(word)).count()
}

/// The width and height of a prefix such as `4x3:`.
fn stated_size(line: &str) -> Option<(usize, usize)> {
    let size = Size::of_line(line.split_once(':')?.0)?;
    size.is_width_first.then(|| size.sides())
}

/// The words of each row, without a label before a colon.
fn rows<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let unlabelled =
        lines.iter().map(|line| line.split_once([':', '=']).map_or(*line, |(_, rest)| rest));
    let lines: Vec<_> = unlabelled.filter(|line| table::words(line).next().is_some()).collect();
    // Semicolons part the cells of a spreadsheet's lines, and the rows of a one-line matrix.
    let is_matrix = matches!(lines[..], [line]
        if !line.contains('/') && line.split(';').all(|row| table::words(row).count() != 1));
    let rows_of = |line: &&'a str| {
        let is_slashed = has_rows(line);
        line.split(move |symbol| symbol == '/' && is_slashed || symbol == ';' && is_matrix)
    };
    let rows = lines.iter().flat_map(rows_of).map(table::fields);
    let mut rows: Vec<_> = rows.filter(|row| row.iter().any(|word| !word.is_empty())).collect();
    table::drop_labels(&mut rows, &|_, _| false);
    rows
}
