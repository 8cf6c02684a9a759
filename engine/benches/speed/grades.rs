//! Every grade of a game, and whole campaigns.

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use unshuffle_engine::{Campaign, GRADES, GameKind, Recipe};

use crate::measure::{generated, show, timed};

pub fn of(game: GameKind) {
    for grade in GRADES {
        generated(&format!("{game}, grade {grade}"), json!({"game": game, "grade": grade}), 100);
    }
}

pub fn arrows(_: &Path) {
    [GameKind::Clear, GameKind::Clear3d, GameKind::ClearSnakes].into_iter().for_each(of);
}

pub fn win_rates(_: &Path) {
    for rate in [0.05, 0.25, 0.45, 0.65, 0.85] {
        let recipe = json!({"game": "mahjong", "win_rate": rate});
        generated(&format!("Turtle, win rate {rate}"), recipe, 100);
    }
}

pub fn campaigns(_: &Path) {
    for &game in GameKind::ALL {
        let campaign = Campaign::new(Recipe::new(game, "1"), 100, GRADES).unwrap();
        let (levels, time) = timed(|| campaign.generate(|_, _| ControlFlow::Continue(())).unwrap());
        let met = levels.iter().filter(|level| !level.report().fallback).count();
        show(&format!("{game}, 100 levels"), format!("{time:.2?}; {met} met"));
    }
}
