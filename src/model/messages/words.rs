//! Turns of phrase that many messages share.

use unshuffle_engine::{Report, Verdict};
use unshuffle_words::{NAME, find, language, t};

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Turns a clause, as errors are written, into a sentence.
pub fn sentence(clause: &str) -> String {
    match clause.ends_with(['.', '!', '?', '。', '！', '？', '؟']) {
        true => capitalised(clause),
        false => capitalised(&t!("the end of a sentence" => "{clause}.", clause)),
    }
}

/// One after another, without the empty ones. Chinese and Japanese have no space after a full stop.
pub fn sentences(all: &[&str]) -> String {
    let mut text = String::new();
    for sentence in all.iter().filter(|it| !it.is_empty()) {
        if !text.is_empty() && !text.ends_with(['。', '！', '？']) {
            text.push(' ');
        }
        text += sentence;
    }
    text
}

/// "a, b, c", without the missing ones.
pub fn with_commas(items: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    let items = items.into_iter().filter_map(Into::into);
    items
        .reduce(|first, second| t!("a list" => "{first}, {second}", first, second))
        .unwrap_or_default()
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => {
            t!("a list" => "{others} and {last}", others = with_commas(earlier.to_vec()), last)
        }
        _ => items.concat(),
    }
}

/// "1:05".
pub fn clock_reading(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// With the language's own mark for the point.
pub fn decimal(number: impl ToString) -> String {
    language().decimal(&number.to_string())
}

pub fn move_count(count: usize) -> String {
    t!("{count} move" | "{count} moves", count)
}

pub fn star_count(count: usize) -> String {
    t!("{count} star" | "{count} stars", count)
}

pub fn board_count(count: usize) -> String {
    t!("{count} board" | "{count} boards", count)
}

pub fn piece_count(count: usize) -> String {
    t!("{count} piece" | "{count} pieces", count)
}

pub fn tile_count(count: usize) -> String {
    t!("{count} tile" | "{count} tiles", count)
}

pub fn verdict_in_words(verdict: &Verdict) -> String {
    match &verdict.reason {
        None => t!(
            "Solvable: replayed {count} step back to the goal."
                | "Solvable: replayed {count} steps back to the goal.",
            verdict.steps
        ),
        Some(reason) => t!("Not proved: {reason}.", reason),
    }
}

/// "12 shortest solutions", if they were counted.
pub fn shortest_solutions(report: &Report) -> Option<String> {
    let number = report.shortest_solutions.as_deref()?;
    Some(match number.parse::<u16>() {
        _ if report.shortest_solutions_complete == Some(false) => {
            t!("at least {number} shortest solutions", number)
        }
        Ok(count) => t!("{count} shortest solution" | "{count} shortest solutions", count),
        Err(_) => t!("a very large number" => "{number} shortest solutions", number),
    })
}

/// A name that the engine, the art or one of the site's files gives. Any other stays as it is.
pub fn named(english: &str) -> String {
    find(NAME, english).unwrap_or(english).into()
}

/// "Min moves", in English.
pub fn english_label(id: &str) -> String {
    capitalised(&id.replace(['_', '-'], " "))
}

/// What a dial, a choice, a shape or a layout is called.
pub fn label_of(id: &str) -> String {
    named(&english_label(id))
}
