//! Wins, stars and challenges in words.

use unshuffle_engine::{GameKind, Play};
use unshuffle_words::{Phrase, phrase, t};

use super::Status;
use super::words::{
    capitalised, clock_reading, listed, move_count, sentence, sentences, star_count, with_commas,
};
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
    let mut all = vec![outcome(play, par)];
    let help = attempt.win.map(|win| win.help).unwrap_or_default();
    all.extend(help_sentences(play, help));
    if let Some(result) = attempt.daily_result() {
        all.push(star_marks(result.stars()));
        all.extend(stars_lost(result.score(), help));
    }
    all.extend(why_it_does_not_count(attempt).map(|why| why.text));
    all.extend(friends_result(attempt));
    sentences(&all.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The one rule of streaks. The manual has the same words.
pub const STREAK_RULE: Phrase = phrase!(
    "A day counts for your streak if you make a move in one of its puzzles \
    on that day, and win that puzzle on that day or the next."
);

/// For a win that earns no stars, or no day of a streak.
pub fn why_it_does_not_count(attempt: &Attempt) -> Option<Status> {
    let win = attempt.win?;
    Some(Status::plain(match attempt.setup.daily {
        _ if attempt.is_borrowed => {
            t!(
                "This game began with moves from a link, so it earns no stars or best time. Restart to play your own."
            )
        }
        None => return None,
        Some(_) if win.on_the_day => return None,
        Some(_) if attempt.was_played_on_its_day => {
            t!("This win does not count for your streak: it came more than a day late.")
        }
        Some(_) => t!("This win does not count for your streak: you did not play it on its day."),
    }))
}

/// In a challenge that is won, how its sender did, and who did better.
pub fn friends_result(attempt: &Attempt) -> Option<String> {
    let Mode::Challenge(challenge) = &attempt.setup.mode else { return None };
    let theirs = challenge.replay(&attempt.play)?;
    let verdict = who_did_better(attempt.score()?, attempt.friends_score()?);
    let name = challenge.name.as_deref().unwrap_or(t!("Your friend"));
    let result = t!(
        "{name}: {result} ({figures}).",
        name,
        result = proved(&theirs),
        figures = reported(challenge, &theirs)
    );
    Some(sentences(&[&result, verdict]))
}

/// The heading of such a win.
pub fn challenge_outcome(attempt: &Attempt) -> Option<String> {
    let Mode::Challenge(challenge) = &attempt.setup.mode else { return None };
    let contest = deciding_contest(attempt.score()?, attempt.friends_score()?);
    Some(match (contest.map(|(is_yours, _)| is_yours), &challenge.name) {
        (Some(true), Some(name)) => t!("You beat {name}!", name),
        (Some(true), None) => t!("You beat your friend!").into(),
        (Some(false), Some(name)) => t!("{name} wins this one", name),
        (Some(false), None) => t!("Your friend wins this one").into(),
        (None, Some(name)) => t!("A tie with {name}!", name),
        (None, None) => t!("A tie with your friend!").into(),
    })
}

fn who_did_better(yours: Score, theirs: Score) -> &'static str {
    deciding_contest(yours, theirs).map_or(t!("It is a tie."), |(_, verdict)| verdict)
}

/// The first figure that differs decides. A time that is not known decides nothing. It gives whether
/// you won, and a sentence that says by what.
fn deciding_contest(yours: Score, theirs: Score) -> Option<(bool, &'static str)> {
    let times = yours.time().zip(theirs.time()).unwrap_or_default();
    let contests = [
        (
            theirs.stars().cmp(&yours.stars()),
            t!("You did better, with more stars."),
            t!("They did better, with more stars."),
        ),
        (
            yours.moves.cmp(&theirs.moves),
            t!("You did better, with fewer moves."),
            t!("They did better, with fewer moves."),
        ),
        (
            yours.help.cmp(&theirs.help),
            t!("You did better, with less help."),
            t!("They did better, with less help."),
        ),
        (
            times.0.cmp(&times.1),
            t!("You did better, with a quicker time."),
            t!("They did better, with a quicker time."),
        ),
    ];
    let (order, won, lost) = contests.into_iter().find(|(order, ..)| order.is_ne())?;
    Some((order.is_lt(), if order.is_lt() { won } else { lost }))
}

