//! What the status line says, worded once for the server and the browser.

use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::Shuffle;
use unshuffle_engine::{Input, Play, Pressed, Puzzle, Recipe, Refusal, Report, Verdict};

use crate::words::{counted, sentence, verdict_in_words};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub text: String,
    pub is_problem: bool,
    /// The piece that was refused a move.
    pub nudged: Option<usize>,
    /// The piece that was in its way.
    pub blocker: Option<usize>,
}

impl Status {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_problem: false, nudged: None, blocker: None }
    }

    pub fn problem(clause: impl ToString) -> Self {
        Self { is_problem: true, ..Self::plain(sentence(&clause.to_string())) }
    }

    pub fn refused(refusal: &Refusal) -> Self {
        Self { nudged: refusal.piece(), blocker: refusal.blocker(), ..Self::problem(refusal) }
    }

    /// `tally` is none where nothing counts it.
    pub fn won(play: &Play, par: Par, tally: Option<Tally>) -> Self {
        let count = play.count();
        let help = match tally.map(|tally| tally.hints) {
            None => String::new(),
            Some(0) => " No hints.".into(),
            Some(hints) => format!(" {} used.", counted(hints as usize, "hint")),
        };
        if play.board().moves_left().is_some() {
            let bumps = tally.map(|tally| format!(" {}.", counted(tally.bumps as usize, "bump")));
            let shuffles =
                (play.redeals() > 0).then(|| format!(" {}.", counted(play.redeals(), "shuffle")));
            return Self::plain(format!(
                "Cleared!{}{help}{}",
                bumps.unwrap_or_default(),
                shuffles.unwrap_or_default()
            ));
        }
        let against_par = match par {
            Par::Proven(par) if par as usize == count => " That is par: no way is shorter.".into(),
            Par::Proven(par) => format!(" Par is {par}."),
            Par::Claimed(par) => format!(" Par is said to be {par}."),
            Par::Unknown => String::new(),
        };
        Self::plain(format!("Solved in {}!{against_par}{help}", counted(count, "move")))
    }

    pub fn won_play(play: &Play) -> Self {
        Self::won(play, Par::of(play.puzzle().report()), None)
    }

    pub fn pressed(before: &Play, input: Input, pressed: &Pressed) -> Self {
        let after = &pressed.play;
        let count = counted(after.count(), "move");
        Self::plain(match (input, &before.board().describe(&pressed.moves)[..]) {
            _ if after.is_won() => return Self::won_play(after),
            _ if after.board().is_stuck() && pressed.selection.is_none() => return Self::stuck(),
            (Input::Restart, _) => "Back at the start.".into(),
            (Input::Undo, _) => format!("Undone. {count} so far."),
            (Input::Redo, _) => format!("Redone. {count} so far."),
            (_, []) if pressed.selection.is_none() => "Nothing is selected.".into(),
            (_, []) if after.board().moves_left().is_some() => {
                "Selected. Now choose its match.".into()
            }
            (_, []) => "Selected. Drag it, or move it with the arrows.".into(),
            (_, [only]) if let Some(left) = after.board().moves_left() => {
                format!("Cleared {only}. {left} to go.")
            }
            (_, [only]) => format!("Moved {only}."),
            (_, [first, rest @ ..]) => format!("Moved {first}, and {} more.", rest.len()),
        })
    }

    pub fn stuck() -> Self {
        Self::problem("no moves left")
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

    /// The browser's verdict, and whether the server's agrees.
    pub fn verified<E>(here: &Verdict, server: &Result<Verdict, E>) -> Self {
        let agreement = match server {
            Ok(verdict) if verdict == here => "Browser and server agree.",
            Ok(_) => "The server disagrees.",
            Err(_) => "Checked in your browser only.",
        };
        Self::plain(format!("{} {agreement}", verdict_in_words(here)))
    }

    /// Says how a new puzzle was made.
    pub fn dealt(recipe: &Recipe, puzzle: &Puzzle, report: &Report) -> Self {
        Self::plain(match (&report.fallback_reason, report.par) {
            (Some(reason), _) => format!("Fallback used. {reason}"),
            _ if let Some(depth) = report.chain_depth => {
                format!(
                    "New puzzle: {}, with a chain depth of {depth}.",
                    counted(puzzle.solution().len(), "piece")
                )
            }
            _ if let Some(choices) = report.mean_choices => {
                format!("New deal. Its solution has {choices} pairs on offer at an average step.")
            }
            (_, Some(par)) => {
                format!("New puzzle. Its shortest solution is {}.", counted(par as usize, "move"))
            }
            _ if recipe.shuffle == Some(Shuffle::Uniform) => "New puzzle, fully shuffled.".into(),
            _ => format!("New puzzle, shuffled by a {}-step walk.", puzzle.solution().len()),
        })
    }
}

/// What the page counts of an attempt, and no replay shows.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub hints: u32,
    /// Presses of a piece that could not go.
    pub bumps: u32,
}

/// The fewest moves that win, and how far that can be trusted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Par {
    Unknown,
    Claimed(u32),
    Proven(u32),
}

impl Par {
    pub fn of(report: &Report) -> Self {
        report
            .par
            .map_or(Self::Unknown, if report.par_proven { Self::Proven } else { Self::Claimed })
    }
}
