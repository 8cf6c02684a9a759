//! Saved games. Each attempt has a key of its own, so New and Restart lose nothing.
//!
//! Stability: a save of format 2 must open in every later release.

mod format_1;

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Dial, Play, Puzzle};

use super::{NotStored, Storage, help, played};
use crate::model::attempt::{Attempt, Setup, Win};
use crate::model::day::Day;
use crate::model::dials::Dials;
use crate::model::games::GamePage;
use crate::model::hash::{hash, puzzle_id};
use crate::model::help::HelpCount;
use crate::model::mode::Mode;
use crate::model::played::Played;

const PREFIX: &str = "unshuffle.attempt.2.";
/// For each page: this many games of free play under way, and as many that are won or were begun
/// again. Dailies, levels and challenges under way are not counted, and always stay.
pub const GAMES_KEPT: usize = 30;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Save {
    #[serde(skip)]
    pub key: String,
    /// As `puzzle_id` gives it.
    pub puzzle: String,
    code: String,
    pub steps: String,
    pub mode: Mode,
    pub daily: Option<Day>,
    dials: Dials,
    seed: Option<String>,
    pub photo: Option<String>,
    grade: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Names its line in the log of games, once the player has moved.
    pub begun_at: Option<u64>,
    /// Milliseconds since 1970. It rises with each change of the game, and so tells a tab whether
    /// another has played on.
    pub saved_at: u64,
    pub millis: u32,
    #[serde(default)]
    lives_lost: u32,
    /// Of a won game, as it stood at the win.
    pub help: HelpCount,
    pub is_won: bool,
    /// Of a won game, whether it counts toward a streak; else whether it was open on its day.
    on_the_day: bool,
}

impl Save {
    pub fn of(
        attempt: &Attempt,
        puzzle_id: &str,
        key: String,
        saved_at: u64,
        begun_at: Option<u64>,
    ) -> Self {
        let Setup { mode, daily, dials, seed, photo, grade, name, .. } = attempt.setup.clone();
        Self {
            key,
            puzzle: puzzle_id.into(),
            code: attempt.play.puzzle().code(),
            steps: attempt.play.packed_steps(),
            mode,
            daily,
            dials,
            seed,
            photo,
            grade,
            name,
            begun_at,
            saved_at,
            millis: attempt.millis,
            lives_lost: attempt.lives_lost,
            help: attempt.win.map_or_else(|| attempt.help.count(), |win| win.help),
            is_won: attempt.win.is_some(),
            on_the_day: attempt.win.map_or(attempt.was_open_on_its_day, |win| win.on_the_day),
        }
    }

    /// The attempt, replayed by the rules and still without its help; none if the save is damaged.
    pub fn open(&self, id: u32, page: GamePage) -> Option<Attempt> {
        let puzzle =
            Puzzle::from_code(&self.code).ok().filter(|it| it.game() == page.game().kind)?;
        let play = Play::restore(puzzle, &self.steps).ok()?;
        let Self { mode, daily, dials, seed, photo, name, millis, help, on_the_day, .. } =
            self.clone();
        let win = play.is_won().then_some(Win { help, on_the_day });
        let setup = Setup { page, mode, daily, dials, seed, photo, grade: self.grade, name };
        Some(Attempt {
            millis,
            lives_lost: self.lives_lost,
            win,
            was_open_on_its_day: on_the_day,
            ..Attempt::new(id, setup, play)
        })
    }

    pub fn played(&self, page: GamePage) -> Option<Played> {
        let begun_at = self.begun_at?;
        Some(Played::of(&self.open(0, page)?, begun_at))
    }

    /// Whether `newer` is another game on its puzzle, played in the same way.
    fn is_replaced_by(&self, newer: &Self) -> bool {
        newer.puzzle == self.puzzle && newer.mode == self.mode && !newer.steps.is_empty()
    }

    pub fn opens(&self, page: GamePage) -> bool {
        self.open(0, page).is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.steps.is_empty() && !self.is_won
    }

    pub fn is_of_this_format(&self) -> bool {
        self.key.starts_with(PREFIX)
    }

    pub fn write(&self, storage: &dyn Storage) -> Result<(), NotStored> {
        storage.write(&self.key, self)
    }
}

fn prefix(page: GamePage) -> String {
    format!("{PREFIX}{}.", page.name())
}

pub fn new_key(page: GamePage, saved_at: u64, attempt_id: u32) -> String {
    format!("{}{saved_at}-{attempt_id}", prefix(page))
}

