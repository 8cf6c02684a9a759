//! Klotski drawn with a sign for each kind of block, and not a name for each block.
//!
//! `^` over `v` and `<>` are blocks of two cells. Digits follow one of two habits: each shape has a digit,
//! or each larger block has one and the single cells share another. Every way to give the digits their
//! shapes is tried, and the board is read only if just one of them fits.

use super::forms;
use super::sketch::{Rows, WALL, is_gap};
use crate::TextError;
use crate::blocks::board::NAMES;
use crate::blocks::variant::Variant;
use crate::formats::text::Notes;

/// Rows and columns.
type Shape = (usize, usize);
/// The row and column of its top left cell, and its shape.
type Block = (usize, usize, Shape);

const SINGLE: Shape = (1, 1);
const SQUARE: Shape = (2, 2);
const SHAPES: [Shape; 4] = [SINGLE, (1, 2), (2, 1), SQUARE];
/// The halves of a block of two cells, and its shape.
const CHEVRONS: [([char; 2], Shape); 2] = [(['<', '>'], (1, 2)), (['^', 'v'], (2, 1))];
/// There are only so many digits, which bounds the ways to try.
const MOST_SIGNS: usize = 9;

const UNCLEAR: TextError = TextError::Form(
    "this is a grid of digits or signs that does not tell each block from the next; \
     draw it with a letter for each block, A for the hero and . for a gap",
);

/// The rows with a letter for each block, and A for the square. None if each block has its own name already.
pub fn lettered(
    rows: &Rows,
    hero: Option<char>,
    notes: &mut Notes,
) -> Result<Option<Rows>, TextError> {
    let mut signs: Vec<_> = rows.concat();
    signs.retain(|&sign| !is_gap(sign) && !['x', WALL].contains(&sign));
    signs.sort_unstable();
    signs.dedup();
    let has_chevrons = signs.contains(&'<') || signs.contains(&'^');
    let zero_is_a_block = rows.concat().contains(&'0') && rows.concat().contains(&'.');
    if !has_chevrons && (zero_is_a_block || !signs.iter().all(char::is_ascii_digit)) {
        return Ok(None);
    }
    let mut paired = Vec::new();
    for (halves, shape) in CHEVRONS.into_iter().filter(|_| has_chevrons) {
        paired.extend(chevron_blocks(rows, halves, shape).ok_or(UNCLEAR)?);
        signs.retain(|sign| !halves.contains(sign));
    }
    if let Some(odd) = signs.iter().find(|sign| !sign.is_alphanumeric()) {
        return Err(TextError::unexpected(
            &odd.to_string(),
            "one of ^ v < >, a letter, a digit or a gap",
        ));
    }
    if signs.len() > MOST_SIGNS {
        return Err(UNCLEAR);
    }

    let shapes: &[Shape] = if has_chevrons { &[SINGLE, SQUARE] } else { &SHAPES };
    let ways_of =
        |&sign: &char| shapes.iter().filter_map(|&shape| tiling(rows, sign, shape)).collect();
    let ways: Vec<Vec<Vec<Block>>> = signs.iter().map(ways_of).collect();
    let mut readings: Vec<Vec<&[Block]>> = vec![Vec::new()];
    for of_sign in &ways {
        let longer = |reading: &Vec<_>| {
            of_sign.iter().map(|way| [&reading[..], &[&way[..]]].concat()).collect::<Vec<_>>()
        };
        readings = readings.iter().flat_map(longer).collect();
    }
    readings.retain(|reading| {
        let squares = signs.iter().zip(reading).filter(|(_, blocks)| blocks[0].2 == SQUARE);
        let is_the_hero = |sign| hero.is_none_or(|hero| hero == sign || !signs.contains(&hero));
        matches!(squares.collect::<Vec<_>>()[..], [(&sign, [_])] if is_the_hero(sign))
    });
    let names_each_block = |reading: &Vec<&[Block]>| reading.iter().all(|blocks| blocks.len() == 1);
    let is_traditional = (rows[0].len(), rows.len()) == forms::usual_size(Variant::Klotski);
    if !has_chevrons
        && (readings.iter().any(names_each_block)
            || !is_traditional && are_rectangles(rows, &signs))
    {
        return Ok(None);
    }
    readings.retain(|reading| follows_a_habit(reading));
    match &readings[..] {
        [reading] => {
            notes.add("each sign was read as a kind of block, and the blocks were given letters");
            notes.has_new_names = true;
            Ok(Some(with_letters(rows.clone(), [paired, reading.concat()].concat())))
        }
        [] if !has_chevrons && are_rectangles(rows, &signs) => Ok(None),
        _ => Err(UNCLEAR),
    }
}

fn follows_a_habit(reading: &[&[Block]]) -> bool {
    let with_shape = |shape| reading.iter().filter(|blocks| blocks[0].2 == shape).count();
    let has_a_sign_for_each_shape = SHAPES.into_iter().all(|shape| with_shape(shape) <= 1);
    let only_singles_share =
        reading.iter().all(|blocks| blocks.len() == 1 || blocks[0].2 == SINGLE);
    has_a_sign_for_each_shape || only_singles_share && with_shape(SINGLE) == 1
}

fn cells_of(rows: &Rows, sign: char) -> Vec<(usize, usize)> {
    let cells =
        (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| rows[row][column] == sign).collect()
}

fn covered(&(top, left, (tall, wide)): &Block) -> impl Iterator<Item = (usize, usize)> {
    (top..top + tall).flat_map(move |row| (left..left + wide).map(move |column| (row, column)))
}

/// The blocks of one shape that cover just the cells of a sign. The first free cell is always a corner.
fn tiling(rows: &Rows, sign: char, shape: Shape) -> Option<Vec<Block>> {
    let mut free = cells_of(rows, sign);
    let mut blocks = Vec::new();
    while let Some(&(row, column)) = free.first() {
        blocks.push((row, column, shape));
        for cell in covered(&(row, column, shape)) {
            free.remove(free.iter().position(|&it| it == cell)?);
        }
    }
    Some(blocks)
}

fn are_rectangles(rows: &Rows, signs: &[char]) -> bool {
    signs.iter().all(|&sign| {
        let cells = cells_of(rows, sign);
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let shape = (last.0 - first.0 + 1, last.1.saturating_sub(first.1) + 1);
        covered(&(first.0, first.1, shape)).eq(cells)
    })
}

/// None unless each half has its other.
fn chevron_blocks(rows: &Rows, [first, second]: [char; 2], shape: Shape) -> Option<Vec<Block>> {
    let blocks: Vec<_> =
        cells_of(rows, first).into_iter().map(|(row, column)| (row, column, shape)).collect();
    blocks
        .iter()
        .filter_map(|block| covered(block).last())
        .eq(cells_of(rows, second))
        .then_some(blocks)
}

fn with_letters(mut rows: Rows, mut blocks: Vec<Block>) -> Rows {
    blocks.sort_by_key(|&(row, column, shape)| (shape != SQUARE, row, column));
    for (block, name) in blocks.iter().zip(NAMES.chars()) {
        covered(block).for_each(|(row, column)| rows[row][column] = name);
    }
    rows
}