/// A win as the server sees it, which knows nothing of help.
pub(super) fn win_by_replay(play: &Play) -> String {
    let outcome = outcome(play, Par::of(play.puzzle().report()));
    match play.redeals() {
        0 => outcome,
        shuffles => sentences(&[&outcome, &help_words(HelpKind::Shuffle, shuffles as u32)]),
    }
}

fn outcome(play: &Play, par: Par) -> String {
    if play.board().moves_left().is_some() {
        return t!("Cleared!").into();
    }
    let against_par = match par {
        Par::Proven(par) if par as usize == play.count() => {
            t!("That is par: no way is shorter.").into()
        }
        Par::Proven(par) => t!("Par is {par}.", par),
        Par::Claimed(par) => t!("Par is said to be {par}.", par),
        Par::BestKnown(best) => match beaten_best(play.count() as u32, par) {
            Some(news) => news,
            None => t!("The best known is {best}.", best),
        },
        Par::Unknown => String::new(),
    };
    sentences(&[
        &t!("Solved in {count} move!" | "Solved in {count} moves!", play.count()),
        &against_par,
    ])
}

/// For a win in fewer moves than any search of ours has found.
pub fn beaten_best(moves: u32, par: Par) -> Option<String> {
    let Par::BestKnown(best) = par else { return None };
    let margin = best.checked_sub(moves).filter(|&fewer| fewer > 0)?;
    Some(t!(
        "You beat the best known solution by {count} move!"
            | "You beat the best known solution by {count} moves!",
        margin
    ))
}

fn help_sentences(play: &Play, help: HelpCount) -> Vec<String> {
    let mut all = Vec::new();
    if play.board().moves_left().is_some() {
        all.push(help_words(HelpKind::Bump, help.bumps));
    }
    if help.total() == help.bumps {
        all.push(t!("No hints.").into());
    }
    for kind in HelpKind::ALL {
        if kind != HelpKind::Bump && help.of(kind) > 0 {
            all.push(help_words(kind, help.of(kind)));
        }
    }
    all
}

fn help_words(kind: HelpKind, count: u32) -> String {
    match kind {
        HelpKind::Hint => t!("{count} hint used." | "{count} hints used.", count),
        HelpKind::Solution => t!("{count} solution watched." | "{count} solutions watched.", count),
        HelpKind::Rewind => {
            t!("{count} return to a winnable move." | "{count} returns to a winnable move.", count)
        }
        HelpKind::Shuffle => t!("{count} shuffle." | "{count} shuffles.", count),
        HelpKind::Bump => t!("{count} bump." | "{count} bumps.", count),
    }
}

/// For one of it, and for several.
fn cause(kind: HelpKind) -> [&'static str; 2] {
    match kind {
        HelpKind::Hint => {
            [t!("what cost a star" => "the hint"), t!("what cost a star" => "the hints")]
        }
        HelpKind::Solution => {
            [t!("what cost a star" => "the solution"), t!("what cost a star" => "the solutions")]
        }
        HelpKind::Shuffle => {
            [t!("what cost a star" => "the shuffle"), t!("what cost a star" => "the shuffles")]
        }
        HelpKind::Bump => {
            [t!("what cost a star" => "the bump"), t!("what cost a star" => "the bumps")]
        }
        HelpKind::Rewind => {
            [t!("what cost a star" => "the return"), t!("what cost a star" => "the returns")]
        }
    }
}

pub fn star_marks(stars: usize) -> String {
    "★".repeat(stars) + &"☆".repeat(MOST_STARS - stars)
}

