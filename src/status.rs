//! What the status line says, worded once for the server and the browser.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Input, Play, Pressed, Puzzle, Refusal, Report, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub text: String,
    pub is_problem: bool,
    /// The piece that was refused a move.
    pub nudged: Option<usize>,
}

impl Status {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_problem: false, nudged: None }
    }

    pub fn problem(clause: impl ToString) -> Self {
        Self { is_problem: true, ..Self::plain(sentence(&clause.to_string())) }
    }

    pub fn refused(refusal: &Refusal) -> Self {
        Self { nudged: refusal.piece(), ..Self::problem(refusal) }
    }

    pub fn won(play: &Play) -> Self {
        Self::plain(format!("Solved in {}!", counted(play.count(), "move")))
    }

    pub fn pressed(before: &Play, input: Input, pressed: &Pressed) -> Self {
        let after = &pressed.play;
        let count = counted(after.count(), "move");
        Self::plain(match input {
            _ if after.is_won() => return Self::won(after),
            Input::Restart => "Back at the start.".into(),
            Input::Undo => format!("Undone. {count} so far."),
            _ => {
                let made = before.board().describe(&after.moves()[before.count()..]);
                format!("Moved {}.", made.join(", "))
            }
        })
    }

    pub fn reset() -> Self {
        Self::plain("Reset. One move from the goal: can you see it?")
    }

    pub fn shared() -> Self {
        Self::plain("Verified and stored. Your link is ready.")
    }

    pub fn shared_whole() -> Self {
        Self::plain("No short link could be stored, so this longer one holds the puzzle itself.")
    }

    /// Says how a new puzzle was made.
    pub fn dealt(puzzle: &Puzzle, report: &Report) -> Self {
        Self::plain(match &report.fallback_reason {
            Some(reason) => format!("Fallback used. {reason}"),
            None => format!("New puzzle, shuffled by a {}-step walk.", puzzle.solution().len()),
        })
    }
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Turns a clause, as errors are written, into a sentence.
pub fn sentence(clause: &str) -> String {
    let mut text = clause.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}

pub fn verdict_in_words(verdict: &Verdict) -> String {
    match &verdict.reason {
        None => format!("Solvable: replayed {} back to the goal.", counted(verdict.steps, "step")),
        Some(reason) => format!("Not proved: {reason}."),
    }
}
