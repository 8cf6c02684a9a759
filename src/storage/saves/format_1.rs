//! Saves of format 1. They are read where they lie, and move to format 2 once they are played on.

use serde::Deserialize;
use unshuffle_engine::{Play, Puzzle};

use super::Save;
use crate::model::dials::{self, Dials};
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::help::HelpCount;
use crate::model::mode::Mode;
use crate::storage::Storage;
use crate::storage::photos::ID_OF_PHOTO_1;

pub const PREFIX: &str = "unshuffle.game.";

#[derive(Deserialize)]
struct Save1 {
    format: u32,
    room: GamePage,
    code: String,
    steps: String,
    saved_at: u64,
    millis: u32,
    hints: u32,
    #[serde(default)]
    bumps: u32,
    dials: Dials,
    own_photo: bool,
    occasion: Option<Mode>,
}

pub fn read(storage: &dyn Storage, page: GamePage, key: &str) -> Option<Save> {
    let old = storage.read::<Save1>(key).filter(|old| old.format == 1 && old.room == page)?;
    let play = Play::restore(Puzzle::from_code(&old.code).ok()?, &old.steps).ok()?;
    let puzzle = play.puzzle();
    let mode = old.occasion.unwrap_or_default();
    // A puzzle that came as a code was given these dials, which need not deal it.
    let was_dealt = page == GamePage::Classic || old.dials != dials::like(puzzle);
    let shuffles = play.redeals() as u32;
    Some(Save {
        key: key.into(),
        puzzle: puzzle_id(puzzle),
        code: old.code,
        grade: None,
        name: None,
        lives_lost: 0,
        begun_at: (!old.steps.is_empty()).then_some(old.saved_at),
        steps: old.steps,
        daily: if let Mode::Daily(day) = mode { Some(day) } else { None },
        seed: puzzle.seed().filter(|_| was_dealt && mode == Mode::Free).map(str::to_owned),
        mode,
        dials: old.dials,
        photo: old.own_photo.then(|| ID_OF_PHOTO_1.into()),
        saved_at: old.saved_at,
        millis: old.millis,
        help: HelpCount { hints: old.hints, bumps: old.bumps, shuffles, ..HelpCount::default() },
        is_won: play.is_won(),
        on_the_day: false,
    })
}
