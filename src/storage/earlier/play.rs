//! The keys of games, results and settings.

use serde::Deserialize;

use super::{CHOSEN_IN_FORMAT_1, CHOSEN_IN_FORMAT_2, Earlier, Keys, save_1};
use crate::model::games::GamePage;
use crate::model::json;
use crate::model::record::{Entry, Topic};

pub const KEYS: Keys = &[
    ("unshuffle.game.", |it, _, text| {
        let (page, save) = save_1::read(text)?;
        it.saves.add(page, save)
    }),
    ("unshuffle.attempt.2.", |it, name, text| {
        let page = GamePage::all().find(|page| name.split('.').next() == Some(page.name()))?;
        it.saves.add(page, json::read(text).ok()?)
    }),
    ("unshuffle.help.1.", |it, puzzle, text| {
        it.saves.add_help(puzzle, text);
        Some(())
    }),
    ("unshuffle.played.1.", |it, name, text| {
        let game = name.split('.').next()?.parse().ok()?;
        read_lines(it, text, &|line| Some(Entry::Played(game, json::read(line).ok()?)))
    }),
    ("unshuffle.solves.1.", |it, _, text| {
        read_lines(it, text, &|line| json::read(line).ok().map(Entry::Solve))
    }),
    ("unshuffle.record.1.", |it, _, text| it.add(Entry::Daily(json::read(text).ok()?))),
    ("unshuffle.level.1.", |it, name, _| it.add(Entry::PackLevel(name.into()))),
    ("unshuffle.settings.1", read_settings_1),
    ("unshuffle.setting.2.", |it, name, text| {
        it.choose(Topic::Setting, name, CHOSEN_IN_FORMAT_2, Some(text))
    }),
];

#[derive(Deserialize)]
struct Settings1 {
    timer: Option<bool>,
    numbers: Option<bool>,
    layers: Option<bool>,
    dims: Option<bool>,
}

/// A damaged line costs no other, and keeps its key in place.
fn read_lines(
    earlier: &mut Earlier,
    text: &str,
    read: &dyn Fn(&str) -> Option<Entry>,
) -> Option<()> {
    let mut is_whole = true;
    for line in text.lines() {
        is_whole &= read(line).and_then(|entry| earlier.add(entry)).is_some();
    }
    is_whole.then_some(())
}

fn read_settings_1(earlier: &mut Earlier, _: &str, text: &str) -> Option<()> {
    let Settings1 { timer, numbers, layers, dims } = json::read(text).ok()?;
    for (name, is_on) in
        [("timer", timer), ("numbers", numbers), ("layers", layers), ("dims", dims)]
    {
        if let Some(is_on) = is_on {
            earlier.choose(Topic::Setting, name, CHOSEN_IN_FORMAT_1, Some(&is_on.to_string()));
        }
    }
    Some(())
}
