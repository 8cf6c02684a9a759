//! Three devices play at random, while calls are lost, late and repeated and browsers are wiped. A
//! plain ledger holds what each was told was kept.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::model::record::tests::{config, entry};

on_each_database! {
    three_devices_end_with_all_that_any_was_told_was_kept,
}

const TRIALS: usize = 40;

/// What befalls one call.
#[derive(Debug, Clone)]
enum Fate {
    Arrives,
    Lost,
    AnswerLost,
    Repeated,
    /// The device gives up, and the call arrives at some later step.
    Late,
    /// The player goes on while it is under way.
    Overtaken(Entry),
    /// Another tab plays and copies while the answer is under way.
    OvertakenByATab(Entry),
    /// The browser's database fills before the answer comes.
    NoRoom,
}

#[derive(Debug, Clone)]
enum Step {
    Play(Vec<Entry>),
    Copy(Vec<Fate>),
    DeliverLate(usize),
    Wipe,
    Join(usize),
}

fn step() -> impl Strategy<Value = Step> {
    let fate = prop_oneof![
        6 => Just(Fate::Arrives),
        1 => Just(Fate::Lost),
        1 => Just(Fate::AnswerLost),
        2 => Just(Fate::Repeated),
        1 => Just(Fate::Late),
        2 => entry(6).prop_map(Fate::Overtaken),
        2 => entry(6).prop_map(Fate::OvertakenByATab),
        1 => Just(Fate::NoRoom),
    ];
    prop_oneof![
        6 => vec(entry(6), 1..4).prop_map(Step::Play),
        8 => vec(fate, 0..4).prop_map(Step::Copy),
        2 => (0..9_usize).prop_map(Step::DeliverLate),
        1 => Just(Step::Wipe),
        1 => (0..3_usize).prop_map(Step::Join),
    ]
}

#[derive(Default)]
struct Ledger {
    played: Record,
    told: Record,
    /// Calls with their secrets.
    late: Vec<(String, Call)>,
}

fn play(phone: &Phone, entries: Vec<Entry>, ledger: &RefCell<Ledger>) {
    ledger.borrow_mut().played.merge(&entries.iter().cloned().collect());
    phone.play(entries);
}

async fn copy_through(fates: Vec<Fate>, phone: &Phone, store: &Store, ledger: &RefCell<Ledger>) {
    let fates = RefCell::new(fates);
    let call = async |call: Call| {
        let fate = fates.borrow_mut().pop().unwrap_or(Fate::Arrives);
        match fate {
            Fate::Lost => return Err(Behind::Unreachable),
            Fate::Late => {
                ledger.borrow_mut().late.push((phone.secret.clone(), call));
                return Err(Behind::Unreachable);
            }
            Fate::Repeated => _ = phone.call(store, call.clone()).await,
            _ => {}
        }
        let answer = phone.call(store, call).await;
        assert!(answer.is_ok());
        match fate {
            Fate::AnswerLost => return Err(Behind::Unreachable),
            Fate::Overtaken(entry) => play(phone, vec![entry], ledger),
            Fate::OvertakenByATab(entry) => {
                play(phone, vec![entry], ledger);
                phone.copy(store).await;
            }
            Fate::NoRoom => phone.database.is_full.set(true),
            _ => {}
        }
        answer
    };
    let before = phone.record();
    let outcome = copy::exchange(&phone.database, call, async |_| {}).await;
    phone.database.is_full.set(false);
    if matches!(outcome, Outcome { standing: Standing::Kept(_), behind: None, .. }) {
        ledger.borrow_mut().told.merge(&before);
    }
}

async fn trial(store: &Store, steps: Vec<(usize, Step)>) {
    let mut phones = [Phone::new(), Phone::new(), Phone::new()];
    let ledger = RefCell::new(Ledger::default());
    for (which, step) in steps {
        let phone = &phones[which];
        match step {
            Step::Play(entries) => play(phone, entries, &ledger),
            Step::Copy(fates) => copy_through(fates, phone, store, &ledger).await,
            Step::DeliverLate(nth) => {
                let late = ledger.borrow().late.iter().cycle().nth(nth).cloned();
                if let Some((secret, call)) = late {
                    exchange(store, &secret, call).await.unwrap();
                }
            }
            Step::Wipe => phones[which] = phone.wiped(),
            Step::Join(other) => {
                _ = phone.join(store, &phones[other].issue(store, CodeKind::Link).await).await
            }
        }
    }
    let Ledger { played, mut told, .. } = ledger.into_inner();
    for phone in &phones {
        told.merge(&phone.record());
        phone.join(store, &phones[0].issue(store, CodeKind::Link).await).await;
    }
    for phone in phones.iter().chain(&phones) {
        assert_eq!(phone.copy(store).await.behind, None);
    }
    let end = phones[0].restored(store).await;
    assert!(phones.iter().all(|phone| phone.record() == end), "the devices differ");
    assert_eq!(end.clone().merge(&told), Record::default(), "these are lost");
    assert_eq!(played.clone().merge(&end), Record::default(), "nobody played these");
}

async fn three_devices_end_with_all_that_any_was_told_was_kept(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let mut runner = TestRunner::new(config(0));
    for _ in 0..TRIALS {
        trial(&store, vec((0..3_usize, step()), 20..60).new_tree(&mut runner).unwrap().current())
            .await;
    }
}
