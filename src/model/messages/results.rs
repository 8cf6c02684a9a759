//! Wins, stars and challenges in words.

use unshuffle_engine::{GameKind, Play};

use super::Status;
use super::words::{capitalised, clock_reading, counted, listed};
use crate::model::attempt::Attempt;
use crate::model::daily::{DailyResult, Streaks};
use crate::model::help::{HelpCount, HelpKind};
use crate::model::levels::Standing;
use crate::model::mode::{Challenge, Mode};
use crate::model::plan::Par;
use crate::model::score::{MOST_STARS, Score};

/// A win with all that the page has counted.
pub(super) fn win(attempt: &Attempt, par: Par) -> String {
    let play = &attempt.play;
    let mut sentences = vec![outcome(play, par)];
    let help = attempt.win.map(|win| win.help).unwrap_or_default();
    sentences.extend(help_sentences(play, help));
    if let Some(result) = attempt.daily_result() {
        sentences.push(star_marks(result.stars()));
        sentences.extend(stars_lost(result.score(), help));
    }
    sentences.extend(why_it_does_not_count(attempt).map(|why| why.text));
    sentences.extend(friends_result(attempt));
    sentences.join(" ")
}

/// The one rule of streaks. The manual has the same words.
pub const STREAK_RULE: &str = "A day counts for your streak if you make a move in one of its puzzles \
    on that day, and win that puzzle on that day or the next.";

/// For a win that earns no stars, or no day of a streak.
pub fn why_it_does_not_count(attempt: &Attempt) -> Option<Status> {
    let win = attempt.win?;
    Some(Status::plain(match attempt.setup.daily {
        _ if attempt.is_borrowed => {
            "This game began with moves from a link, so it earns no stars or best time. Restart to play your own."
        }
        None => return None,
        Some(_) if win.on_the_day => return None,
        Some(_) if attempt.was_played_on_its_day => {
            "This win does not count for your streak: it came more than a day late."
        }
        Some(_) => "This win does not count for your streak: you did not play it on its day.",
    }))
}

/// In a challenge that is won, how its sender did, and who did better.
pub fn friends_result(attempt: &Attempt) -> Option<String> {
    let Mode::Challenge(challenge) = &attempt.setup.mode else { return None };
    let theirs = challenge.replay(&attempt.play)?;
    let verdict = who_did_better(attempt.score()?, attempt.friends_score()?);
    let name = challenge.name.as_deref().unwrap_or("Your friend");
    Some(format!("{name}: {} ({}). {verdict}", proved(&theirs), reported(challenge, &theirs)))
}

/// The heading of such a win.
pub fn challenge_outcome(attempt: &Attempt) -> Option<String> {
    let Mode::Challenge(challenge) = &attempt.setup.mode else { return None };
    let name = challenge.name.as_deref();
    Some(match deciding_contest(attempt.score()?, attempt.friends_score()?) {
        Some((true, _)) => format!("You beat {}!", name.unwrap_or("your friend")),
        Some((false, _)) => format!("{} wins this one", name.unwrap_or("Your friend")),
        None => format!("A tie with {}!", name.unwrap_or("your friend")),
    })
}

fn who_did_better(yours: Score, theirs: Score) -> String {
    match deciding_contest(yours, theirs) {
        Some((true, reason)) => format!("You did better, with {reason}."),
        Some((false, reason)) => format!("They did better, with {reason}."),
        None => "It is a tie.".into(),
    }
}

/// The first figure that differs decides. A time that is not known decides nothing. It gives whether
/// you won, and by what.
fn deciding_contest(yours: Score, theirs: Score) -> Option<(bool, &'static str)> {
    let times = yours.time().zip(theirs.time()).unwrap_or_default();
    let contests = [
        (theirs.stars().cmp(&yours.stars()), "more stars"),
        (yours.moves.cmp(&theirs.moves), "fewer moves"),
        (yours.help.cmp(&theirs.help), "less help"),
        (times.0.cmp(&times.1), "a quicker time"),
    ];
    contests
        .into_iter()
        .find(|(order, _)| order.is_ne())
        .map(|(order, reason)| (order.is_lt(), reason))
}

