//! What the engine and the server really refuse, against the clauses that the pages know.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use unshuffle_engine::{Board, Campaign, Dial, DialRange, GameKind, Recipe, Solver};
use unshuffle_words::Language;

use super::site;
use crate::model::messages::reasons::{failure, reason_of_dials};
use crate::server::language::catalogue;

/// The pseudo-language has no plain small letters, so any that is left is English.
fn assert_translated(clauses: &BTreeSet<String>, in_words: impl Fn(&str) -> String) {
    catalogue(Language::PSEUDO).make_current();
    let told = clauses.iter().map(|clause| in_words(clause));
    let english: Vec<_> =
        told.filter(|it| it.contains(|it: char| it.is_ascii_lowercase())).collect();
    assert!(english.is_empty(), "{}", english.join("\n"));
}

/// Often near an end of its range, and now and then outside it.
fn any_value(range: &DialRange, random: &mut StdRng) -> Option<String> {
    let Some((least, most)) = range.bounds else {
        return range.dial.choices().choose(random).map(|it| it.to_string());
    };
    let number = match random.random_range(0..20) {
        0 => return Some("?".into()),
        1 => most + 1,
        _ if range.dial.is_fractional() => {
            return Some(format!("0.{}", random.random_range(0..10)));
        }
        2..12 => random.random_range(least..=most.min(least + 3)),
        _ => random.random_range(least..=most.min(least + 60)),
    };
    Some(number.to_string())
}

/// Every refusal and warning of recipes that set some of these dials.
fn clauses_of(may_set: impl Fn(Dial) -> bool) -> BTreeSet<String> {
    let (mut random, mut clauses) = (StdRng::seed_from_u64(1), BTreeSet::new());
    for &game in GameKind::ALL.iter().cycle().take(16_000) {
        let mut recipe = Recipe::new(game, "1");
        let mut ranges = game.dials().iter().filter(|range| may_set(range.dial));
        let set = ranges.try_for_each(|range| {
            let value = any_value(range, &mut random).filter(|_| random.random_ratio(1, 3));
            value.map_or(Ok(()), |value| recipe.set(range.dial, &value))
        });
        clauses
            .extend(set.and_then(|()| recipe.foresee()).unwrap_or_else(|it| Some(it.to_string())));
    }
    clauses
}

#[test]
fn the_studio_says_in_its_language_why_dials_are_refused() {
    let mut clauses = clauses_of(|_| true);
    assert!(clauses.len() > 500, "{}", clauses.len());
    let (first, last) = (5, 2);
    let falling = Campaign::new(Recipe::new(GameKind::Clear, "1"), 9, first..=last);
    clauses.insert(falling.err().unwrap().to_string());
    assert_translated(&clauses, |clause| reason_of_dials("", clause));
}

#[test]
fn a_game_says_in_its_language_why_a_size_is_refused() {
    let mut clauses =
        clauses_of(|dial| [Dial::Width, Dial::Height, Dial::Depth, Dial::Stars].contains(&dial));
    // A game shows no warnings, and those are whole sentences.
    clauses.retain(|clause| !clause.ends_with('.'));
    assert!(clauses.iter().any(|clause| clause.contains("even number")));
    assert_translated(&clauses, failure);
}

#[test]
fn a_solver_says_in_its_language_why_blocks_are_stuck() {
    let boards = [
        (GameKind::Gridlock, "....\nAABB\n....\n...."),
        (GameKind::Gridlock, "....\nAAx.\n....\n...."),
        (GameKind::Gridlock, "..B.\nAAB.\n..B.\n...."),
        (GameKind::Klotski, "BAAC\nBAAC\nDDEE\nFFGG\nHH.I"),
    ];
    let clauses = boards.map(|(game, text)| {
        let answer = Solver::default().solve(&Board::parse(game, text).unwrap());
        format!("this board cannot be solved: {}", answer.reason.unwrap())
    });
    assert_translated(&clauses.into(), |clause| reason_of_dials("", clause));
}

#[tokio::test]
async fn a_page_says_in_its_language_which_limit_was_met() {
    let site = site().await;
    let limits =
        [&site.writes, &site.heavy_calls, &site.stored_bytes, &site.record_bytes, &site.guesses];
    let refusals = limits
        .map(|limit| limit.take([127, 0, 0, 1].into(), u32::MAX.into()).err().unwrap().reason);
    assert_translated(&refusals.into(), failure);
}
