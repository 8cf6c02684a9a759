//! The usual trays, and the hex code of Klotski's.

use super::sketch::Rows;
use crate::TextError;
use crate::blocks::variant::Variant;

/// The width and height of the traditional Klotski tray.
const CLASSIC: (usize, usize) = (4, 5);
pub const CLASSIC_CELLS: usize = CLASSIC.0 * CLASSIC.1;
/// A hex code has this many digits, but zeros at its end may be left out.
const HEX_DIGITS: usize = 9;
const FEWEST_HEX_DIGITS: usize = 5;
/// The rows and columns that each two bits of a hex code stand for; the first is a gap.
const HEX_SHAPES: [(usize, usize); 4] = [(1, 1), (1, 2), (2, 1), (1, 1)];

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

/// Whether a width and height look like a whole board: a square lot, or the traditional tray.
pub fn is_usual(variant: Variant, (width, height): (usize, usize)) -> bool {
    match variant {
        Variant::Gridlock => width == height,
        Variant::Klotski => (width, height) == CLASSIC,
    }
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
