//! Frames round a board, and the exits in them.

use super::sketch::{Rows, WALL, is_gap};
use crate::blocks::setup::{MAX_HERO_SIDE, SIDES};
use crate::formats::text::table::{self, BARS, Margins, SEPARATORS};
use crate::{Direction, TextError};

const ARROW_HEADS: [char; 6] = ['>', '<', '→', '←', '⇒', '▶'];
const EXIT_WORDS: [&str; 3] = ["exit", "out", "goal"];

const UP_MARKS: [char; 4] = ['^', '↑', '▲', EXIT_LETTER];
const DOWN_MARKS: [char; 5] = ['v', 'V', '↓', '▼', EXIT_LETTER];
/// The letter that some courses put outside the board, for the exit.
pub const EXIT_LETTER: char = 'K';

const SEVERAL_EXITS: TextError =
    TextError::Form("this board has more than one exit; leave only the hero's");

/// An opening in one side, from a row or a column on.
#[derive(Clone, Copy, PartialEq)]
pub struct Exit {
    pub side: Direction,
    pub start: usize,
    pub length: usize,
}

impl Exit {
    /// The one exit that marks make, each on a side and at a row or a column.
    pub fn of_marks(mut marks: Vec<(Direction, usize)>) -> Result<Option<Self>, TextError> {
        marks.sort_by_key(|&(_, at)| at);
        marks.dedup();
        let Some(&(side, start)) = marks.first() else { return Ok(None) };
        let is_one = marks.iter().zip(start..).all(|(&mark, at)| mark == (side, at));
        if is_one {
            Ok(Some(Self { side, start, length: marks.len() }))
        } else {
            Err(SEVERAL_EXITS)
        }
    }

    /// The same exit once lines have been taken off above and to the left.
    pub fn within(self, Margins { top, left }: Margins) -> Result<Self, TextError> {
        let start = self.start.checked_sub(if self.side.is_sideways() { top } else { left });
        let outside = TextError::Form("the exit is marked beside no row or column of the board");
        Ok(Self { start: start.ok_or(outside)?, ..self })
    }
}

/// A line above or below the rows that shows an exit: by arrows, or as a rule with a gap in it.
pub struct EndMark<'a> {
    side: Direction,
    line: &'a str,
    /// Where it shows the exit, in characters.
    offsets: Vec<usize>,
}

impl<'a> EndMark<'a> {
    pub fn of(line: &'a str, side: Direction, has_capitals: bool) -> Option<Self> {
        let marks = if side == Direction::Up { &UP_MARKS[..] } else { &DOWN_MARKS };
        let is_a_word = |word: &str| EXIT_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
        let symbols = table::words(line).filter(|word| !is_a_word(word)).flat_map(str::chars);
        // Among capitals, a small `v` is no piece, so it may stand in a rule or a wall.
        let is_a_stroke = |it: char| it == WALL || table::is_rule(&it.to_string());
        let may_be_ruled = has_capitals && !line.contains(char::is_uppercase);
        let symbols = symbols.filter(move |&it| !(may_be_ruled && is_a_stroke(it)));
        let places = |is_it: &dyn Fn(char) -> bool| {
            line.chars().zip(0..).filter(|&(it, _)| is_it(it)).map(|(_, at)| at).collect::<Vec<_>>()
        };
        let offsets = if table::is_rule(line) {
            let strokes = places(&|it| !it.is_whitespace());
            let mut gaps = strokes.windows(2).filter(|pair| pair[0] + 1 < pair[1]);
            // A rule with many gaps is a dotted one, or a row of dashes.
            let (gap, None) = (gaps.next()?, gaps.next()) else { return None };
            (gap[0] + 1..gap[1]).collect()
        } else if (1..=MAX_HERO_SIDE).contains(&symbols.clone().count())
            && symbols.clone().all(|it| marks.contains(&it))
        {
            places(&|it| marks.contains(&it))
        } else {
            return None;
        };
        Some(Self { side, line, offsets })
    }