/// A win as the server sees it, which knows nothing of help.
pub(super) fn win_by_replay(play: &Play) -> String {
    let outcome = outcome(play, Par::of(play.puzzle().report()));
    match play.redeals() {
        0 => outcome,
        shuffles => format!("{outcome} {}.", counted(shuffles, "shuffle")),
    }
}

fn outcome(play: &Play, par: Par) -> String {
    if play.board().moves_left().is_some() {
        return "Cleared!".into();
    }
    let against_par = match par {
        Par::Proven(par) if par as usize == play.count() => {
            " That is par: no way is shorter.".into()
        }
        Par::Proven(par) => format!(" Par is {par}."),
        Par::Claimed(par) => format!(" Par is said to be {par}."),
        Par::BestKnown(best) => match beaten_best(play.count() as u32, par) {
            Some(news) => format!(" {news}"),
            None => format!(" The best known is {best}."),
        },
        Par::Unknown => String::new(),
    };
    format!("Solved in {}!{against_par}", counted(play.count(), "move"))
}

/// For a win in fewer moves than any search of ours has found.
pub fn beaten_best(moves: u32, par: Par) -> Option<String> {
    let Par::BestKnown(best) = par else { return None };
    let margin = counted(best.checked_sub(moves).filter(|&fewer| fewer > 0)? as usize, "move");
    Some(format!("You beat the best known solution by {margin}!"))
}

fn help_sentences(play: &Play, help: HelpCount) -> Vec<String> {
    let mut sentences = Vec::new();
    if play.board().moves_left().is_some() {
        sentences.push(help_words(HelpKind::Bump, help));
    }
    if help.total() == help.bumps {
        sentences.push("No hints.".into());
    }
    for kind in HelpKind::ALL {
        if kind != HelpKind::Bump && help.of(kind) > 0 {
            sentences.push(help_words(kind, help));
        }
    }
    sentences
}

fn help_words(kind: HelpKind, help: HelpCount) -> String {
    let ending = match kind {
        HelpKind::Hint => " used",
        HelpKind::Solution => " watched",
        HelpKind::Rewind => " to a winnable move",
        HelpKind::Shuffle | HelpKind::Bump => "",
    };
    format!("{}{ending}.", counted(help.of(kind) as usize, noun(kind)))
}

fn noun(kind: HelpKind) -> &'static str {
    match kind {
        HelpKind::Hint => "hint",
        HelpKind::Solution => "solution",
        HelpKind::Shuffle => "shuffle",
        HelpKind::Bump => "bump",
        HelpKind::Rewind => "return",
    }
}

pub fn star_marks(stars: usize) -> String {
    "★".repeat(stars) + &"☆".repeat(MOST_STARS - stars)
}

/// What cost a star, if anything did.
pub fn stars_lost(score: Score, help: HelpCount) -> Option<String> {
    let loss = match MOST_STARS - score.stars() {
        0 => return None,
        1 => "a star",
        _ => "two stars",
    };
    let help = HelpKind::ALL.map(|kind| (help.of(kind), noun(kind)));
    let counts = [(score.moves_over_par(), "extra move")].into_iter().chain(help);
    let causes = counts
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| format!("the {noun}{}", if count == 1 { "" } else { "s" }));
    Some(format!("{} cost {loss}.", capitalised(&listed(&causes.collect::<Vec<_>>()))))
}

/// "7 moves, par 5." or "1:05, 2 bumps.", and what cost a star.
pub fn summary(result: &DailyResult) -> String {
    let bumps = counted(result.bumps as usize, "bump");
    let figures = match result.par {
        Some(par) => format!("{}, par {par}", counted(result.moves as usize, "move")),
        None if result.game == GameKind::Tiles => counted(result.moves as usize, "move"),
        None if result.seconds == 0 => bumps,
        None => format!("{}, {bumps}", clock_reading(result.seconds)),
    };
    format!("{figures}. {}", stars_lost(result.score(), result.help()).unwrap_or_default())
        .trim_end()
        .into()
}

