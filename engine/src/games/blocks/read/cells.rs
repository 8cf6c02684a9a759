//! From the lines that hold cells to rows of symbols, and the exit that is marked among them.

use super::frame::{self, EXIT_LETTER, Exit};
use super::lines::Lines;
use super::sketch::{Rows, is_gap};
use super::{forms, numbers};
use crate::blocks::board::is_name;
use crate::blocks::setup::SIDES;
use crate::blocks::variant::Variant;
use crate::formats::text::Notes;
use crate::formats::text::table::{self, BARS, Margins, SEPARATORS, Size};
use crate::{Direction, TextError};

const UNCERTAIN_SIZE: TextError = TextError::Form(
    "with spaces or empty cells for its gaps, it is not clear where this board begins and ends; \
     write . in each gap",
);

pub fn rows(
    variant: Variant,
    Lines { rows: lines, size, end_marks, .. }: &Lines,
    notes: &mut Notes,
) -> Result<(Rows, Option<Exit>), TextError> {
    let lines = lines.iter().flat_map(|line| line.split('/'));
    let lines = lines.filter(|line| line.len() >= *SIDES.start() || !line.trim().is_empty());
    let (lines, sides): (Vec<_>, Vec<_>) = lines.map(frame::without_exit_mark).unzip();
    let mut marks: Vec<_> =
        sides.iter().zip(0..).filter_map(|(side, row)| Some(((*side)?, row))).collect();
    marks.extend(frame::open_rows(&lines));
    let has_separators = lines.iter().any(|line| {
        line.trim().trim_matches(BARS).contains(|it| SEPARATORS.contains(&it) || BARS.contains(&it))
    });
    let is_of_walls = frame::is_of_walls(&lines);
    let spaces_count = !has_separators && !lines.iter().any(|line| line.contains(is_gap));
    let is_of_bars = lines.iter().all(|line| line.trim_start().starts_with(BARS));
    let first = *lines.first().ok_or(TextError::Empty)?;
    for end_mark in end_marks {
        // A line of labels would lack the corner.
        marks.extend(end_mark.marks(lines[lines.len() / 2], spaces_count)?);
    }
    let mut exit = Exit::of_marks(marks)?;

    let (mut rows, margins) = if is_of_walls && !has_separators {
        let indent = lines.iter().map(|line| line.len() - line.trim_start_matches(' ').len()).min();
        let lines: Vec<_> =
            lines.iter().map(|line| line[indent.unwrap_or(0)..].trim_end()).collect();
        (frame::cells_by_column(&lines), Margins::default())
    } else if spaces_count && is_of_bars {
        let inside: Vec<_> = lines.iter().map(|line| line.trim().trim_matches(BARS)).collect();
        (frame::cells_by_column(&inside), Margins::default())
    } else if spaces_count && lines.len() > 1 && lines.iter().any(|line| line.contains(' ')) {
        (by_spaces(variant, &lines, *size)?, Margins::default())
    } else {
        by_fields(variant, &lines, exit, *size, notes)?
    };
    exit = exit.map(|exit| exit.within(margins)).transpose()?;
    if let [run] = &rows[..] {
        if exit.is_some() {
            return Err(TextError::Form(
                "a board in one line has no row for its exit mark; part its rows with /",
            ));
        }
        return Ok((cut(variant, run, first, *size)?, None));
    }
    let mut marks: Vec<_> = exit
        .iter()
        .flat_map(|it| (it.start..it.start + it.length).map(|at| (it.side, at)))
        .collect();
    marks.extend(take_exit_letter(&mut rows));
    TextError::common_width(rows.iter().map(Vec::len))?;
    let is_framed = frame::with_plain_walls(&mut rows) || is_of_walls;
    let mut margins = frame::peel_walls(&mut rows, is_framed, &mut marks);
    if size.is_none() {
        margins.top += drop_a_stranger(variant, &mut rows, notes)?;
    }
    Ok((rows, Exit::of_marks(marks)?.map(|exit| exit.within(margins)).transpose()?))
}

