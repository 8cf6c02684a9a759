//! From the lines that hold cells to rows of symbols.

use super::forms;
use super::frame::{self, Exit};
use super::sketch::{Rows, WALL, is_gap};
use crate::blocks::setup::SIDES;
use crate::blocks::variant::Variant;
use crate::formats::text::Notes;
use crate::formats::text::table::{self, BARS, SEPARATORS, Size};
use crate::{Direction, TextError};

/// The letter that some courses put outside the board, for the exit.
const EXIT_LETTER: char = 'K';

pub fn rows(
    variant: Variant,
    lines: &[&str],
    size: Option<Size>,
    notes: &mut Notes,
) -> Result<(Rows, Option<Exit>), TextError> {
    let lines = lines.iter().flat_map(|line| line.split('/'));
    let lines = lines.filter(|line| !line.trim_matches(' ').is_empty());
    let (lines, marks): (Vec<_>, Vec<_>) = lines.map(frame::without_exit_mark).unzip();
    let marked = marks.iter().enumerate().find_map(|(row, side)| Some(Exit::beside(row, (*side)?)));
    let exit = marked.or_else(|| frame::open_row(&lines));
    let has_separators = lines.iter().any(|line| {
        line.trim().trim_matches(BARS).contains(|it| SEPARATORS.contains(&it) || BARS.contains(&it))
    });
    let has_gaps = lines.iter().any(|line| line.contains(is_gap));
    let is_of_walls = frame::is_of_walls(&lines);

    let mut rows = if is_of_walls && !has_separators {
        frame::cells_by_column(&lines.iter().map(|line| line.trim()).collect::<Vec<_>>())
    } else if !has_gaps
        && !has_separators
        && lines.iter().all(|line| line.trim_start().starts_with(BARS))
    {
        frame::cells_by_column(
            &lines.iter().map(|line| line.trim().trim_matches(BARS)).collect::<Vec<_>>(),
        )
    } else {
        by_fields(variant, &lines, exit, notes)?
    };
    if let [run] = &rows[..] {
        return Ok((cut(variant, run, lines[0], size)?, None));
    }
    let lettered = take_exit_letter(&mut rows);
    TextError::common_width(rows.iter().map(Vec::len))?;
    let has_top = rows.first().is_some_and(|row| row.iter().all(|&it| it == WALL));
    let exit =
        exit.map(|exit| Exit { start: exit.start.saturating_sub(usize::from(has_top)), ..exit });
    let opening = frame::peel_walls(&mut rows, is_of_walls);
    Ok((rows, opening.or(exit).or(lettered)))
}

/// Empty cells are gaps where the board needs them, and else a spreadsheet's padding.
fn by_fields(
    variant: Variant,
    lines: &[&str],
    exit: Option<Exit>,
    notes: &mut Notes,
) -> Result<Rows, TextError> {
    let mut fields: Vec<_> = lines.iter().map(|line| table::fields(line)).collect();
    table::drop_labels(&mut fields);
    forms::refuse_grid_of_numbers(&fields)?;
    let packed = fields.iter().map(|row| row.iter().flat_map(|word| word.chars()).collect());
    let packed: Rows = packed.filter(|row: &Vec<char>| !row.is_empty()).collect();
    let is_sound = packed.iter().flatten().any(|&symbol| is_gap(symbol))
        && TextError::common_width(packed.iter().map(Vec::len)).is_ok();
    let words = || fields.iter().flatten();
    if is_sound
        || words().all(|word| !word.is_empty())
        || words().any(|word| word.chars().count() > 1)
    {
        return Ok(packed);
    }
    let cell = |word: &&str| word.chars().next().unwrap_or('.');
    let mut rows: Rows = fields.iter().map(|row| row.iter().map(cell).collect()).collect();
    even_out(&mut rows, lines, exit);
    if variant == Variant::Gridlock {
        drop_spare_rows(&mut rows);
    }
    let size = (rows[0].len(), rows.len());
    if rows.len() > 1 && size != forms::usual_size(variant) {
        notes.add(format!(
            "empty cells were read as gaps, which makes the board {}×{}; write . in each to be sure",
            size.0, size.1
        ));
    }
    Ok(rows)
}

/// An exit mark stands in a row's last gap or in a column of its own, and an editor cuts tabs off a
/// line's end.
fn even_out(rows: &mut Rows, lines: &[&str], exit: Option<Exit>) {
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let exit_row = exit.and_then(|exit| rows.get(exit.start)).map(Vec::len);
    let is_boxed = lines.iter().any(|line| line.contains(BARS));
    let width = match exit_row {
        Some(width) if !is_boxed && width >= rows.len() => width,
        _ if exit_row.is_some() || is_boxed || lines.iter().any(|line| line.contains('\t')) => {
            widest
        }
        _ => return,
    };
    for row in rows.iter_mut().filter(|row| row.iter().skip(width).all(|&it| it == '.')) {
        row.resize(width, '.');
    }
}

/// A lot is seldom taller than wide, so empty rows that make it so stand below its title or after it.
fn drop_spare_rows(rows: &mut Rows) {
    let is_bare = |row: &Vec<char>| row.iter().all(|&symbol| symbol == '.');
    while rows.len() > rows[0].len() {
        match (is_bare(&rows[0]), rows.last().is_some_and(is_bare)) {
            (_, true) => _ = rows.pop(),
            (true, false) => _ = rows.remove(0),
            (false, false) => break,
        }
    }
}

fn take_exit_letter(rows: &mut Rows) -> Option<Exit> {
    let width = rows.iter().map(Vec::len).min()?;
    let row = rows.iter().position(|row| row.len() == width + 1)?;
    if rows.iter().flatten().filter(|&&symbol| symbol == EXIT_LETTER).count() != 1 {
        return None;
    }
    let (at, side) = [(0, Direction::Left), (width, Direction::Right)]
        .into_iter()
        .find(|&(at, _)| rows[row][at] == EXIT_LETTER)?;
    rows[row].remove(at);
    Some(Exit::beside(row, side))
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
