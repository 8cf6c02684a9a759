//! What boards of any game have round their cells: separators, rules, comments, sizes and titles.

use super::error::TextError;
use super::reading::Notes;

/// The upright strokes of a frame or a box.
pub const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// What spreadsheets put between cells.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: &str = "\"'`“”‘’";
/// A side in a size line has at most this many digits. A row of digits has more.
const SIDE_DIGITS: usize = 2;

/// A line that a program puts round a file: Excel's note of its separator, or a Markdown fence.
pub fn is_wrapping(line: &str) -> bool {
    ["sep=", "\"sep=", "```"].iter().any(|start| line.starts_with(start))
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    line.starts_with('#') && error_cell(line).is_none() || line.starts_with("// ")
}

/// Whether a line holds more than white space, a comment, or what a program puts round a file.
pub fn has_content(line: &str) -> bool {
    let line = line.trim_start();
    !line.is_empty() && !is_comment(line) && !is_wrapping(line)
}

/// What a spreadsheet shows for a failed formula, such as `#REF!` or `#N/A`.
fn error_cell(line: &str) -> Option<&str> {
    let is_error = |word: &&str| {
        let Some(name) = word.strip_prefix('#') else { return false };
        let is_capitals = name.bytes().all(|byte| !byte.is_ascii_lowercase());
        name == "N/A" || name.len() > 2 && is_capitals && name.ends_with(['!', '?'])
    };
    words(line).find(is_error)
}

pub fn refuse_error_cells(lines: &[&str]) -> Result<(), TextError> {
    let cells = lines.iter().filter(|line| !line.trim_start().starts_with("# "));
    match cells.filter(|line| line.contains('#')).find_map(|line| error_cell(line)) {
        Some(cell) => Err(TextError::unexpected(cell, "a cell, but a spreadsheet's error")),
        None => Ok(()),
    }
}

/// A line across a frame or a box.
pub fn is_rule(line: &str) -> bool {
    let is_drawing = |symbol: char| ('─'..='╿').contains(&symbol);
    let is_across = |symbol: char| "+-=_".contains(symbol) || is_drawing(symbol);
    line.chars().all(|symbol| is_across(symbol) || "|: \t".contains(symbol))
        && line.chars().any(|symbol| is_across(symbol) && !BARS.contains(&symbol))
}

fn is_separator(symbol: char) -> bool {
    SEPARATORS.contains(&symbol) || BARS.contains(&symbol)
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = |symbol: char| {
        symbol.is_whitespace()
            || is_separator(symbol)
            || QUOTES.contains(symbol)
            || "[](){}".contains(symbol)
    };
    line.split(parts).filter(|word| !word.is_empty())
}

/// The words, and an empty one for each cell that has nothing between its separators.
pub fn fields(line: &str) -> Vec<&str> {
    let line = line.trim_matches(' ');
    let line = line.strip_prefix(BARS).unwrap_or(line);
    let line = line.strip_suffix(BARS).unwrap_or(line);
    let mut fields = Vec::new();
    for field in line.split(is_separator) {
        let before = fields.len();
        fields.extend(words(field));
        if fields.len() == before {
            fields.push("");
        }
    }
    fields
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether these count from 0, 1 or A, up or down, as the names of rows and columns do.
pub fn are_labels(labels: &[&str]) -> bool {
    let place = |label: &&str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => label.parse().ok(),
    };
    let Some(mut places) = labels.iter().map(place).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if places.first() > places.last() {
        places.reverse();
    }
    let is_of_one_kind = labels.iter().all(|label| is_number(label) == is_number(labels[0]));
    let counts_from = |first| places.iter().zip(first..).all(|(&place, at)| place == at);
    labels.len() > 1 && is_of_one_kind && (counts_from(0) || counts_from(1))
}

/// The lines of labels that stood above and to the left of the cells.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    pub top: usize,
    pub left: usize,
}