/// A title or an exit's mark may be just as wide as the board. It shows in a board that has one row too
/// many, whose signs are unlike the others. Gives the rows that were taken off above.
fn drop_a_stranger(
    variant: Variant,
    rows: &mut Rows,
    notes: &mut Notes,
) -> Result<usize, TextError> {
    let [first, inner @ .., last] = &rows[..] else { return Ok(0) };
    if !forms::is_usual(variant, (first.len(), rows.len() - 1)) {
        return Ok(0);
    }
    let kind =
        |sign: &char| [sign.is_ascii_uppercase(), sign.is_ascii_lowercase(), sign.is_ascii_digit()];
    let names = |row: &[char]| {
        row.iter().copied().filter(|&it| is_name(it) && !is_gap(it)).collect::<Vec<_>>()
    };
    let usual: Vec<_> = names(&inner.concat()).iter().map(kind).collect();
    let is_a_stranger = |row: &[char]| {
        let is_single = |sign: &&char| rows.iter().flatten().filter(|it| it == sign).count() == 1;
        let has_singles =
            variant == Variant::Gridlock && names(row).iter().filter(is_single).count() > 2;
        has_singles || names(row).iter().any(|sign| !usual.contains(&kind(sign)))
    };
    if is_a_stranger(first) && names(first).len() > 1 && !first.contains(&'v') {
        notes.pass_over(&String::from_iter(rows.remove(0)), "a title")?;
        return Ok(1);
    }
    match [first, last].into_iter().find(|row| is_a_stranger(row)) {
        Some(row) => {
            Err(TextError::left_over(&String::from_iter(row), "may be a row, a title or an exit"))
        }
        None => Ok(0),
    }
}

/// Nothing shows the edges of such a board, so it must have the size that is stated or usual.
fn by_spaces(variant: Variant, lines: &[&str], size: Option<Size>) -> Result<Rows, TextError> {
    let rows = frame::cells_by_column(lines);
    let found = (rows[0].len(), rows.len());
    let expected = size.map_or(forms::usual_size(variant), Size::sides);
    if found == expected { Ok(rows) } else { Err(UNCERTAIN_SIZE) }
}

/// Empty cells are gaps where the board needs them, and else a spreadsheet's padding.
fn by_fields(
    variant: Variant,
    lines: &[&str],
    exit: Option<Exit>,
    size: Option<Size>,
    notes: &mut Notes,
) -> Result<(Rows, Margins), TextError> {
    let fields: Vec<_> = lines.iter().map(|line| table::fields(line)).collect();
    let renamed = numbers::as_symbols(variant, &fields, notes)?;
    let mut fields = renamed.unwrap_or_else(|| fields.iter().map(|row| one_by_one(row)).collect());
    let is_usual = |width, height| forms::is_usual(variant, (width, height));
    let symbols = |fields: &[Vec<&str>]| -> Rows {
        let symbol = |cell: &&str| cell.chars().next().unwrap_or('.');
        fields.iter().map(|row| row.iter().map(symbol).collect()).collect()
    };

    let mut packed = fields.clone();
    packed.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    let has_empty_cells = packed != fields;
    let above = packed.iter().take_while(|row| row.is_empty()).count();
    packed.retain(|row| !row.is_empty());
    let labels = table::drop_labels(&mut packed, &is_usual);
    let packed = symbols(&packed);
    let is_sound = packed.iter().flatten().any(|&symbol| is_gap(symbol))
        && TextError::common_width(packed.iter().map(Vec::len)).is_ok();
    if is_sound || !has_empty_cells {
        return Ok((packed, Margins { top: above + labels.top, ..labels }));
    }

    even_out(&mut fields, lines, exit);
    // Labels show where the columns end.
    let mut labelled = fields.clone();
    while labelled.iter().all(|row| row.last() == Some(&"")) {
        labelled.iter_mut().for_each(|row| _ = row.pop());
    }
    let mut margins = table::drop_labels(&mut labelled, &|_, _| false);
    if labelled.len() < fields.len() {
        return Ok((symbols(&labelled), margins));
    }
    let mut rows = symbols(&fields);
    let is_boxed = lines.iter().any(|line| line.contains(BARS));
    if !is_boxed && rows.len() > 1 {
        TextError::common_width(rows.iter().map(Vec::len))?;
        drop_padding(variant, &mut rows, size, &mut margins)?;
    }
    let found = (rows[0].len(), rows.len());
    if rows.len() > 1 && found != forms::usual_size(variant) {
        notes.add(format!(
            "empty cells were read as gaps, which makes the board {}×{}; write . in each to be sure",
            found.0, found.1
        ));
    }
    Ok((rows, margins))
}

