//! Parting lines into boards. Lines are taken together for as long as that is plausible, so that
//! one wrong board gets one message.

use super::error::TextError;
use super::reading::Reading;
use super::table::{Size, words};

/// What a line seems to be, seen by itself.
#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    /// A comment, or a part of a frame.
    Remark,
    Title,
    /// One or two numbers, which may also be a short row.
    Size,
    /// This many cells, which may also be a small board.
    Row(usize),
    /// Too much for a row.
    Board,
}

/// No one board has more lines, so more are not tried as one.
const MOST_LINES: usize = 2_000;
/// A line of this many cells that reads as a board is hardly a row.
const LONG_RUN: usize = 9;

type Outcome = Result<Reading, TextError>;

struct Splitter<'a> {
    kind: &'a dyn Fn(&str) -> LineKind,
    read: &'a dyn Fn(&[&str]) -> Outcome,
}

pub fn boards(
    lines: &[&str],
    kind: &dyn Fn(&str) -> LineKind,
    read: &dyn Fn(&[&str]) -> Outcome,
) -> Vec<Outcome> {
    let kind = &|line: &str| if has_no_cells(line) { LineKind::Remark } else { kind(line) };
    let splitter = Splitter { kind, read };
    let mut boards = splitter.text(lines);
    if boards.iter().any(Result::is_err) {
        boards = splitter.counted(lines).unwrap_or(boards);
    }
    boards.retain(|board| board != &Err(TextError::Empty));
    boards
}

fn has_no_cells(line: &str) -> bool {
    words(line).next().is_none()
}

/// A line of tabs is a spreadsheet's row.
fn is_empty(line: &str) -> bool {
    line.trim().is_empty() && !line.contains('\t')
}

fn holds_cells(kind: LineKind) -> bool {
    matches!(kind, LineKind::Row(_) | LineKind::Board)
}

fn are_half_sound(boards: &[Outcome]) -> bool {
    let faults = boards.iter().filter(|it| it.as_ref().is_err_and(|it| it != &TextError::Empty));
    boards.iter().flatten().count() >= faults.count().max(1)
}

