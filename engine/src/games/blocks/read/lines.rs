//! Which lines are rows, and which are comments, titles, sizes and rules.

use super::forms;
use super::frame::{self, EndMark};
use super::sketch::is_gap;
use super::titles::{drop_titles, has_spelt_words, is_capitalised, is_title};
use crate::blocks::setup::SIDES;
use crate::blocks::variant::Variant;
use crate::formats::text::table::{self, Size};
use crate::formats::text::{LineKind, Notes};
use crate::{Direction, TextError};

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

/// The lines of one board, by what they are.
pub struct Lines<'a> {
    pub rows: Vec<&'a str>,
    pub size: Option<Size>,
    pub end_marks: Vec<EndMark<'a>>,
    /// Titles and comments.
    passed_over: Vec<&'a str>,
}

/// The lines that are more than white space or a plain comment.
pub fn filled<'a>(text: &[&'a str]) -> Vec<&'a str> {
    let lines: Vec<_> = text.iter().map(|line| without_comment(line)).collect();
    // Where spaces are the gaps, a row may have nothing else.
    let is_a_row_of_spaces = |line: &str| {
        let mut others = lines.iter().filter(|other| !other.trim().is_empty() && !is_title(other));
        line.len() >= *SIDES.start()
            && others.all(|it| it.len() == line.len() && !it.contains(is_gap))
    };
    let is_filled =
        |line: &&str| !line.trim().is_empty() || line.contains('\t') || is_a_row_of_spaces(line);
    lines.iter().copied().filter(is_filled).collect()
}

impl<'a> Lines<'a> {
    pub fn of(mut lines: Vec<&'a str>, notes: &mut Notes) -> Result<Self, TextError> {
        let mut passed_over = lines.clone();
        lines.retain(|line| !table::is_comment(line) || may_be_cells(line) || is_whole_board(line));
        let mut end_marks = take_end_marks(&mut lines);
        drop_titles(&mut lines, notes)?;
        let size = take_size(&mut lines, notes)?;
        drop_titles(&mut lines, notes)?;
        end_marks.extend(take_end_marks(&mut lines));
        drop_rules(&mut lines);
        drop_comments(&mut lines);
        if lines.iter().all(|line| table::words(line).next().is_none()) {
            return Err(TextError::Empty);
        }
        passed_over.retain(|line| {
            (table::is_comment(line) || is_title(line))
                && !lines.iter().any(|row| row.as_ptr() == line.as_ptr())
        });
        if let [line] = &mut lines[..]
            && let Some(board) = board_in_record(line)
        {
            let beside =
                table::words(line).filter(|word| *word != board && !table::is_number(word));
            for word in beside {
                notes.pass_over(word, "the board's name")?;
            }
            *line = board;
        }
        Ok(Self { rows: lines, size, end_marks, passed_over })
    }

    /// Refuses a board that seems to lack a row, if a line that was passed over could be that row.
    pub fn check_for_a_lost_row(
        &self,
        variant: Variant,
        (width, height): (usize, usize),
    ) -> Result<(), TextError> {
        let lacks_a_row = (1..=2).any(|more| forms::is_usual(variant, (width, height + more)));
        let could_be_it = |line: &&&str| {
            // A frame adds two cells, and a slip one more or fewer. Spaces may be gaps.
            let counts = [cell_count(line), line.chars().count()];
            let is_as_wide = counts.iter().any(|count| (width - 1..=width + 2).contains(count));
            let is_prose =
                line.trim_start().starts_with("# ") && has_small_names(line) && !line.contains('.');
            let is_remark =
                table::is_comment(line) && has_small_names(line) && !line.contains(['.', ' ']);
            is_as_wide && !is_prose && !is_remark
        };
        match self
            .passed_over
            .iter()
            .find(could_be_it)
            .filter(|_| lacks_a_row && self.size.is_none())
        {
            Some(line) => {
                Err(TextError::left_over(line, "may be a row, which the board seems to lack"))
            }
            None => Ok(()),
        }
    }
}

/// Takes off the lines at either end that show an exit.
fn take_end_marks<'a>(lines: &mut Vec<&'a str>) -> Vec<EndMark<'a>> {
    let mut marks = Vec::new();
    let has =
        |test: fn(char) -> bool| lines.iter().any(|line| !is_title(line) && line.contains(test));
    let has_capitals = has(char::is_uppercase);
    // These are then the halves of blocks.
    if has(|it| it == '^') && has(|it| it == 'v') && !has_capitals {
        return marks;
    }
    for side in [Direction::Up, Direction::Down] {
        while lines.len() > *SIDES.start() {
            let at = if side == Direction::Up { 0 } else { lines.len() - 1 };
            // Where spaces are gaps, a row may hold just one piece.
            let is_a_row = |line: &str| {
                !table::is_rule(line)
                    && lines.iter().all(|it| it.len() == line.len() && !it.contains(is_gap))
            };
            let Some(mark) =
                EndMark::of(lines[at], side, has_capitals).filter(|_| !is_a_row(lines[at]))
            else {
                break;
            };
            marks.push(mark);
            lines.remove(at);
        }
    }
    marks
}

pub fn cell_count(line: &str) -> usize {
    table::words(frame::without_exit_mark(line).0).map(|word| word.chars().count()).sum()
}

/// Whether something stands between the cells.
pub fn is_spaced(line: &str) -> bool {
    table::words(frame::without_exit_mark(line).0).all(|word| word.chars().count() == 1)
}

/// Small letters, other than those for a gap and a wall.
pub fn has_small_names(line: &str) -> bool {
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
            && table::words(frame::without_exit_mark(after).0).skip(1).any(is_word)
    };
    &line[..starts.filter(is_a_comment).min().unwrap_or(line.len())]
}

pub fn is_whole_board(line: &str) -> bool {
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
fn take_size(lines: &mut Vec<&str>, notes: &mut Notes) -> Result<Option<Size>, TextError> {
    let Some(at) = lines.iter().position(|line| !table::is_comment(line)) else { return Ok(None) };
    if let Some((prefix, rest)) =
        lines[at].split_once(':').filter(|(_, rest)| !rest.trim().is_empty())
    {
        let size = Size::of_line(prefix).filter(|size| size.is_width_first);
        if size.is_none() {
            notes.pass_over(prefix, "a label")?;
        }
        lines[at] = rest;
        return Ok(size);
    }
    let Some(size) = Size::of_line(lines[at]).filter(|_| lines.len() > 1) else { return Ok(None) };
    lines.remove(at);
    if lines.len() > at + 1 && Size::of_line(lines[at]).is_some_and(|count| count.second.is_none())
    {
        notes.pass_over(lines.remove(at), "the number of cars")?;
    }
    Ok(Some(size))
}

/// Whether a line that begins with `#` is laid out as a row is. Its signs are judged later.
fn may_be_cells(line: &str) -> bool {
    let (line, _) = frame::without_exit_mark(line);
    // In a frame, spaces may be gaps.
    let is_framed =
        line.trim_end().ends_with('#') || !line.trim().starts_with("# ") && !has_small_names(line);
    table::words(line).count() == 1 || is_spaced(line) || is_framed
}

/// Of the lines that begin with `#`, keeps those that fit among the other rows: there it is a wall.
fn drop_comments(lines: &mut Vec<&str>) {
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
        let is_word = has_small_names(rest)
            && !rest.contains('.')
            && !plain.iter().any(|row| has_small_names(row));
        alike.any(is_as_wide) && !is_number && !is_word
    });
}
