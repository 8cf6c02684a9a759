//! A page's saved games: which of them an address opens, and which may go.

use std::cmp::Reverse;

use super::{Entry, Part, Record, Save};
use crate::model::attempt::{Attempt, Setup};
use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::mode::Mode;

/// For each page: this many games of free play under way, and as many each of won dailies, won levels
/// and the rest. Dailies, levels and challenges under way are not counted, and always stay.
pub const GAMES_KEPT: usize = 30;

/// A puzzle, and the way in which it is played. An address leads to one.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub puzzle: &'a str,
    mode: &'a Mode,
    daily: Option<Day>,
}

impl<'a> Place<'a> {
    pub fn new(puzzle: &'a str, setup: &'a Setup) -> Self {
        Self { puzzle, mode: &setup.mode, daily: setup.daily }
    }

    fn of(save: &'a Save) -> Self {
        Self { puzzle: &save.puzzle, mode: &save.mode, daily: save.daily }
    }

    /// A daily under way is one game, by its own address and by a plain link.
    fn holds(self, save: &Save) -> bool {
        let is_daily =
            self.daily.is_some() && !self.mode.is_challenge() && !save.mode.is_challenge();
        save.puzzle == self.puzzle
            && save.daily == self.daily
            && (save.mode == *self.mode || is_daily && save.is_under_way())
    }
}

pub struct SavedGames<'a> {
    record: &'a Record,
    page: GamePage,
    /// Newest first.
    pub all: Vec<&'a Save>,
}

impl<'a> SavedGames<'a> {
    pub fn of(record: &'a Record, page: GamePage) -> Self {
        let mut all: Vec<&Save> = Vec::new();
        for entry in record.entries_of(Part::Puzzles(page.game().kind)) {
            if let Entry::Game(its_page, save) = entry
                && *its_page == page
            {
                all.insert(all.partition_point(|newer| newer.saved_at > save.saved_at), save);
            }
        }
        Self { record, page, all }
    }

    /// Those that are not set aside, newest first.
    pub fn at(&self, place: Place) -> Vec<&'a Save> {
        self.all.iter().copied().filter(|save| !save.is_set_aside && place.holds(save)).collect()
    }

    /// Whether it is under way, and neither it nor a later game in its place has been won.
    pub fn can_go_on(&self, save: &Save) -> bool {
        let is_later_win =
            |other: &&Save| other.is_won && !other.is_borrowed && other.saved_at > save.saved_at;
        save.is_under_way()
            && !save.is_set_aside
            && !save.begun_at.is_some_and(|at| self.record.is_won(self.page.game().kind, at))
            && !self.at(Place::of(save)).iter().any(is_later_win)
    }

    /// The game that a place opens on: the furthest under way, else the newest that is won or untouched.
    pub fn opening(&self, place: Place) -> Option<&'a Save> {
        let mut here = self.at(place);
        here.retain(|save| save.opens(self.page));
        let under_way = here.iter().filter(|save| self.can_go_on(save));
        let furthest = under_way.min_by_key(|save| (save.is_borrowed, Reverse(save.most_moves)));
        furthest.or_else(|| here.iter().find(|save| !save.is_under_way())).copied()
    }

    /// The newest game of free play, or a further one on its puzzle.
    pub fn latest_free(&self) -> Option<&'a Save> {
        let mut free = self.all.iter().filter(|save| save.mode == Mode::Free && !save.is_set_aside);
        free.find_map(|save| self.opening(Place::of(save)))
    }

    /// The games under way that their own addresses open, newest first.
    pub fn under_way(&self) -> impl Iterator<Item = &'a Save> {
        let under_way = self.all.iter().filter(|save| self.can_go_on(save));
        under_way.filter_map(|save| self.opening(Place::of(save)).filter(|it| it.is_under_way()))
    }

    /// The entries that end the saves beyond [`GAMES_KEPT`]. One that cannot be opened stays.
    pub fn evictions(&self) -> Vec<Entry> {
        let mut under_way = 0;
        // Such a win must last until the server has replayed it, however much else is played offline.
        let mut won_dailies = 0;
        let mut won_levels = 0;
        let mut others = 0;
        let mut ended = Vec::new();
        for save in &self.all {
            let count = match self.can_go_on(save) {
                false if save.is_won && save.daily.is_some() => &mut won_dailies,
                false if save.is_won && save.mode.level().is_some() => &mut won_levels,
                false => &mut others,
                true if save.mode == Mode::Free && save.daily.is_none() => &mut under_way,
                true => continue,
            };
            *count += 1;
            if *count > GAMES_KEPT && save.opens(self.page) {
                ended.push(Entry::Ended(self.page, save.id.clone(), save.saved_at));
            }
        }
        ended
    }
}

impl Record {
    /// Of all pages, the game under way that was played last, and when.
    pub fn latest_under_way(&self) -> Option<(u64, Attempt)> {
        let of_page = |page| Some((page, SavedGames::of(self, page).under_way().next()?));
        let (page, save) = GamePage::all().filter_map(of_page).max_by_key(|(_, it)| it.saved_at)?;
        Some((save.saved_at, save.open(page)?))
    }

    pub fn save(&self, page: GamePage, id: &str) -> Option<&Save> {
        match self.find(&Entry::Ended(page, id.into(), 0))? {
            Entry::Game(_, save) => Some(save),
            _ => None,
        }
    }
}
