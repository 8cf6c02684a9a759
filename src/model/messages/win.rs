//! The words of the card that greets a win, and of a result to pass on.

use super::names::mode_heading;
use super::results::star_marks;
use super::words::{capitalised, clock_reading, counted};
use crate::model::attempt::Setup;
use crate::model::crowd::Crowd;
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

/// The heading and the line for a finished chapter, given the stars of its levels.
pub fn chapter_ending(scene: &str, stars: &[usize]) -> (String, String) {
    let (earned, most) = (stars.iter().sum::<usize>(), MOST_STARS * stars.len());
    let line = format!("★ {earned} of {most}. Its scenery is yours in free play.");
    (format!("{} is complete!", capitalised(scene)), line)
}

pub fn among_others(&Crowd { players, no_better, is_by_moves, .. }: &Crowd) -> String {
    let percent = 100 * no_better.saturating_sub(1) / (players - 1);
    let measure = if is_by_moves { "moves" } else { "time" };
    format!("By {measure}, you matched or beat {percent}% of the other {} players.", players - 1)
}

/// It tells how a game went, and nothing of the board or its moves. `streak` counts for a daily.
pub fn result_lines(setup: &Setup, score: Score, streak: usize, link: &str) -> String {
    let occasion = setup.daily.map(|day| day.to_string()).or_else(|| mode_heading(&setup.mode));
    let occasion = occasion.map(|it| format!(" · {it}")).unwrap_or_default();
    let moves =
        score.par.map(|par| format!("{}, par {par}", counted(score.moves as usize, "move")));
    let help = match score.help {
        0 => "no help".into(),
        count => counted(count as usize, "help"),
    };
    let figures = [moves, score.time().map(clock_reading), Some(help)];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    let lines = [
        Some(format!("Unshuffle {}{occasion}", setup.page.title())),
        Some(format!("{} {}", star_marks(score.stars()), figures.join(" · "))),
        (streak > 1 && setup.daily.is_some()).then(|| format!("{streak} days in a row")),
        Some(link.into()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
