//! The dailies that have been made.

use std::collections::HashMap;

use parking_lot::Mutex;
use unshuffle_engine::{GameKind, Recipe};
use unshuffle_protocol::Dealt;

use crate::model::day::Day;

const MOST_KEPT: usize = 512;

/// By game and seed.
type Made = HashMap<(GameKind, String), Dealt>;

#[derive(Default)]
pub struct Dailies(Mutex<Made>);

impl Dailies {
    pub fn get(&self, recipe: &Recipe) -> Option<Dealt> {
        self.0.lock().get(&(recipe.game, recipe.seed.clone())).cloned()
    }

    /// When there is no room, all go but those of a date that is today somewhere.
    pub fn keep(&self, recipe: &Recipe, dealt: Dealt, today: Day) {
        let mut made = self.0.lock();
        if made.len() >= MOST_KEPT {
            let current = today.plus(-1)..=today.plus(1);
            made.retain(|(_, seed), _| {
                Day::of_seed(seed).is_some_and(|day| current.contains(&day))
            });
        }
        made.insert((recipe.game, recipe.seed.clone()), dealt);
    }
}

#[test]
fn other_dates_cannot_push_out_today() {
    let (dailies, today) = (Dailies::default(), Day::parse("2026-12-21").unwrap());
    let recipe = |days| today.plus(days).recipe(GameKind::Clear);
    let dealt = Dealt::from(&unshuffle_engine::tiles::opening());
    (-1..2_000).for_each(|days| dailies.keep(&recipe(days), dealt.clone(), today));
    assert!([-1, 0, 1].iter().all(|&days| dailies.get(&recipe(days)).is_some()));
    assert!(dailies.0.lock().len() <= MOST_KEPT);
}
