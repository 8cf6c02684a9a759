//! The laws of the merge, on entries that are drawn to collide often.

use proptest::collection::vec;
use proptest::prelude::*;
use unshuffle_engine::GameKind;

use super::*;
use crate::model::daily::DailyResult;
use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::help::{Help, HelpGiven, HelpKind};
use crate::model::played::Played;
use crate::model::score::Score;
use crate::model::speed::Solve;
use crate::model::sprint::SprintResult;

const PAGE: GamePage = GamePage::Game(GameKind::Clear);

/// `which` says what the entry is about, and the figures what it says of that.
fn entry_of(kind: u8, which: u8, [a, b, c]: [u32; 3]) -> Entry {
    let (time, day) = (u64::from(which), Day::at(i64::from(which) * 24 * 60));
    let id = format!("a{which}");
    let score = Score { moves: 4 + a, par: Some(4), seconds: b, help: c };
    match kind {
        0 => {
            let line = Played {
                begun_at: time,
                grade: Some(c),
                win: (a > 0).then_some(score),
                ..Played::default()
            };
            Entry::Played(GameKind::Clear, line)
        }
        1 => Entry::Solve(Solve {
            begun_at: time,
            side: 4,
            millis: (a > 0).then_some(b),
            moves: c,
            deletions: c / 2 * b,
            recording: (a > 1).then(|| c.to_string()),
            ..Solve::default()
        }),
        2 => Entry::Daily(DailyResult {
            day,
            game: GameKind::Clear,
            moves: score.moves,
            par: score.par,
            seconds: b,
            hints: c,
            solutions: 0,
            rewinds: 0,
            bumps: 0,
            shuffles: 0,
            on_the_day: (a + b + c) % 3 == 0,
        }),
        3 => Entry::pack_level("pack", which.into()),
        4 => {
            let steps = format!("{a}{c}");
            let save = Save {
                id,
                steps,
                saved_at: a.into(),
                millis: b,
                is_set_aside: c == 0,
                ..Save::default()
            };
            Entry::Game(PAGE, Box::new(save))
        }
        5 => Entry::Ended(PAGE, id, a.into()),
        6 => {
            let mut marks = Help::default();
            marks.add(HelpKind::Hint, a);
            marks.add(HelpKind::Solution, b);
            Entry::Help(HelpGiven { game: GameKind::Clear, puzzle: id, day, marks })
        }
        7 => Entry::Sprint(SprintResult {
            game: GameKind::Clear,
            day,
            is_daily: c == 0,
            score: a,
            boards: b,
        }),
        _ => {
            let topic = [Topic::Setting, Topic::Layout, Topic::Set, Topic::Lesson]
                [c as usize + usize::from(which % 2)];
            Entry::Choice(Choice {
                topic,
                name: id,
                at: a.into(),
                value: (b > 0).then(|| b.to_string()),
            })
        }
    }
}

/// `things` is how many there are of each kind to be about.
pub fn entry(things: u8) -> impl Strategy<Value = Entry> {
    (0..9_u8, 0..things, [0..3_u32, 0..3, 0..3])
        .prop_map(|(kind, which, figures)| entry_of(kind, which, figures))
}

fn record() -> impl Strategy<Value = Record> {
    vec(entry(2), 0..20).prop_map(Record::from_iter)
}

fn merged(a: &Record, b: &Record) -> Record {
    let mut both = a.clone();
    both.merge(b);
    both
}

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn the_merge_is_commutative_associative_and_idempotent(a in record(), b in record(), c in record()) {
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert!(a.clone().merge(&a).is_empty());
    }

    #[test]
    fn any_order_and_repetition_of_entries_gives_one_record(
        (entries, again) in vec(entry(2), 0..40).prop_flat_map(|entries| {
            (Just(entries.clone()), Just([&entries[..], &entries[..]].concat()).prop_shuffle())
        }),
    ) {
        prop_assert_eq!(Record::from_iter(entries), Record::from_iter(again));
    }

    #[test]
    fn the_news_of_a_merge_is_all_that_it_needs(a in record(), b in record()) {
        prop_assert_eq!(merged(&a, &a.clone().merge(&b)), merged(&a, &b));
    }

    #[test]
    fn a_merge_of_stored_texts_is_the_same_merge(a in record(), b in record()) {
        let mut stored = a.clone();
        for (name, bundle) in b.bundles() {
            let held = a.bundle(name).map(Bundle::text);
            stored.insert(name, Bundle::parse(&bundle.merged_into(held.as_deref())));
        }
        prop_assert_eq!(stored, merged(&a, &b));
    }
}

#[test]
fn the_better_of_two_entries_stays() {
    for (worse, better) in [
        ((0, [0, 1, 0]), (0, [2, 2, 2])),
        ((0, [2, 1, 1]), (0, [1, 2, 1])),
        ((0, [1, 0, 1]), (0, [1, 2, 1])),
        ((1, [0, 0, 2]), (1, [1, 2, 0])),
        ((1, [1, 2, 0]), (1, [1, 1, 2])),
        ((2, [0, 1, 1]), (2, [0, 2, 0])),
        ((4, [1, 2, 0]), (4, [2, 0, 1])),
        ((4, [1, 2, 0]), (5, [1, 0, 0])),
        ((5, [1, 0, 0]), (4, [2, 0, 1])),
        ((7, [1, 2, 0]), (7, [2, 0, 0])),
    ] {
        let [worse, better] = [worse, better].map(|(kind, figures)| entry_of(kind, 0, figures));
        assert_eq!(Record::from_iter([worse, better.clone()]), Record::from_iter([better]));
    }
}

#[test]
fn a_line_that_cannot_be_read_outlasts_a_merge() {
    let record = Record::from_iter([Entry::pack_level("pack", 1)]);
    let (_, bundle) = record.bundles().next().unwrap();
    let text = bundle.merged_into(Some("{\"sprint\":7}\n{damaged"));
    assert_eq!(text, "{\"sprint\":7}\n{damaged\n{\"pack_level\":\"pack.1\"}\n");
}
