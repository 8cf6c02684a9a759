//! Turns of phrase that the pages and the command line share.

use unshuffle_art::faces;
use unshuffle_engine::{Board, Move, Report, Verdict};
pub use unshuffle_protocol::words::{capitalised, sentence};

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}

/// "1:05".
pub fn clock_reading(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn verdict_in_words(verdict: &Verdict) -> String {
    match &verdict.reason {
        None => format!("Solvable: replayed {} back to the goal.", counted(verdict.steps, "step")),
        Some(reason) => format!("Not proved: {reason}."),
    }
}

/// "12 shortest solutions", if they were counted.
pub fn shortest_solutions(report: &Report) -> Option<String> {
    let count = report.shortest_solutions.as_deref()?;
    let bound = if report.shortest_solutions_complete == Some(false) { "at least " } else { "" };
    Some(format!("{bound}{count} shortest solution{}", if count == "1" { "" } else { "s" }))
}

/// The same as a sentence to follow another, or nothing.
pub fn and_shortest_solutions(report: &Report) -> String {
    shortest_solutions(report).map(|ways| format!(" It has {ways}.")).unwrap_or_default()
}

/// "Min moves".
pub fn label_of(name: &str) -> String {
    capitalised(&name.replace(['_', '-'], " "))
}

/// Each move, with the faces called what the tile set draws.
pub fn moves(board: &Board, moves: &[Move], tile_set: &str) -> Vec<String> {
    board.describe_as(moves, &|face| faces::name(tile_set, face))
}
