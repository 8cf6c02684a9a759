//! Which lines are rows, and which are comments, titles, sizes and rules.

use super::sketch::{is_gap, is_symbol};
use super::{forms, frame};
use crate::TextError;
use crate::blocks::setup::SIDES;
use crate::formats::MAX_SHOWN;
use crate::formats::text::table::{self, Size};
use crate::formats::text::{LineKind, Notes};

/// This many letters side by side may be a word.
const WORD_LETTERS: usize = 3;
/// A line of this many cells is a whole board; a shorter one may be a row of a board that is too large.
const LONG_RUN: usize = 16;

pub fn line_kind(line: &str) -> LineKind {
    let line = without_comment(line);
    if is_whole_board(line) {
        LineKind::Board
    } else if table::is_comment(line) || table::is_rule(line) {
        LineKind::Remark
    } else if Size::of_line(line).is_some() {
        LineKind::Size
    } else if is_title(line) {
        LineKind::Title
    } else {
        LineKind::Row(cell_count(line))
    }
}

/// The stated size, and the lines that hold cells.
pub fn rows_of<'a>(
    text: &[&'a str],
    notes: &mut Notes,
) -> Result<(Option<Size>, Vec<&'a str>), TextError> {
    let is_filled = |line: &&str| !line.trim().is_empty() || line.contains('\t');
    let lines = text.iter().map(|line| without_comment(line)).filter(is_filled);
    let mut lines: Vec<_> = lines
        .filter(|line| !table::is_comment(line) || may_be_cells(line) || is_whole_board(line))
        .collect();
    forms::refuse_list_of_cars(&lines)?;
    drop_rules(&mut lines);
    drop_titles(&mut lines, notes);
    let size = take_size(&mut lines);
    drop_titles(&mut lines, notes);
    drop_comments(&mut lines, notes);
    if lines.iter().all(|line| table::words(line).next().is_none()) {
        return Err(TextError::Empty);
    }
    if let [line] = &mut lines[..] {
        *line = board_in_record(line).unwrap_or(line);
    }
    Ok((size, lines))
}

fn cell_count(line: &str) -> usize {
    table::words(frame::without_exit_mark(line).0).map(|word| word.chars().count()).sum()
}

/// Whether something stands between the cells.
fn is_spaced(line: &str) -> bool {
    table::words(frame::without_exit_mark(line).0).all(|word| word.chars().count() == 1)
}

/// Small letters, other than those for a gap and a wall.
fn has_small_names(line: &str) -> bool {
    line.contains(|symbol: char| symbol.is_lowercase() && !"ox".contains(symbol))
}

/// A `#` before words begins a comment. Of several, the last does: the others are walls.
fn without_comment(line: &str) -> &str {
    let is_word = |word: &str| word.len() > 1 && !word.contains(['.', '#', '/']);
    let starts = ["# ", "// "].iter().filter_map(|mark| line.rfind(mark));
    let is_a_comment = |&at: &usize| {
        let (before, after) = line.split_at(at);
        before.ends_with([' ', '\t'])
            && !before.trim().is_empty()
            && table::words(after).skip(1).any(is_word)
    };
    &line[..starts.filter(is_a_comment).min().unwrap_or(line.len())]
}

fn is_whole_board(line: &str) -> bool {
    if table::is_comment(line) {
        // With one more `#` than cells, it is a board that was put aside.
        let mut rows = line.split('/').map(cell_count);
        let first = rows.next().unwrap_or(0);
        let is_even = match line.contains('/') {
            true => rows.all(|row| row == first),
            false => first >= LONG_RUN && TextError::square_side(first).is_ok(),
        };
        return is_even
            && line.contains(is_gap)
            && (line.contains('/') || !line.trim().contains(' '))
            && !table::is_rule(&line.trim()[1..]);
    }
    let has_rows = line.split('/').filter(|row| cell_count(row) > 0).count() >= *SIDES.start();
    let is_run = cell_count(line) >= LONG_RUN && !has_spelt_words(line) && !table::is_rule(line);
    has_rows || is_run || board_in_record(line).is_some()
}

/// The board in a line that has a name or figures beside it, as in Michael Fogleman's database.
fn board_in_record(line: &str) -> Option<&str> {
    let is_board = |word: &&str| {
        let has_cells = word.contains('/') || word.contains(is_gap) && !is_capitalised(word);
        let is_complete = match word.contains('/') {
            true => !word.starts_with('/') && !word.ends_with('/'),
            false => {
                TextError::square_side(word.len()).is_ok() || word.len() == forms::CLASSIC_CELLS
            }
        };
        word.len() > *SIDES.end() && has_cells && is_complete && !table::is_number(word)
    };
    let words = table::words(line);
    let board = words.clone().filter(is_board).max_by_key(|word| word.len())?;
    let mut others = words.filter(|word| word.as_ptr() != board.as_ptr()).peekable();
    others.peek()?;
    let is_cells =
        |word: &str| word.contains('/') || word.contains("..") || word.len() == board.len();
    (!others.any(is_cells)).then_some(board)
}

fn is_spelt(word: &str) -> bool {
    let letters = word.chars().take_while(|symbol| symbol.is_alphabetic()).count();
    letters >= WORD_LETTERS && !word.trim_end_matches('.').contains('.')
}