/// Each character of these fields as a cell of its own.
fn one_by_one<'a>(fields: &[&'a str]) -> Vec<&'a str> {
    let cells = |field: &&'a str| match field.is_empty() {
        true => vec![""],
        false => field.split_inclusive(|_| true).collect(),
    };
    fields.iter().flat_map(cells).collect()
}

/// An exit mark stands in a row's last gap or in a column of its own, and an editor cuts tabs off a
/// line's end.
fn even_out(rows: &mut [Vec<&str>], lines: &[&str], exit: Option<Exit>) {
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_cut = lines.iter().any(|line| line.contains('\t') || line.contains(BARS));
    if exit.is_some() || is_cut {
        rows.iter_mut().for_each(|row| row.resize(widest, ""));
    }
}

/// A spreadsheet adds empty rows and columns, and leaves out those at the end. So the board is cut to the
/// size that is stated or usual, if there is only one way to do that.
fn drop_padding(
    variant: Variant,
    rows: &mut Rows,
    size: Option<Size>,
    margins: &mut Margins,
) -> Result<(), TextError> {
    let (width, height) = (rows[0].len(), rows.len());
    let expected = match size {
        Some(size) if size.sides() == (height, width) => return Ok(()),
        Some(size) => size.sides(),
        None => forms::usual_size(variant),
    };
    let filled = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let filled: Vec<_> = filled().filter(|&(row, column)| rows[row][column] != '.').collect();
    let columns = filled.iter().map(|&(_, column)| column).collect::<Vec<_>>();
    let lines = filled.iter().map(|&(row, _)| row).collect::<Vec<_>>();
    // The places where a window of that many lines can begin, and still hold all that is filled.
    let starts = |used: &[usize], there: usize, wanted: usize| -> Vec<usize> {
        let holds = |start: &usize| used.iter().all(|at| (*start..start + wanted).contains(at));
        (0..(there + 1).saturating_sub(wanted)).filter(holds).collect()
    };
    match (&starts(&columns, width, expected.0)[..], &starts(&lines, height, expected.1)[..]) {
        (&[left], &[top]) => {
            let window = |row: &Vec<char>| row[left..left + expected.0].to_vec();
            *rows = rows[top..top + expected.1].iter().map(window).collect();
            (margins.top, margins.left) = (margins.top + top, margins.left + left);
            Ok(())
        }
        // A board of a size of its own, which no separator at the end of its rows has widened.
        ([], []) if width == height || columns.contains(&(width - 1)) && height < width => Ok(()),
        _ => Err(UNCERTAIN_SIZE),
    }
}

fn take_exit_letter(rows: &mut Rows) -> Option<(Direction, usize)> {
    let width = rows.iter().map(Vec::len).min()?;
    let row = rows.iter().position(|row| row.len() == width + 1)?;
    if rows.iter().flatten().filter(|&&symbol| symbol == EXIT_LETTER).count() != 1 {
        return None;
    }
    let (at, side) = [(0, Direction::Left), (width, Direction::Right)]
        .into_iter()
        .find(|&(at, _)| rows[row][at] == EXIT_LETTER)?;
    rows[row].remove(at);
    Some((side, row))
}

/// The rows of a board that is written in one line.
fn cut(variant: Variant, run: &[char], line: &str, size: Option<Size>) -> Result<Rows, TextError> {
    let words = table::words(line);
    let length = words.clone().next().map_or(0, |word| word.chars().count());
    let are_rows = SIDES.contains(&length)
        && SIDES.contains(&words.clone().count())
        && words.clone().all(|word| word.chars().count() == length);
    let usual = forms::usual_size(variant);
    let width = match size.map(Size::sides).filter(|(width, height)| width * height == run.len()) {
        _ if are_rows => length,
        Some((width, height))
            if (height, width) != usual || size.is_some_and(|it| it.is_width_first) =>
        {
            width
        }
        _ if run.len() == usual.0 * usual.1 => usual.0,
        _ => TextError::square_side(run.len())?,
    };
    Ok(run.chunks(width.max(1)).map(<[char]>::to_vec).collect())
}