pub fn read(storage: &dyn Storage, page: GamePage, key: &str) -> Option<Save> {
    let save = match key.starts_with(PREFIX) {
        true => storage.read(key)?,
        false => format_1::read(storage, page, key)?,
    };
    Some(Save { key: key.into(), ..save })
}

/// A page's saves, newest first.
pub fn all(storage: &dyn Storage, page: GamePage) -> Vec<Save> {
    let mut saves: Vec<Save> = Vec::new();
    for key in [storage.keys(&prefix(page)), storage.keys(format_1::PREFIX)].concat() {
        if let Some(save) = read(storage, page, &key) {
            saves.insert(saves.partition_point(|newer| newer.saved_at > save.saved_at), save);
        }
    }
    saves
}

/// The game that a page's bare address brings back: the newest of free play, unless it is won.
pub fn unfinished(saves: &[Save], page: GamePage) -> Option<&Save> {
    saves.iter().find(|save| save.mode == Mode::Free && save.opens(page)).filter(|it| !it.is_won)
}

/// The dials of a page's newest game of free play, if that is won.
pub fn dials_of_the_last_win(storage: &dyn Storage, page: GamePage) -> Option<Dials> {
    let newest = all(storage, page).into_iter().find(|save| save.mode == Mode::Free)?;
    // A player's own layout would come without its name.
    let is_own = newest.dials.get(Dial::Layout).contains('.');
    newest.is_won.then(|| match newest.grade.filter(|_| is_own) {
        Some(grade) => newest.dials.with_grade(grade),
        None => newest.dials,
    })
}

/// A page's games that are under way and were not begun again, newest first.
pub fn under_way(storage: &dyn Storage, page: GamePage) -> Vec<Save> {
    let all = all(storage, page);
    let is_current = |&(at, save): &(usize, &Save)| {
        save.is_under_way() && !all[..at].iter().any(|newer| save.is_replaced_by(newer))
    };
    all.iter().enumerate().filter(is_current).map(|(_, save)| save.clone()).collect()
}

/// Of all pages, the game that was played last, and when, if it is still under way.
pub fn latest_under_way(storage: &dyn Storage) -> Option<(u64, Attempt)> {
    let newest =
        |page| Some((page, under_way(storage, page).into_iter().find(|it| it.opens(page))?));
    let (page, save) = GamePage::all().filter_map(newest).max_by_key(|(_, save)| save.saved_at)?;
    Some((save.saved_at, save.open(0, page)?))
}

/// Adds a save of another browser, unless this one has that game as far on.
pub fn take_in(storage: &dyn Storage, page: GamePage, save: Save) -> Result<(), NotStored> {
    let attempt = save.open(0, page).ok_or(NotStored)?;
    let puzzle = puzzle_id(attempt.play.puzzle());
    let is_known = |here: &Save| {
        here.puzzle == puzzle && here.begun_at == save.begun_at && here.saved_at >= save.saved_at
    };
    if all(storage, page).iter().any(is_known) {
        return Ok(());
    }
    let key = new_key(page, save.saved_at, hash(&save.steps) as u32);
    Save { key, puzzle, ..save }.write(storage)
}

/// Whether any save holds this text, be it one that cannot be read.
pub fn mention(storage: &dyn Storage, text: &str) -> bool {
    storage.keys(PREFIX).iter().any(|key| storage.text(key).is_some_and(|it| it.contains(text)))
}

/// Removes the saves beyond [`GAMES_KEPT`], and the help of puzzles that then have none.
pub fn evict(storage: &dyn Storage, page: GamePage) {
    let mut kept: Vec<Save> = Vec::new();
    let mut evicted = Vec::new();
    let mut under_way = 0;
    let mut others = 0;
    for save in all(storage, page) {
        let is_replaced = kept.iter().any(|newer| save.is_replaced_by(newer));
        let is_over_the_limit = if is_replaced || !save.is_under_way() {
            others += 1;
            others > GAMES_KEPT
        } else if save.mode == Mode::Free && save.daily.is_none() {
            under_way += 1;
            under_way > GAMES_KEPT
        } else {
            false
        };
        if is_over_the_limit && save.opens(page) { evicted.push(save) } else { kept.push(save) }
    }
    for save in evicted {
        // The log lacks a game from before it was kept, and one that found no room in it.
        if save.played(page).is_some_and(|it| played::note(storage, page.game().kind, &it).is_err())
        {
            continue;
        }
        storage.remove(&save.key);
        if kept.iter().all(|other| other.puzzle != save.puzzle) {
            help::forget(storage, &save.puzzle);
        }
    }
}
