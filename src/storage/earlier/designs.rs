//! The keys of the Studio's sets, and of the player's own layouts.

use super::{CHOSEN_IN_FORMAT_1, CHOSEN_IN_FORMAT_2, Earlier, Keys, set_1};
use crate::browser::database::KeyWrite;
use crate::model::hash::hash;
use crate::model::json;
use crate::model::record::{Choice, Entry, Topic};
use crate::storage::board_set::{BOARD, SET};

/// The keys of the first set begin with this, and so do those of the others.
const SETS_2: &str = "studio.2.";

/// The sets of format 2 come before that of format 1, which depends on them.
pub const KEYS: Keys = &[
    ("layout.1.", |it, name, text| it.choose(Topic::Layout, name, CHOSEN_IN_FORMAT_2, Some(text))),
    (SETS_2, |it, name, text| choose(it, name, CHOSEN_IN_FORMAT_2, Some(text))),
    ("unshuffle.studio.1.set", read_set_1),
    ("unshuffle.studio.2.left-over.", read_left_over),
];

/// The Studio's first set, which had no id.
#[derive(Default)]
pub struct FirstSet {
    choices: Vec<Choice>,
    /// The hash of the set of format 1, if the second release has taken that in.
    taken_in: Option<String>,
}

impl FirstSet {
    /// Two devices' first sets must stay apart. The id is below that of any set begun later.
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let boards =
            self.choices.iter().map(|it| it.name.as_str()).filter(|it| it.starts_with(BOARD));
        let id = 1 + hash(boards.min().unwrap_or_default()) % 1_000_000_000_000;
        let renamed = move |it: Choice| Choice { name: format!("{SET}{id}.{}", it.name), ..it };
        self.choices.into_iter().map(renamed).map(Entry::Choice)
    }
}

fn choose(earlier: &mut Earlier, name: &str, at: u64, value: Option<&str>) -> Option<()> {
    if name.starts_with(SET) {
        return earlier.choose(Topic::Set, name, at, value);
    }
    let value = value.map(String::from);
    match name {
        "taken-in" => earlier.first_set.taken_in = value,
        _ => earlier.first_set.choices.push(Choice {
            topic: Topic::Set,
            name: name.into(),
            at,
            value,
        }),
    }
    Some(())
}

fn read_set_1(earlier: &mut Earlier, _: &str, text: &str) -> Option<()> {
    // The second release took the set in and left it in place. Boards that were dropped since must not
    // come back.
    if earlier.first_set.taken_in != Some(format!("{:016x}", hash(text))) {
        for (name, value) in set_1::read(text)? {
            choose(earlier, &name, CHOSEN_IN_FORMAT_1, Some(&value));
        }
    }
    Some(())
}

/// Writes that a closing tab left for the next one. The key ends in the tab's first stamp.
fn read_left_over(earlier: &mut Earlier, stamp: &str, text: &str) -> Option<()> {
    let at = stamp.split('-').next()?.parse().ok()?;
    for (key, value) in json::read::<Vec<KeyWrite>>(text).ok()? {
        choose(earlier, key.strip_prefix(SETS_2)?, at, value.as_deref());
    }
    Some(())
}