    /// Its marks, at the columns that `row` has there. In a row that has no sign for a gap, spaces count.
    pub fn marks(
        &self,
        row: &str,
        spaces_count: bool,
    ) -> Result<Vec<(Direction, usize)>, TextError> {
        let is_cell =
            |it: char| spaces_count && it == ' ' || table::words(&it.to_string()).count() == 1;
        let cells: Vec<_> =
            row.chars().zip(0..).filter(|&(it, _)| is_cell(it)).map(|it| it.1).collect();
        let column = |&offset: &usize| match self.line.contains(SEPARATORS) {
            true => {
                Some(self.line.chars().take(offset).filter(|it| SEPARATORS.contains(it)).count())
            }
            false => cells.iter().position(|&at| at == offset),
        };
        let marks: Vec<_> =
            self.offsets.iter().filter_map(column).map(|at| (self.side, at)).collect();
        if marks.is_empty() {
            return Err(TextError::left_over(self.line, "seems to mark an exit, but at no column"));
        }
        Ok(marks)
    }
}

/// The line without a mark such as `>`, `=>` or `<- exit`, and the side on which that stood.
pub fn without_exit_mark(line: &str) -> (&str, Option<Direction>) {
    // These two are the halves of one block.
    if table::words(line).collect::<String>().contains("<>") {
        return (line, None);
    }
    let is_margin =
        |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol) || symbol == '"';
    let filled = line.trim_end_matches(is_margin);
    let (before, last) = filled
        .rsplit_once(|it| is_margin(it) || BARS.contains(&it) || ARROW_HEADS.contains(&it))
        .unwrap_or_default();
    let is_word =
        EXIT_WORDS.iter().any(|word| last.trim_matches(['(', ')', '-']).eq_ignore_ascii_case(word));
    let has_cells = table::words(before).next().is_some();
    let rest = if is_word && has_cells {
        filled[..filled.len() - last.len()].trim_end_matches(' ')
    } else {
        filled
    };
    let arrow = rest.rfind(ARROW_HEADS).filter(|&at| {
        rest[at..].chars().skip(1).all(|it| "-=".contains(it))
            && table::words(&rest[..at]).next().is_some()
    });
    if arrow.is_some() || rest.len() < filled.len() {
        let cells = rest[..arrow.unwrap_or(rest.len())].trim_end_matches(ARROW_HEADS);
        return (without_shaft(cells), Some(Direction::Right));
    }
    match line.trim_start().strip_prefix(['<', '←']) {
        Some(rest) => (
            rest.strip_prefix(['-', '=']).filter(|_| rest.contains('.')).unwrap_or(rest),
            Some(Direction::Left),
        ),
        None => (line, None),
    }
}

/// Takes off the `-` or `=` of an arrow, and the one separator before it.
fn without_shaft(cells: &str) -> &str {
    let bare = cells.trim_end_matches(['-', '=']);
    // Dashes that touch the cells are gaps, unless the gaps are dots.
    let is_shaft = bare
        .ends_with(|it: char| it.is_whitespace() || BARS.contains(&it) || SEPARATORS.contains(&it))
        || bare.contains('.');
    let cells =
        if is_shaft { bare } else { cells.trim_end_matches('=') }.trim_end_matches([' ', '"']);
    cells.strip_suffix(SEPARATORS).unwrap_or(cells)
}

/// Whether every line has a wall at both ends, but those of an exit at only one.
pub fn is_of_walls(lines: &[&str]) -> bool {
    let is_closed = |line: &&&str| line.trim().starts_with(WALL) && line.trim().ends_with(WALL);
    let open = lines.len() - lines.iter().filter(is_closed).count();
    lines.len() >= *SIDES.start()
        && open <= MAX_HERO_SIDE.min(lines.len() - 2)
        && lines.iter().all(|line| line.trim().starts_with(WALL) || line.trim().ends_with(WALL))
        && lines.iter().any(|line| line.contains(char::is_alphanumeric))
}

