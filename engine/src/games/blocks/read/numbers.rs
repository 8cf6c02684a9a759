//! A grid with a number for each block, and with 0 or -1 for a gap.

use crate::TextError;
use crate::blocks::variant::Variant;
use crate::formats::text::{Notes, table};

/// The name of each number from 0. None of the letters is one that a hero goes by.
const NAMES: &str = "0123456789BCDEFGHIJKLMNPQSTUVWYZ";

const TWO_KINDS_OF_GAP: TextError = TextError::Form(
    "this grid has both 0 and -1, and either could be a gap; write . for a gap, and x for a wall",
);

/// Each cell as one symbol. None unless some cells are numbers of several characters.
pub fn as_symbols<'a>(
    variant: Variant,
    rows: &[Vec<&'a str>],
    notes: &mut Notes,
) -> Result<Option<Vec<Vec<&'a str>>>, TextError> {
    let words = || rows.iter().flatten().copied().filter(|word| !word.is_empty());
    let is_number = |word: &str| table::is_number(word.strip_prefix('-').unwrap_or(word));
    let is_mixed = words().any(|word| word.len() == 1) && words().any(|word| word.len() > 1);
    let is_a_cell = |word: &str| word.len() == 1 || word == "-1";
    if !is_mixed || !words().all(is_number) && !words().all(is_a_cell) {
        return Ok(None);
    }
    let count = |number: &str| words().filter(|word| *word == number).count();
    // Where -1 is the gap, the blocks count from 0.
    let is_zero_a_block = match variant {
        Variant::Gridlock => count("0") <= 3 && count("-1") > count("0"),
        Variant::Klotski => count("0") == 4 && count("-1") == 2,
    };
    if count("-1") > 0 && count("0") > 0 && !is_zero_a_block {
        return Err(TWO_KINDS_OF_GAP);
    }
    if words().any(|word| word.len() > 1 && word != "-1") {
        notes.add("the blocks from 10 on were named by letters from B on");
    }
    let symbol = |word: &&'a str| match (*word, word.parse::<usize>()) {
        ("", _) => Ok(""),
        ("-1", _) => Ok("."),
        (sign, _) if sign.len() == 1 => Ok(sign),
        (_, Ok(number)) if number < NAMES.len() => Ok(&NAMES[number..=number]),
        _ => Err(TextError::unexpected(word, "a block's number up to 31, or 0 or -1 for a gap")),
    };
    rows.iter().map(|row| row.iter().map(symbol).collect()).collect::<Result<_, _>>().map(Some)
}
