//! Frames round a board, and the exits in them.

use super::sketch::{Rows, WALL, is_gap};
use crate::Direction;
use crate::blocks::setup::{MAX_HERO_SIDE, SIDES};
use crate::formats::text::table::{self, BARS, SEPARATORS};

const ARROW_HEADS: [char; 6] = ['>', '<', '→', '←', '⇒', '▶'];
const EXIT_WORDS: [&str; 3] = ["exit", "out", "goal"];

/// An opening in one side, from a row or a column on.
#[derive(Clone, Copy)]
pub struct Exit {
    pub side: Direction,
    pub start: usize,
    pub length: usize,
}

impl Exit {
    pub fn beside(row: usize, side: Direction) -> Self {
        Self { side, start: row, length: 1 }
    }
}

/// The line without a mark such as `>`, `=>` or `<- exit`, and the side on which that stood.
pub fn without_exit_mark(line: &str) -> (&str, Option<Direction>) {
    let is_margin = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol);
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
    let cells = if is_shaft { bare } else { cells.trim_end_matches('=') }.trim_end_matches(' ');
    cells.strip_suffix(SEPARATORS).unwrap_or(cells)
}

/// Whether every line begins with a wall, and all but those of an exit end with one.
pub fn is_of_walls(lines: &[&str]) -> bool {
    let open = lines.iter().filter(|line| !line.trim_end().ends_with(WALL)).count();
    lines.len() >= *SIDES.start()
        && open <= MAX_HERO_SIDE.min(lines.len() - 2)
        && lines.iter().all(|line| line.trim_start().starts_with(WALL))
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

/// The one row of a frame of bars that is open on the right.
pub fn open_row(lines: &[&str]) -> Option<Exit> {
    let mut open = (0..lines.len()).filter(|&row| !lines[row].trim_end().ends_with(BARS));
    let is_framed = lines.iter().all(|line| line.trim_start().starts_with(BARS));
    let (row, None) = (open.next()?, open.next()) else { return None };
    (is_framed && lines.len() > 1).then(|| Exit::beside(row, Direction::Right))
}

/// Takes off each side that is all walls, or in a frame all walls but for an exit.
pub fn peel_walls(rows: &mut Rows, is_framed: bool) -> Option<Exit> {
    let side_of = |side: Direction| -> Vec<char> {
        match side {
            Direction::Up => rows.first().cloned().unwrap_or_default(),
            Direction::Down => rows.last().cloned().unwrap_or_default(),
            Direction::Left => rows.iter().filter_map(|row| row.first().copied()).collect(),
            Direction::Right => rows.iter().filter_map(|row| row.last().copied()).collect(),
        }
    };
    let mut exit = None;
    let mut peeled = Vec::new();
    for &side in Direction::ALL {
        let cells = side_of(side);
        let opening: Vec<_> = (0..cells.len()).filter(|&at| cells[at] != WALL).collect();
        let is_exit = is_framed
            && opening.len() <= MAX_HERO_SIDE
            && opening.iter().all(|&at| is_gap(cells[at]))
            && opening.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if is_exit || opening.is_empty() && !side.is_sideways() {
            peeled.push(side);
            exit =
                exit.or(opening.first().map(|&start| Exit { side, start, length: opening.len() }));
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
    let exit = exit?;
    let before = if exit.side.is_sideways() { Direction::Up } else { Direction::Left };
    Some(Exit { start: exit.start.checked_sub(usize::from(peeled.contains(&before)))?, ..exit })
}
