//! The words of the card that greets a win, and of a result to pass on.

use unshuffle_words::t;

use super::names::{self, mode_heading};
use super::results::star_marks;
use super::words::clock_reading;
use crate::model::attempt::Setup;
use crate::model::crowd::Crowd;
use crate::model::score::{MOST_HELP_FOR_TWO_STARS, MOST_STARS, Score};

pub fn heading(score: Score) -> &'static str {
    match score.stars() {
        MOST_STARS => t!("Perfect!"),
        2 => t!("Well done!"),
        _ => t!("You did it!"),
    }
}

/// What each star takes.
pub fn star_terms(score: Score, bumps_count: bool) -> [String; MOST_STARS] {
    const { assert!(MOST_HELP_FOR_TWO_STARS == 3, "these words name the number") };
    let (second, third) = match score.most_moves_for_two_stars() {
        Some(moves) => (
            t!("Up to {count} move, 3 hints" | "Up to {count} moves, 3 hints", moves),
            t!("Par, with no help"),
        ),
        None if bumps_count => (t!("Up to 3 hints or bumps").into(), t!("No hints, no bumps")),
        None => (t!("Up to 3 hints").into(), t!("No hints")),
    };
    [t!("Solve it").into(), second, third.into()]
}

/// The label and the reading of a personal best, given the best before this win.
pub fn personal_best(score: Score, before: Option<u32>) -> Option<(&'static str, String)> {
    let best = score.time().into_iter().chain(before).min()?;
    let is_new = before.is_some_and(|before| best < before);
    Some((if is_new { t!("New best!") } else { t!("Best") }, clock_reading(best)))
}

/// The heading and the line for a finished chapter, given the stars of its levels.
pub fn chapter_ending(scene: &str, stars: &[usize]) -> (String, String) {
    let (earned, most) = (stars.iter().sum::<usize>(), MOST_STARS * stars.len());
    let line = t!("★ {earned} of {most}. Its scenery is yours in free play.", earned, most);
    (t!("{chapter} is complete!", chapter = names::scene(scene)), line)
}

pub fn among_others(&Crowd { players, no_better, is_by_moves, .. }: &Crowd) -> String {
    let percent = 100 * no_better.saturating_sub(1) / (players - 1);
    match is_by_moves {
        true => t!(
            "By moves, you matched or beat {percent}% of the other {count} player."
                | "By moves, you matched or beat {percent}% of the other {count} players.",
            players - 1,
            percent
        ),
        false => t!(
            "By time, you matched or beat {percent}% of the other {count} player."
                | "By time, you matched or beat {percent}% of the other {count} players.",
            players - 1,
            percent
        ),
    }
}

/// It tells how a game went, and nothing of the board or its moves. `streak` counts for a daily.
pub fn result_lines(setup: &Setup, score: Score, streak: usize, link: &str) -> String {
    let occasion = setup.daily.map(|day| day.to_string()).or_else(|| mode_heading(&setup.mode));
    let occasion = occasion.map(|it| format!(" · {it}")).unwrap_or_default();
    let moves = score
        .par
        .map(|par| t!("{count} move, par {par}" | "{count} moves, par {par}", score.moves, par));
    let help = match score.help {
        0 => t!("no help").into(),
        count => t!("{count} help" | "{count} helps", count),
    };
    let figures = [moves, score.time().map(clock_reading), Some(help)];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    let lines = [
        Some(format!("Unshuffle {}{occasion}", setup.page.title())),
        Some(format!("{} {}", star_marks(score.stars()), figures.join(" · "))),
        (streak > 1 && setup.daily.is_some())
            .then(|| t!("{count} day in a row" | "{count} days in a row", streak)),
        Some(link.into()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
