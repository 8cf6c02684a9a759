//! Forms that are no drawing: a hex code is read, and the others are named.

use super::sketch::{Rows, Sketch};
use crate::TextError;
use crate::blocks::BoardError;
use crate::blocks::variant::Variant;
use crate::formats::text::table;

/// The width and height of the traditional Klotski tray.
const CLASSIC: (usize, usize) = (4, 5);
pub const CLASSIC_CELLS: usize = CLASSIC.0 * CLASSIC.1;
/// A hex code has this many digits, but zeros at its end may be left out.
const HEX_DIGITS: usize = 9;
const FEWEST_HEX_DIGITS: usize = 5;
/// The rows and columns that each two bits of a hex code stand for; the first is a gap.
const HEX_SHAPES: [(usize, usize); 4] = [(1, 1), (1, 2), (2, 1), (1, 1)];
const ORIENTATIONS: [&str; 6] = ["h", "v", "horizontal", "vertical", "true", "false"];

const LIST_OF_CARS: TextError = TextError::Form(
    "this is a list of cars, which does not say how large the board is or where its counting \
     begins; draw it as rows of letters, with X for the red car and . for a gap",
);
const GRID_OF_NUMBERS: TextError = TextError::Form(
    "this is a grid of digits or a list of numbers that does not tell each block from the next; \
     draw it with a letter for each block, A for the hero and . for a gap",
);
const HEX_CODE: TextError = TextError::Form(
    "this looks like a hex code, but gives no 4×5 layout; draw it with a letter for each block, \
     A for the hero and . for a gap",
);

pub fn usual_size(variant: Variant) -> (usize, usize) {
    match variant {
        Variant::Gridlock => (6, 6),
        Variant::Klotski => CLASSIC,
    }
}

/// Most lines have an orientation and two or more numbers, and no gap.
pub fn refuse_list_of_cars(lines: &[&str]) -> Result<(), TextError> {
    let is_car = |line: &&&str| {
        let words = table::words(line);
        let is_orientation =
            |word: &str| ORIENTATIONS.iter().any(|it| it.eq_ignore_ascii_case(word));
        words.clone().any(is_orientation)
            && words.clone().filter(|word| table::is_number(word)).count() >= 2
            && !line.contains('.')
    };
    let cars = lines.iter().filter(is_car).count();
    let has_a_length = |line: &&str| table::words(line).any(|word| ["2", "3"].contains(&word));
    let is_list = cars > 1 && 2 * cars > lines.len() && lines.iter().any(has_a_length);
    if is_list { Err(LIST_OF_CARS) } else { Ok(()) }
}

/// Numbers of several digits among single ones cannot be cells of one character.
pub fn refuse_grid_of_numbers(rows: &[Vec<&str>]) -> Result<(), TextError> {
    let words = || rows.iter().flatten().filter(|word| !word.is_empty());
    let is_number = |word: &&str| table::is_number(word.trim_start_matches('-'));
    let is_mixed = words().any(|word| word.len() == 1) && words().any(|word| word.len() > 1);
    if is_mixed && words().all(is_number) { Err(GRID_OF_NUMBERS) } else { Ok(()) }
}

/// Digits that make no sound pieces stand for kinds of blocks.
pub fn explain(error: TextError, sketch: &Sketch) -> TextError {
    let is_of_pieces = matches!(
        error,
        TextError::Blocks(BoardError::NoHero | BoardError::Bent(_) | BoardError::Split(_))
    );
    let is_of_digits =
        sketch.names().iter().all(char::is_ascii_digit) && !sketch.names().is_empty();
    let has_sound_pieces = sketch.names().iter().all(|&name| sketch.piece(name).is_ok());
    if is_of_pieces && is_of_digits && !has_sound_pieces { GRID_OF_NUMBERS } else { error }
}

/// The code of Klotski's collectors: a digit for the cell of the 2×2 block, then two bits for each
/// gap and each other block, in reading order.
pub fn from_hex_code(variant: Variant, lines: &[&str]) -> Option<Result<Rows, TextError>> {
    let ([line], Variant::Klotski) = (lines, variant) else { return None };
    let code = line.trim().trim_start_matches("0x");
    let is_hex = code.bytes().all(|byte| byte.is_ascii_hexdigit());
    if !is_hex || !(FEWEST_HEX_DIGITS..=HEX_DIGITS).contains(&code.len()) {
        return None;
    }
    let bits = u64::from_str_radix(&format!("{code:0<HEX_DIGITS$}"), 16).ok()?;
    Some(layout(bits).ok_or(HEX_CODE))
}

fn layout(bits: u64) -> Option<Rows> {
    let (width, height) = CLASSIC;
    let mut rows = vec![vec![None; width]; height];
    let mut place = |cell: usize, (tall, wide): (usize, usize), symbol: char| {
        if rows[cell / width][cell % width].is_some() {
            return Some(false);
        }
        for row in rows.get_mut(cell / width..cell / width + tall)? {
            let cells = row.get_mut(cell % width..cell % width + wide)?;
            cells.iter_mut().all(|it| it.replace(symbol).is_none()).then_some(())?;
        }
        Some(true)
    };
    place((bits >> u32::BITS) as usize, (2, 2), 'A')?;
    let mut kinds = bits as u32;
    let mut names = ('B'..).peekable();
    for cell in 0..CLASSIC_CELLS {
        let kind = (kinds >> (u32::BITS - 2)) as usize;
        if place(cell, HEX_SHAPES[kind], if kind == 0 { '.' } else { *names.peek()? })? {
            kinds <<= 2;
            names.next_if(|_| kind != 0);
        }
    }
    (kinds == 0).then(|| rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect())
}