impl Splitter<'_> {
    fn as_one(&self, lines: &[&str]) -> Outcome {
        let is_filled = |line: &&&str| !is_empty(line) && (self.kind)(line) != LineKind::Remark;
        let is_long =
            lines.len() > MOST_LINES && lines.iter().filter(is_filled).nth(MOST_LINES).is_some();
        (self.read)(if is_long { &lines[..MOST_LINES] } else { lines })
            .and_then(|reading| if is_long { Err(TextError::TooLong) } else { Ok(reading) })
    }

    fn text(&self, lines: &[&str]) -> Vec<Outcome> {
        let paragraphs = self.paragraphs(lines);
        if paragraphs.len() < 2 {
            return self.paragraph(lines);
        }
        let whole = self.as_one(lines);
        if whole.is_ok() {
            return vec![whole];
        }
        let boards: Vec<_> = paragraphs.iter().flat_map(|lines| self.paragraph(lines)).collect();
        // Empty lines may also be mere spacing between the rows of one board.
        let is_one_row = |lines: &&[&str]| {
            let kinds = lines.iter().map(|line| (self.kind)(line));
            let mut filled =
                kinds.filter(|kind| !matches!(kind, LineKind::Remark | LineKind::Title));
            filled.next() != Some(LineKind::Board) && filled.next().is_none()
        };
        if paragraphs.iter().all(is_one_row) && !are_half_sound(&boards) {
            vec![whole]
        } else {
            boards
        }
    }

    /// Parts the lines at empty ones. A title or a size that stands alone goes with what follows.
    fn paragraphs<'l>(&self, lines: &'l [&'l str]) -> Vec<&'l [&'l str]> {
        let mut paragraphs = Vec::new();
        let mut start = 0;
        let mut sizes = 0;
        let mut has_cells = false;
        for (at, line) in lines.iter().enumerate() {
            let kind = (self.kind)(line);
            sizes += usize::from(kind == LineKind::Size);
            // A board in a frame of walls looks like a comment.
            has_cells |= holds_cells(kind) || sizes > 1 || line.trim().ends_with('#');
            if is_empty(line) && has_cells {
                paragraphs.push(&lines[start..at]);
                (start, sizes, has_cells) = (at + 1, 0, false);
            }
        }
        paragraphs.extend(Some(&lines[start..]).filter(|rest| !rest.iter().all(|it| is_empty(it))));
        paragraphs
    }

    fn paragraph(&self, lines: &[&str]) -> Vec<Outcome> {
        let whole = self.as_one(lines);
        if whole.is_ok() {
            return vec![whole];
        }
        let kinds: Vec<_> = lines.iter().map(|line| (self.kind)(line)).collect();
        (self.line_by_line(lines, &kinds))
            .or_else(|| self.under_headings(lines, &kinds))
            .or_else(|| self.between_bare_rows(lines))
            .unwrap_or_else(|| vec![whole])
    }

    /// Reads the lines from each of `starts` to the next, the first from the very beginning.
    fn parts(&self, lines: &[&str], starts: impl Iterator<Item = usize>) -> Vec<Outcome> {
        let cuts: Vec<_> = [0].into_iter().chain(starts.skip(1)).chain([lines.len()]).collect();
        cuts.windows(2).map(|cut| self.as_one(&lines[cut[0]..cut[1]])).collect()
    }

    /// As many sound boards as the first line says: parted as usual, or each of as many lines.
    fn counted(&self, lines: &[&str]) -> Option<Vec<Outcome>> {
        let first = lines.iter().position(|line| (self.kind)(line) != LineKind::Remark)?;
        let count = Size::of_line(lines[first]).filter(|size| size.second.is_none())?.first;
        let rest = &lines[first + 1..];
        let are_all_there =
            |boards: &Vec<Outcome>| boards.len() == count && boards.iter().all(Result::is_ok);
        let rows: Vec<_> = rest.iter().copied().filter(|line| !has_no_cells(line)).collect();
        let evenly = || {
            let each = Some(rows.len() / count.max(1))
                .filter(|&each| each > 0 && each * count == rows.len())?;
            Some(rows.chunks(each).map(|board| self.as_one(board)).collect())
        };
        Some(self.text(rest)).filter(are_all_there).or_else(|| evenly().filter(are_all_there))
    }

    /// A board on each line, with the titles above it and the comments below.
    fn line_by_line(&self, lines: &[&str], kinds: &[LineKind]) -> Option<Vec<Outcome>> {
        let filled: Vec<_> = (0..lines.len()).filter(|&at| holds_cells(kinds[at])).collect();
        let is_heading = |kind: &&LineKind| matches!(kind, LineKind::Title | LineKind::Size);
        let start = |&at: &usize| at - kinds[..at].iter().rev().take_while(is_heading).count();
        let boards = self.parts(lines, filled.iter().map(start));
        let is_square = filled.iter().all(|&at| kinds[at] == LineKind::Row(filled.len()));
        let is_sound_run = |(&at, board): (&usize, &Outcome)| {
            !is_square && board.is_ok() && matches!(kinds[at], LineKind::Row(LONG_RUN..))
        };
        let is_list = are_half_sound(&boards)
            || kinds.contains(&LineKind::Board)
            || filled.iter().zip(&boards).any(is_sound_run);
        (is_list && boards.len() > 1).then_some(boards)
    }

    /// Boards that each have a title or a size above them, and no empty line.
    fn under_headings(&self, lines: &[&str], kinds: &[LineKind]) -> Option<Vec<Outcome>> {
        let filled: Vec<_> = (0..lines.len()).filter(|&at| kinds[at] != LineKind::Remark).collect();
        let last_row = *filled.iter().rfind(|&&at| holds_cells(kinds[at]))?;
        let follows_a_row = |pair: &&[usize]| {
            holds_cells(kinds[pair[0]]) && !holds_cells(kinds[pair[1]]) && pair[1] < last_row
        };
        let later = filled.windows(2).filter(follows_a_row).map(|pair| pair[1]);
        let boards = self.parts(lines, [0].into_iter().chain(later));
        // A stray line within one board leaves a part that may happen to be a board too.
        let are_mostly_sound = 2 * boards.iter().flatten().count() > boards.len();
        (!holds_cells(kinds[filled[0]]) && are_mostly_sound).then_some(boards)
    }

    /// Boards in a spreadsheet, whose empty lines still have their separators.
    fn between_bare_rows(&self, lines: &[&str]) -> Option<Vec<Outcome>> {
        let parts = lines.split(|line| has_no_cells(line)).filter(|part| !part.is_empty());
        let boards: Vec<_> = parts.map(|part| self.as_one(part)).collect();
        (boards.iter().flatten().count() > 1 && are_half_sound(&boards)).then_some(boards)
    }
}