/// As in `Card` or `Level2`.
fn is_capitalised(word: &str) -> bool {
    let mut letters = word.trim_end_matches(|symbol: char| !symbol.is_alphabetic()).chars();
    is_spelt(word)
        && has_small_names(word)
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

/// Several words that are not rows of one length.
fn has_spelt_words(line: &str) -> bool {
    let words = table::words(line);
    let length = words.clone().next().map_or(0, str::len);
    let are_rows =
        SIDES.contains(&words.clone().count()) && words.clone().all(|word| word.len() == length);
    words.clone().count() > 1 && words.clone().any(is_spelt) && !are_rows && !line.contains("..")
}

fn is_title(line: &str) -> bool {
    let (line, _) = frame::without_exit_mark(line);
    let is_named = table::words(line).any(is_capitalised) && !line.contains("..");
    !table::is_comment(line) && !is_whole_board(line) && (has_spelt_words(line) || is_named)
}

fn drop_titles(lines: &mut Vec<&str>, notes: &mut Notes) {
    let most =
        |test: fn(&str) -> bool| 2 * lines.iter().filter(|line| test(line)).count() > lines.len();
    let (are_spaced, are_small) = (most(is_spaced), most(has_small_names));
    let width = lines.get(lines.len() / 2).map_or(0, |line| cell_count(line));
    let is_odd_word = |line: &str| {
        let stands_out = are_spaced || has_small_names(line) && !are_small;
        let is_row = is_whole_board(line) || table::is_comment(line) || line.contains('.');
        stands_out && !is_row && table::words(line).any(is_spelt) && cell_count(line) != width
    };
    table::drop_titles(lines, |line| is_title(line) || is_odd_word(line), notes);
}

/// A row of dashes is a row of gaps on a board that has such gaps elsewhere.
fn drop_rules(lines: &mut Vec<&str>) {
    let rows: Vec<_> = lines.iter().copied().filter(|line| !table::is_rule(line)).collect();
    lines.retain(|line| {
        let mut symbols = table::words(line).flat_map(str::chars);
        let Some(gap) = symbols.next().filter(|_| table::is_rule(line)) else { return true };
        let is_alike = |row: &&str| {
            frame::without_exit_mark(row).0.contains(gap) && cell_count(row) == cell_count(line)
        };
        is_gap(gap) && symbols.all(|symbol| symbol == gap) && rows.iter().any(is_alike)
    });
}

/// Some files have the number of cars below the size.
fn take_size(lines: &mut Vec<&str>) -> Option<Size> {
    let at = lines.iter().position(|line| !table::is_comment(line))?;
    if let Some((prefix, rest)) =
        lines[at].split_once(':').filter(|(_, rest)| !rest.trim().is_empty())
    {
        let size = Size::of_line(prefix).filter(|size| size.is_width_first);
        lines[at] = rest;
        return size;
    }
    let size = Size::of_line(lines[at]).filter(|_| lines.len() > 1)?;
    lines.remove(at);
    if lines.len() > at + 1 && Size::of_line(lines[at]).is_some_and(|count| count.second.is_none())
    {
        lines.remove(at);
    }
    Some(size)
}

/// Whether a line that begins with `#` has nothing that a row could not have.
fn may_be_cells(line: &str) -> bool {
    let (line, _) = frame::without_exit_mark(line);
    let words = table::words(line);
    // In a frame, spaces may be gaps.
    let is_framed = !has_small_names(line)
        && (line.trim_end().ends_with('#') || !line.trim().starts_with("# "));
    words.clone().flat_map(str::chars).all(|symbol| is_symbol(symbol) || symbol == '/')
        && (words.count() == 1 || is_spaced(line) || is_framed)
}

/// Of the lines that begin with `#`, keeps those that fit among the other rows: there it is a wall.
fn drop_comments(lines: &mut Vec<&str>, notes: &mut Notes) {
    if frame::is_of_walls(lines) {
        return;
    }
    let has_cells = |line: &&str| !table::is_comment(line) && table::words(line).next().is_some();
    let plain: Vec<_> = lines.iter().copied().filter(has_cells).collect();
    let fields = |line: &str| table::fields(frame::without_exit_mark(line).0).len();
    let first = lines.first().map(|line| line.as_ptr());
    lines.retain(|line| {
        if !table::is_comment(line) || is_whole_board(line) {
            return true;
        }
        let mut alike = plain.iter().filter(|row| is_spaced(row) == is_spaced(line));
        let is_as_wide = |row: &&str| {
            cell_count(row) == cell_count(line) || is_spaced(line) && fields(row) == fields(line)
        };
        let rest = &line.trim_start()[1..];
        let is_number = Some(line.as_ptr()) == first && table::is_number(rest.trim());
        let is_word = has_small_names(rest) && !rest.contains('.') && !plain.iter().any(|row| has_small_names(row));
        let is_row = alike.clone().any(is_as_wide) && !is_number && !is_word;
        if !is_row && rest.contains('.') && alike.next().is_some() && plain.len() > 1 {
            notes.add(format!(
                "“{:.MAX_SHOWN$}” was read as a comment, since it is not as long as a row; # is a wall in a row that is",
                line.trim()
            ));
        }
        is_row
    });
}