/// The cells of lines in a frame, where they stand in columns and a space may be a gap.
pub fn cells_by_column(lines: &[&str]) -> Rows {
    let mut rows: Rows = lines.iter().map(|line| line.chars().collect()).collect();
    let is_bare =
        |column: usize| rows.iter().all(|row| row.get(column).is_none_or(|&it| it == ' '));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let spacing = (0..2).find(|&first| (first..width).step_by(2).all(is_bare));
    for row in &mut rows {
        row.resize(width, ' ');
        let cells = row.iter().enumerate().filter(|(column, _)| Some(column % 2) != spacing);
        *row = cells.map(|(_, &symbol)| if symbol == ' ' { '.' } else { symbol }).collect();
    }
    rows
}

/// The rows that leave a frame of bars open on one side.
pub fn open_rows(lines: &[&str]) -> Vec<(Direction, usize)> {
    let lines: Vec<_> = lines.iter().map(|it| it.trim().trim_matches(char::is_numeric)).collect();
    let open_side =
        |line: &str| match (line.trim_start().starts_with(BARS), line.trim_end().ends_with(BARS)) {
            (true, false) => Some(Direction::Right),
            (false, true) => Some(Direction::Left),
            _ => None,
        };
    let is_closed = |line: &&&str| line.trim().starts_with(BARS) && line.trim().ends_with(BARS);
    if lines.iter().filter(is_closed).count() < 2 {
        return Vec::new();
    }
    lines.iter().zip(0..).filter_map(|(line, row)| Some((open_side(line)?, row))).collect()
}

/// Where `x` stands down both sides, it is a frame, and becomes the wall that frames have.
pub fn with_plain_walls(rows: &mut Rows) -> bool {
    let is_closed = |row: &&Vec<char>| row.first() == Some(&'x') && row.last() == Some(&'x');
    let is_framed =
        rows.len() > 4 && rows.iter().filter(is_closed).count() + MAX_HERO_SIDE >= rows.len();
    rows.iter_mut().flatten().filter(|it| is_framed && **it == 'x').for_each(|it| *it = WALL);
    is_framed
}

/// Takes off each side that is all walls, or in a frame all walls but for an exit, which it adds to `marks`.
pub fn peel_walls(
    rows: &mut Rows,
    is_framed: bool,
    marks: &mut Vec<(Direction, usize)>,
) -> Margins {
    let side_of = |side: Direction| -> Vec<char> {
        match side {
            Direction::Up => rows.first().cloned().unwrap_or_default(),
            Direction::Down => rows.last().cloned().unwrap_or_default(),
            Direction::Left => rows.iter().filter_map(|row| row.first().copied()).collect(),
            Direction::Right => rows.iter().filter_map(|row| row.last().copied()).collect(),
        }
    };
    let mut peeled = Vec::new();
    for &side in Direction::ALL {
        let cells = side_of(side);
        let opening: Vec<_> = (0..cells.len()).filter(|&at| cells[at] != WALL).collect();
        let is_rim = is_framed
            && opening.len() <= MAX_HERO_SIDE
            && opening.iter().all(|&at| is_gap(cells[at]));
        if is_rim || opening.is_empty() && !side.is_sideways() {
            peeled.push(side);
            marks.extend(opening.into_iter().map(|at| (side, at)));
        }
    }
    for side in &peeled {
        match side {
            Direction::Up => _ = rows.drain(..rows.len().min(1)),
            Direction::Down => _ = rows.pop(),
            Direction::Left => rows.iter_mut().for_each(|row| _ = row.drain(..row.len().min(1))),
            Direction::Right => rows.iter_mut().for_each(|row| _ = row.pop()),
        }
    }
    let count = |side| usize::from(peeled.contains(&side));
    Margins { top: count(Direction::Up), left: count(Direction::Left) }
}
