//! The words of the card that greets a win, and of a daily's result to pass on.

use super::results::star_marks;
use super::words::{clock_reading, counted};
use crate::model::daily::DailyResult;
use crate::model::games::Game;
use crate::model::score::{MOST_HELP_FOR_TWO_STARS, MOST_STARS, Score};

pub fn heading(score: Score) -> &'static str {
    match score.stars() {
        MOST_STARS => "Perfect!",
        2 => "Well done!",
        _ => "You did it!",
    }
}

/// What each star takes.
pub fn star_terms(score: Score, bumps_count: bool) -> [String; MOST_STARS] {
    let helps = MOST_HELP_FOR_TWO_STARS;
    let (second, third) = match score.most_moves_for_two_stars() {
        Some(moves) => (
            format!("Up to {}, {helps} hints", counted(moves as usize, "move")),
            "Par, with no help",
        ),
        None if bumps_count => (format!("Up to {helps} hints or bumps"), "No hints, no bumps"),
        None => (format!("Up to {helps} hints"), "No hints"),
    };
    ["Solve it".into(), second, third.into()]
}

/// The label and the reading of a personal best, given the best before this win.
pub fn personal_best(score: Score, before: Option<u32>) -> Option<(&'static str, String)> {
    let best = score.time().into_iter().chain(before).min()?;
    let is_new = before.is_some_and(|before| best < before);
    Some((if is_new { "New best!" } else { "Best" }, clock_reading(best)))
}

/// It tells how the day went, and nothing of the board or its moves.
pub fn daily_lines(result: &DailyResult, streak: usize, link: &str) -> String {
    let score = result.score();
    let moves =
        score.par.map(|par| format!("{}, par {par}", counted(score.moves as usize, "move")));
    let help = match score.help {
        0 => "no help".into(),
        count => counted(count as usize, "help"),
    };
    let figures = [moves, score.time().map(clock_reading), Some(help)];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    let lines = [
        Some(format!("Unshuffle {} · {}", Game::of(result.game).title, result.day)),
        Some(format!("{} {}", star_marks(score.stars()), figures.join(" · "))),
        (streak > 1).then(|| format!("{streak} days in a row")),
        Some(link.into()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