/// What a daily's card says, with or without a result.
pub fn daily_best(best: Option<&DailyResult>, streaks: &Streaks) -> String {
    let Some(best) = best else { return "Everyone gets this same board on this date.".into() };
    let streak = counted(streaks.current, "day");
    format!("Your best: {} {} Streak: {streak}.", star_marks(best.stars()), summary(best))
}

pub fn totals(streaks: &Streaks, stars: usize) -> String {
    let current = counted(streaks.current, "day");
    format!("Streak: {current} · best {} · {}", streaks.best, counted(stars, "star"))
}

/// What the replay of `won` proves, with no spoiler.
pub fn proved(won: &Play) -> String {
    match won.board().moves_left() {
        None => format!("solved in {}", counted(won.count(), "move")),
        Some(_) if won.board().pairs_on_offer().is_none() => "cleared".into(),
        Some(_) => format!("cleared with {}", counted(won.redeals(), "shuffle")),
    }
}

/// What a challenge's sender says of their game.
pub fn reported(challenge: &Challenge, won: &Play) -> String {
    let time =
        (challenge.seconds > 0).then(|| format!("time {}", clock_reading(challenge.seconds)));
    let bumps = won.board().moves_left().map(|_| counted(challenge.bumps as usize, "bump"));
    let parts = [time, bumps, Some(counted(challenge.hints as usize, "hint"))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The text that goes before a challenge's link.
pub fn invitation(attempt: &Attempt, challenge: &Challenge) -> String {
    let day = attempt.setup.daily.map(|day| format!(", daily {day}")).unwrap_or_default();
    let title = attempt.setup.page.title();
    let proved = proved(&attempt.play);
    format!("Unshuffle {title}{day}: {proved} ({}). Your turn:", reported(challenge, &attempt.play))
}

/// What the end of a series of levels says of its stars.
pub fn ending(standing: &Standing) -> String {
    let (earned, most) = (standing.total_stars(), MOST_STARS * standing.stars.len());
    match most - earned {
        0 => format!("You solved every level, and earned all {most} stars."),
        _ => format!("You solved every level, and earned {earned} of {most} stars."),
    }
}

#[test]
fn stars_decide_a_challenge_and_then_moves_help_and_time() {
    let score = |moves, help, seconds| Score { moves, par: Some(10), seconds, help };
    for (yours, theirs, verdict) in [
        (score(10, 9, 5), score(12, 0, 50), "They did better, with more stars."),
        (score(11, 2, 50), score(12, 0, 5), "You did better, with fewer moves."),
        (score(11, 2, 5), score(11, 1, 50), "They did better, with less help."),
        (score(10, 0, 5), score(10, 0, 6), "You did better, with a quicker time."),
        (score(10, 0, 5), score(10, 0, 0), "It is a tie."),
    ] {
        assert_eq!(who_did_better(yours, theirs), verdict);
    }
}

#[test]
fn a_win_is_held_against_the_best_known_which_is_never_called_par() {
    use unshuffle_engine::{Board, Solver};

    let board = Board::parse(GameKind::Tiles, "1 2 3/0 4 5").unwrap();
    let puzzle = Solver::default().solve(&board).puzzle().unwrap();
    let won = Play::new(puzzle.clone()).make(puzzle.solution()).unwrap().play;
    let told = |best| outcome(&won, Par::BestKnown(best));
    assert_eq!(told(4), "Solved in 2 moves! You beat the best known solution by 2 moves!");
    assert_eq!(told(2), "Solved in 2 moves! The best known is 2.");
    assert_eq!(told(1), "Solved in 2 moves! The best known is 1.");
}