/// Takes off rows and columns, on any side, that only name the columns and rows. Labels of only one kind
/// could be cells, so they go only if `is_usual` likes the width and height without them, and not with them.
pub fn drop_labels(rows: &mut Vec<Vec<&str>>, is_usual: &dyn Fn(usize, usize) -> bool) -> Margins {
    let filled = |row: &'_ [&'_ str]| row.iter().filter(|it| !it.is_empty()).count();
    let is_heading = |row: &Vec<&str>| {
        are_labels(&row.iter().copied().filter(|it| !it.is_empty()).collect::<Vec<_>>())
    };
    // Of the ways to read the margins, those that take off most come first.
    for [top, bottom, left, right] in
        (1..16).rev().map(|bits| [8, 4, 2, 1].map(|bit| bits / bit % 2))
    {
        let Some(body) = rows.get(top..rows.len().saturating_sub(bottom)) else { continue };
        let Some(length) = body.first().map(Vec::len).filter(|&it| it > left + right) else {
            continue;
        };
        let width = length - left - right;
        let column = |at: usize| body.iter().map(|row| row[at]).collect::<Vec<_>>();
        let headings = rows[..top].iter().chain(&rows[top + body.len()..]);
        let are_sound = body.iter().all(|row| row.len() == length)
            && headings.clone().all(|row| is_heading(row) && filled(row) == width)
            && (left == 0 || are_labels(&column(0)))
            && (right == 0 || are_labels(&column(length - 1)));
        let are_of_both_kinds = top + bottom > 0 && left + right > 0;
        let are_needless = is_usual(width, body.len()) && !is_usual(length, rows.len());
        if are_sound && (are_of_both_kinds || are_needless) {
            *rows = body.iter().map(|row| row[left..left + width].to_vec()).collect();
            return Margins { top, left };
        }
    }
    Margins::default()
}

/// The numbers of a size line, whose order is not known: `3`, `3 4` or `3x4`.
#[derive(Clone, Copy)]
pub struct Size {
    pub first: usize,
    pub second: Option<usize>,
    /// `3x4` names the width first, and `3 4` most often the rows.
    pub is_width_first: bool,
}

impl Size {
    pub fn of_line(line: &str) -> Option<Self> {
        let line = line.trim().trim_end_matches(':');
        let side = |word: &str| {
            (is_number(word) && word.len() <= SIDE_DIGITS).then(|| word.parse().ok())?
        };
        let mut sides = words(line).flat_map(|word| word.split(['x', 'X', '×']));
        let mut next = || sides.find(|word| !word.is_empty()).map(side);
        let (first, second, None) = (next()??, next(), next()) else { return None };
        let is_width_first = line.contains(['x', 'X', '×']);
        match second {
            None if is_width_first => None,
            None => Some(Self { first, second: None, is_width_first }),
            Some(_) if line.ends_with(['x', 'X']) || line.starts_with(['x', 'X']) => None,
            Some(second) => Some(Self { first, second: Some(second?), is_width_first }),
        }
    }

    /// Width and height, in the likelier order.
    pub fn sides(self) -> (usize, usize) {
        let second = self.second.unwrap_or(self.first);
        if self.is_width_first { (self.first, second) } else { (second, self.first) }
    }

    /// Holds it to the width and height that the rows make. A lone number over a square board may
    /// also count its tiles, or the boards of a file.
    pub fn check(self, found: (usize, usize), notes: &mut Notes) -> Result<(), TextError> {
        let stated = self.sides();
        if found == stated || found == (stated.1, stated.0) {
            return Ok(());
        }
        if self.second.is_some() || found.0 != found.1 {
            return Err(TextError::SizeDisagrees { stated, found });
        }
        notes.add(format!(
            "the {} above the board is not its size, and was passed over",
            self.first
        ));
        Ok(())
    }
}

/// Takes the titles off both ends, but never every line.
pub fn drop_titles(
    lines: &mut Vec<&str>,
    is_title: impl Fn(&str) -> bool,
    notes: &mut Notes,
) -> Result<(), TextError> {
    let Some(first) = lines.iter().position(|line| !is_title(line)) else { return Ok(()) };
    let last = lines.iter().rposition(|line| !is_title(line)).unwrap_or(first);
    for title in lines[..first].iter().chain(&lines[last + 1..]) {
        notes.pass_over(title.trim_matches(is_separator), "a title")?;
    }
    *lines = lines[first..=last].to_vec();
    Ok(())
}

/// The text with plain line breaks, and with plain signs for those of Chinese and Japanese keyboards.
pub fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |symbol: char| match symbol {
        '\u{feff}' | '\u{1a}' => None,
        '\r' => Some('\n'),
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '、' => Some(','),
        '。' => Some('.'),
        '−' | 'ー' => Some('-'),
        _ => Some(symbol),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
