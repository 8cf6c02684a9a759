//! Results in words, for people.

use unshuffle_engine::{Board, Move, Report};

use crate::model::messages::words::shortest_solutions;

/// "1 move", "2 moves". The shell speaks only English.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
use crate::model::stages::Stages;

/// The steps as a numbered list, under the titles of any stages.
pub fn steps(board: &Board, solution: &[Move], stages: &Stages) -> String {
    let line = |(index, step): (usize, String)| {
        let heading = stages.heading(index).map(|title| format!("{title}\n")).unwrap_or_default();
        format!("{heading}{:4}. {step}\n", index + 1)
    };
    board.describe(solution).into_iter().enumerate().map(line).collect()
}

/// What a report says, a line each.
pub fn measures(report: &Report) -> String {
    let has_fixed_length = report.mean_on_offer.or(report.win_rate).is_some();
    let lines = [
        report.grade.map(|grade| format!("Grade: {grade}")),
        report.par.filter(|_| !has_fixed_length).map(|par| format!("Par: {par}, proven shortest")),
        report
            .lower_bound
            .map(|moves| format!("Lower bound: no solution has fewer than {moves} moves")),
        report.mean_choices.map(|mean| format!("Pairs on offer at an average step: {mean}")),
        report.mean_on_offer.map(|mean| format!("Moves on offer in random play: {mean}")),
        report.win_rate.map(|rate| format!("Won by random play: {:.0}%", 100.0 * rate)),
        report.chain_depth.map(|depth| format!("Chain depth: {depth}")),
        report.stars.map(|stars| format!("Stars: {stars}")),
        match (report.chain_depth, &report.shortest_solutions) {
            (Some(_), Some(orders)) => Some(format!("Removal orders: {orders}")),
            (Some(_), None) => Some("Removal orders: more than one, not computed".into()),
            (None, _) => shortest_solutions(report).map(|ways| format!("It has {ways}")),
        },
        report.fallback_reason.as_ref().map(|reason| format!("Fallback: {reason}")),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

/// Text that quotes the input, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let escaped = |symbol: char| {
        if symbol.is_control() { symbol.escape_debug().to_string() } else { symbol.into() }
    };
    text.chars().map(escaped).collect()
}