/// What cost a star, if anything did.
pub fn stars_lost(score: Score, help: HelpCount) -> Option<String> {
    let extra_moves =
        [t!("what cost a star" => "the extra move"), t!("what cost a star" => "the extra moves")];
    let help = HelpKind::ALL.map(|kind| (help.of(kind), cause(kind)));
    let counts = [(score.moves_over_par(), extra_moves)].into_iter().chain(help);
    let causes = counts
        .filter(|&(count, _)| count > 0)
        .map(|(count, words)| words[usize::from(count > 1)].into());
    let causes = listed(&causes.collect::<Vec<_>>());
    match MOST_STARS - score.stars() {
        0 => None,
        1 => Some(capitalised(&t!("{causes} cost a star.", causes))),
        _ => Some(capitalised(&t!("{causes} cost two stars.", causes))),
    }
}

fn bump_count(count: u32) -> String {
    t!("{count} bump" | "{count} bumps", count)
}

/// "7 moves, par 5." or "1:05, 2 bumps.", and what cost a star.
pub fn summary(result: &DailyResult) -> String {
    let bumps = bump_count(result.bumps);
    let figures = match result.par {
        Some(par) => t!("{count} move, par {par}" | "{count} moves, par {par}", result.moves, par),
        None if result.game == GameKind::Tiles => move_count(result.moves as usize),
        None if result.seconds == 0 => bumps,
        None => with_commas([clock_reading(result.seconds), bumps]),
    };
    let loss = stars_lost(result.score(), result.help()).unwrap_or_default();
    sentences(&[&sentence(&figures), &loss])
}

/// What a daily's card says, with or without a result.
pub fn daily_best(best: Option<&DailyResult>, streaks: &Streaks) -> String {
    let Some(best) = best else { return t!("Everyone gets this same board on this date.").into() };
    let best =
        t!("Your best: {stars} {result}", stars = star_marks(best.stars()), result = summary(best));
    sentences(&[&best, &t!("Streak: {count} day." | "Streak: {count} days.", streaks.current)])
}

pub fn totals(streaks: &Streaks, stars: usize) -> String {
    t!(
        "Streak: {count} day · best {best} · {stars}"
            | "Streak: {count} days · best {best} · {stars}",
        streaks.current,
        best = streaks.best,
        stars = star_count(stars)
    )
}

/// What the replay of `won` proves, with no spoiler.
pub fn proved(won: &Play) -> String {
    match won.board().moves_left() {
        None => t!("solved in {count} move" | "solved in {count} moves", won.count()),
        Some(_) if won.board().pairs_on_offer().is_none() => t!("cleared").into(),
        Some(_) => {
            t!("cleared with {count} shuffle" | "cleared with {count} shuffles", won.redeals())
        }
    }
}

/// What a challenge's sender says of their game.
pub fn reported(challenge: &Challenge, won: &Play) -> String {
    let time =
        (challenge.seconds > 0).then(|| t!("time {time}", time = clock_reading(challenge.seconds)));
    let bumps = won.board().moves_left().map(|_| bump_count(challenge.bumps));
    with_commas([time, bumps, Some(t!("{count} hint" | "{count} hints", challenge.hints))])
}

/// The text that goes before a challenge's link.
pub fn invitation(attempt: &Attempt, challenge: &Challenge) -> String {
    let day = attempt.setup.daily.map(|day| t!("daily {date}", date = day));
    let game = with_commas([Some(attempt.setup.page.title().into()), day]);
    let (result, figures) = (proved(&attempt.play), reported(challenge, &attempt.play));
    t!("Unshuffle {game}: {result} ({figures}). Your turn:", game, result, figures)
}

/// What the end of a series of levels says of its stars.
pub fn ending(standing: &Standing) -> String {
    let (earned, most) = (standing.total_stars(), MOST_STARS * standing.stars.len());
    match most - earned {
        0 => t!(
            "You solved every level, and earned all {count} star."
                | "You solved every level, and earned all {count} stars.",
            most
        ),
        _ => t!(
            "You solved every level, and earned {earned} of {count} star."
                | "You solved every level, and earned {earned} of {count} stars.",
            most,
            earned
        ),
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
