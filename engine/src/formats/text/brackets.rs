//! Lists as programs write them, made into plain lines: a line for each innermost list, and an
//! empty line after each list of lists. Whether a line is a row or a board is then decided as for
//! any other text.

use std::borrow::Cow;

use super::goals;
use super::reading::is_weighty;
use super::table::{Size, words};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// A quoted string of this many characters is a row or a board, and a shorter one is a cell.
const SHORTEST_ROW: usize = 3;

#[derive(Default)]
struct Lists<'a> {
    lines: Vec<Cow<'a, str>>,
    depth: usize,
    /// What has been read since the last bracket.
    pending: String,
    is_innermost: bool,
}

pub fn resolve<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Cow<'a, str>> {
    let mut lists = Lists::default();
    for line in lines {
        match list_in(line) {
            _ if lists.depth > 0 => lists.read(line),
            Some((_, list)) if has_a_box_for_each_cell(list) => {
                let cells = list.split(CLOSING).filter_map(|cell| cell.split_once(OPENING));
                let cells: Vec<_> = cells.map(|(_, cell)| cell).collect();
                lists.lines.push(format!("|{}|", cells.join("|")).into());
            }
            Some((label, list)) => {
                if goals::is_named_in(label) {
                    lists.lines.push("Goal:".into());
                } else if Size::of_line(label).is_some_and(|it| it.is_width_first)
                    || is_weighty(label)
                {
                    lists.lines.push(label.into());
                }
                lists.read(list);
            }
            None => lists.lines.push(line.into()),
        }
    }
    lists.end_text();
    lists.lines
}

/// The list that a line begins, and the label before it: `3x3:`, `board =` or `array`.
fn list_in(line: &str) -> Option<(&str, &str)> {
    let opens = |rest: &str| rest.trim_start().starts_with(OPENING);
    if opens(line) {
        return Some(("", line));
    }
    let call = line.find("([").filter(|_| !line.contains('#'));
    let label = line.find(['=', ':']).map(|at| at + 1).filter(|&at| opens(&line[at..]));
    let start = call.or(label).filter(|_| !line.trim_start().starts_with('#'))?;
    Some(line.split_at(start))
}

/// As in `[4] [1] [ ]`.
fn has_a_box_for_each_cell(line: &str) -> bool {
    let boxes = line.trim().split_terminator(CLOSING);
    let is_a_cell = |part: &str| {
        let inside = part.trim_start().strip_prefix(OPENING);
        inside.is_some_and(|inside| inside.trim().len() < SHORTEST_ROW && !inside.contains(OPENING))
    };
    boxes.clone().count() > 1 && boxes.clone().all(is_a_cell)
}

impl Lists<'_> {
    fn read(&mut self, line: &str) {
        // A `#` among cells is a wall.
        let is_comment = |&at: &usize| words(&line[at..]).any(|word| word.len() >= SHORTEST_ROW);
        let comment = ["# ", "// "].iter().find_map(|mark| line.find(mark).filter(is_comment));
        for symbol in line[..comment.unwrap_or(line.len())].chars() {
            if OPENING.contains(&symbol) {
                self.end_text();
                self.depth += 1;
                self.is_innermost = true;
            } else if CLOSING.contains(&symbol) {
                self.end_text();
                self.depth = self.depth.saturating_sub(1);
                if !std::mem::take(&mut self.is_innermost) {
                    self.lines.push("".into());
                }
            } else {
                self.pending.push(symbol);
            }
        }
        if self.depth == 0 { self.end_text() } else { self.pending.push('\n') }
    }

    fn end_text(&mut self) {
        let text = std::mem::take(&mut self.pending);
        let text = text.trim().trim_end_matches([',', ';']);
        let strings = text.split(['"', '\'']).skip(1).step_by(2);
        let rows = text.lines().filter(|row| words(row).next().is_some());
        let cells = |row: &str| words(row).count();
        let width = rows.clone().next().map_or(0, cells);
        if strings.clone().map(str::len).min().is_some_and(|length| length >= SHORTEST_ROW) {
            self.lines.extend(strings.map(|row| row.to_owned().into()));
            self.lines.push("".into());
        } else if width > 1 && rows.clone().all(|row| cells(row) == width) {
            let row = |row: &str| row.trim().trim_end_matches(',').to_owned().into();
            self.lines.extend(rows.map(row));
        } else if width > 0 || strings.count() > 0 {
            // A formatter broke these lines, so they are not rows.
            self.lines.push(text.replace('\n', " ").into());
        }
    }
}
