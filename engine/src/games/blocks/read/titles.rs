//! Telling a title from a row, when both are runs of letters.

use super::frame;
use super::lines::{cell_count, has_small_names, is_spaced, is_whole_board};
use crate::TextError;
use crate::blocks::setup::SIDES;
use crate::formats::text::{Notes, table};

/// This many letters side by side may be a word.
const WORD_LETTERS: usize = 3;

fn is_spelt(word: &str) -> bool {
    let letters = word.chars().take_while(|symbol| symbol.is_alphabetic()).count();
    letters >= WORD_LETTERS && !word.trim_end_matches('.').contains('.')
}

/// As in `Card` or `Level2`.
pub fn is_capitalised(word: &str) -> bool {
    let mut letters = word.trim_end_matches(|symbol: char| !symbol.is_alphabetic()).chars();
    is_spelt(word)
        && has_small_names(word)
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

/// Several words that are not rows of one length.
pub fn has_spelt_words(line: &str) -> bool {
    let words = table::words(line);
    let length = words.clone().next().map_or(0, str::len);
    let are_rows =
        SIDES.contains(&words.clone().count()) && words.clone().all(|word| word.len() == length);
    words.clone().count() > 1 && words.clone().any(is_spelt) && !are_rows && !line.contains("..")
}

pub fn is_title(line: &str) -> bool {
    let (line, _) = frame::without_exit_mark(line);
    let is_named = table::words(line).any(is_capitalised) && !line.contains("..");
    // Where spaces are gaps, a row's runs of capitals look like words.
    let inside = line.trim_start_matches(char::is_numeric).trim_matches(table::BARS);
    let is_a_row = inside.len() <= *SIDES.end()
        && inside.chars().all(|it| it == ' ' || it.is_ascii_uppercase());
    !is_a_row
        && !table::is_comment(line)
        && !is_whole_board(line)
        && (has_spelt_words(line) || is_named)
}

pub fn drop_titles(lines: &mut Vec<&str>, notes: &mut Notes) -> Result<(), TextError> {
    let most =
        |test: fn(&str) -> bool| 2 * lines.iter().filter(|line| test(line)).count() > lines.len();
    let (are_spaced, are_small) = (most(is_spaced), most(has_small_names));
    let width = lines.get(lines.len() / 2).map_or(0, |line| cell_count(line));
    let is_odd_word = |line: &str| {
        let stands_out = are_spaced || has_small_names(line) && !are_small;
        let is_row = is_whole_board(line) || table::is_comment(line) || line.contains('.');
        stands_out && !is_row && table::words(line).any(is_spelt) && cell_count(line) != width
    };
    let is_foreign = |line: &str| line.contains(|it: char| it.is_alphabetic() && !it.is_ascii());
    let has_foreign_names =
        lines.iter().filter(|line| is_foreign(line) || line.contains('z')).count() > 1;
    let is_in_another_script =
        |line: &str| is_foreign(line) && !has_foreign_names && !is_whole_board(line);
    table::drop_titles(
        lines,
        |line| is_title(line) || is_odd_word(line) || is_in_another_script(line),
        notes,
    )
}
