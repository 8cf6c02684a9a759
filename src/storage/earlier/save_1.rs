//! Saves of format 1.

use serde::Deserialize;
use unshuffle_engine::{Play, Puzzle};

use crate::model::dials::{self, Dials};
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::help::HelpCount;
use crate::model::json;
use crate::model::mode::Mode;
use crate::model::record::Save;
use crate::storage::photos::ID_OF_PHOTO_1;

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

/// The same save in format 2, and its page.
pub fn read(text: &str) -> Option<(GamePage, Save)> {
    let old = json::read::<Save1>(text).ok().filter(|old| old.format == 1)?;
    let page = old.room;
    let play = Play::restore(Puzzle::from_code(&old.code).ok()?, &old.steps).ok()?;
    let puzzle = play.puzzle();
    let mode = old.occasion.unwrap_or_default();
    // A puzzle that came as a code was given these dials, which need not deal it.
    let was_dealt = page == GamePage::Classic || old.dials != dials::like(puzzle);
    let shuffles = play.redeals() as u32;
    let save = Save {
        puzzle: puzzle_id(puzzle),
        code: old.code,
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
        ..Save::default()
    };
    Some((page, save))
}
