//! What one tab plays, and how it is kept while other tabs play too. It needs no browser, so tests
//! drive it natively.

mod arrival;
mod kept;

pub use kept::KeptAttempt;
use kept::Unsaved;
use unshuffle_engine::Play;

use super::saves::{self, Save};
use super::transfer::Unstored;
use super::{Storage, results};
use crate::model::attempt::{Action, Attempt, Event, Setup};
use crate::model::day::Moment;
use crate::model::games::GamePage;
use crate::model::page::Arrival;
use crate::model::played::Played;

pub struct GameTab {
    current: KeptAttempt,
    /// Games that were left and could not be stored. Each write tries them again.
    unsaved: Vec<KeptAttempt>,
    offer: Option<Offer>,
    /// Rises whenever another puzzle comes on the board.
    puzzles_shown: u32,
    /// The latest stamp seen on this page's saves. A clock that is set back must not reorder them.
    latest_stamp: u64,
}

/// A game that one press brings back.
#[derive(Clone)]
pub struct Offer {
    pub game: KeptAttempt,
    /// Whether it is from an earlier visit, and was not left just now.
    pub is_from_before: bool,
}

impl GameTab {
    /// Reads no storage, so that the server can render it.
    pub fn new(attempt: Attempt) -> Self {
        let current = KeptAttempt::new(attempt);
        Self { current, unsaved: Vec::new(), offer: None, puzzles_shown: 0, latest_stamp: 0 }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.current.attempt
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn puzzles_shown(&self) -> u32 {
        self.puzzles_shown
    }

    pub fn is_game_saved(&self) -> bool {
        self.current.unsaved.is_none()
    }

    pub fn is_result_saved(&self) -> bool {
        self.current.unsaved != Some(Unsaved::Result)
    }

    pub fn are_earlier_games_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn played(&self) -> Option<Played> {
        self.current.played()
    }

    /// The results that could not be stored.
    pub fn unstored(&self) -> Unstored {
        let mut unstored = Unstored::default();
        for game in self.unsaved.iter().chain([&self.current]) {
            if game.unsaved == Some(Unsaved::Result) {
                unstored.records.extend(game.attempt.record());
                unstored.played.extend(game.played().map(|it| (self.page().game().kind, it)));
            }
        }
        unstored
    }

    fn page(&self) -> GamePage {
        self.attempt().setup.page
    }

    /// Takes up the saved game that belongs to the address, and tells whether there was one.
    /// `first_id` is random, so that the attempts of two tabs differ.
    pub fn arrive(
        &mut self,
        storage: &dyn Storage,
        arrival: Arrival,
        first_id: u32,
        now: Moment,
    ) -> bool {
        let page = self.page();
        let saves = self.read_saves(storage);
        self.current.attempt.id = first_id;
        self.gather_help(storage, &saves);
        let resumed = arrival::save_to_resume(arrival, &self.current, &saves)
            .and_then(|it| KeptAttempt::open(it, page));
        let Some(resumed) = resumed else {
            self.offer = arrival::offer(arrival, &self.current, &saves);
            self.current.attempt.note_day(now.day);
            if arrival == Arrival::Fresh || self.attempt().is_begun() {
                self.touch(now);
            }
            // Elsewhere, the moves of an address may be a friend's.
            if self.attempt().setup.has_stakes() {
                self.current.note_begun();
            }
            self.store(storage);
            return false;
        };
        // Taps that came before the saved game did are kept too, behind it.
        let steps = self.attempt().play.packed_steps();
        if self.attempt().is_begun() && steps != resumed.attempt.play.packed_steps() {
            self.current.attempt.note_day(now.day);
            self.current.touch(resumed.played_at.saturating_sub(1));
        }
        let early = self.switch_to(storage, resumed, now);
        self.keep_left(storage, early);
        self.store(storage);
        true
    }

    pub fn act(&mut self, storage: &dyn Storage, action: Action, now: Moment) -> Vec<Event> {
        self.current.catch_up_on_help(storage);
        let (next, events) = self.attempt().act(action, now.day);
        if next.id != self.attempt().id {
            self.replace_current(storage, self.current.followed_by(next), now);
            return events;
        }
        self.current.attempt = next;
        if events.iter().any(Event::changes_the_game) {
            self.offer.take_if(|_| events != [Event::PictureChanged]);
            self.touch(now);
        }
        if events.iter().any(|event| matches!(event, Event::Moved(_))) {
            self.current.note_begun();
        }
        self.store(storage);
        events
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.current.attempt.pass_time(millis);
    }

    /// Begins on a new puzzle, and keeps the last game within reach.
    pub fn start(&mut self, storage: &dyn Storage, setup: Setup, play: Play, now: Moment) {
        self.replace_current(storage, KeptAttempt::new(Attempt::new(0, setup, play)), now);
    }

    /// The same for a level, which goes on where it was left.
    pub fn enter(&mut self, storage: &dyn Storage, setup: Setup, play: Play, now: Moment) {
        let fresh = KeptAttempt::new(Attempt::new(0, setup, play));
        let saves = saves::all(storage, self.page());
        let left = arrival::newest_of_the_same_game(&fresh, &saves).filter(|it| it.is_under_way());
        let left = left.and_then(|save| KeptAttempt::open(save, self.page()));
        self.replace_current(storage, left.unwrap_or(fresh), now);
    }

    /// Brings back one of [`Self::earlier_games`] or the offer, as far as any tab has played it.
    pub fn resume(&mut self, storage: &dyn Storage, game: KeptAttempt, now: Moment) {
        let is_it =
            |other: &KeptAttempt| other.played_at == game.played_at && other.key() == game.key();
        let unsaved = self.unsaved.iter().position(is_it).map(|at| self.unsaved.remove(at));
        let page = self.page();
        let saves = saves::all(storage, page);
        let stored = || {
            // A game that was offered while it could not be stored has a key since.
            let is_it = |save: &&Save| match game.key().filter(|_| !game.has_changed()) {
                Some(key) => save.key == key,
                None => save.saved_at == game.played_at && save.puzzle == game.puzzle_id(),
            };
            KeptAttempt::open(saves.iter().find(is_it)?, page)
        };
        let game = unsaved.or_else(stored).unwrap_or(game);
        self.offer = None;
        self.replace_current(storage, game, now);
    }

    /// A daily or a level is one game, in however many tabs. This takes it up where another has left
    /// it, and tells whether that was further on.
    pub fn catch_up(&mut self, storage: &dyn Storage, now: Moment) -> bool {
        if !self.attempt().setup.has_stakes() || self.current.has_changed() {
            return false;
        }
        let saves = saves::all(storage, self.page());
        let newest = arrival::newest_of_the_same_game(&self.current, &saves);
        let newer = newest.filter(|save| save.saved_at > self.current.played_at);
        let Some(newer) = newer.and_then(|save| KeptAttempt::open(save, self.page())) else {
            return false;
        };
        self.switch_to(storage, newer, now);
        true
    }

    /// The other games of this page, newest first.
    pub fn earlier_games(&self, storage: &dyn Storage) -> Vec<KeptAttempt> {
        let unsaved = self.unsaved.iter().rev().filter(|game| game.has_changed());
        let mut games: Vec<_> = unsaved.cloned().collect();
        let held: Vec<_> =
            games.iter().chain([&self.current]).map(|it| it.own_save(storage)).collect();
        for save in saves::all(storage, self.page()) {
            if held.iter().flatten().all(|own| own.key != save.key) {
                games.extend(KeptAttempt::open(&save, self.page()));
            }
        }
        games
    }

    /// Stores whatever is not stored yet, the time included.
    pub fn store(&mut self, storage: &dyn Storage) {
        self.current.store(storage);
        self.unsaved.iter_mut().for_each(|game| game.store(storage));
        self.unsaved.retain(|game| game.unsaved.is_some());
    }

    fn replace_current(&mut self, storage: &dyn Storage, next: KeptAttempt, now: Moment) {
        let mut left = self.switch_to(storage, next, now);
        if !self.is_worth_keeping(storage, &left) {
            left.discard(storage);
        } else if left.attempt.win.is_none() {
            left.store(storage);
            self.offer = Some(Offer { game: left.clone(), is_from_before: false });
        }
        self.keep_left(storage, left);
        self.touch(now);
        self.store(storage);
        saves::evict(storage, self.page());
    }

    /// Puts `next` on the board with all the help that is known of its puzzle, and gives what was there.
    fn switch_to(&mut self, storage: &dyn Storage, next: KeptAttempt, now: Moment) -> KeptAttempt {
        let left = std::mem::replace(&mut self.current, next);
        self.current.attempt.id = left.attempt.id.wrapping_add(1);
        if left.puzzle_id() == self.current.puzzle_id() {
            self.current.attempt.help.merge(&left.attempt.help);
        } else {
            self.puzzles_shown += 1;
        }
        let saves = self.read_saves(storage);
        self.gather_help(storage, &saves);
        self.current.attempt.note_day(now.day);
        left
    }

    fn keep_left(&mut self, storage: &dyn Storage, mut left: KeptAttempt) {
        left.store(storage);
        if left.unsaved.is_some() {
            self.unsaved.push(left);
        }
    }

    /// An untouched board is, if no other save holds what the player put in: typing, or a photo.
    fn is_worth_keeping(&self, storage: &dyn Storage, game: &KeptAttempt) -> bool {
        let Attempt { setup, play, .. } = &game.attempt;
        if game.attempt.is_begun() {
            return true;
        }
        let mut others = saves::all(storage, setup.page);
        others.retain(|save| Some(&*save.key) != game.key());
        let is_dealt = setup.seed.is_some() || play.puzzle().seed().is_some();
        let is_shipped = setup.has_stakes() || game.attempt.address() == setup.page.path();
        let is_typed = !is_dealt && !is_shipped;
        is_typed && others.iter().all(|save| save.puzzle != game.puzzle_id())
            || setup.photo.is_some() && others.iter().all(|save| save.photo != setup.photo)
    }

    /// Marks come first, so that a count makes up only those that no tab has.
    fn gather_help(&mut self, storage: &dyn Storage, saves: &[Save]) {
        self.current.catch_up_on_help(storage);
        let puzzle_id = self.current.puzzle_id().to_owned();
        let Attempt { help, setup, .. } = &mut self.current.attempt;
        for game in self.unsaved.iter().filter(|game| game.puzzle_id() == puzzle_id) {
            help.merge(&game.attempt.help);
        }
        for save in saves.iter().filter(|save| save.puzzle == puzzle_id) {
            help.raise_to(save.help);
        }
        let kind = setup.page.game().kind;
        if let Some(best) = setup.daily.and_then(|day| results::record(storage, day, kind)) {
            help.raise_to(best.help());
        }
    }

    fn read_saves(&mut self, storage: &dyn Storage) -> Vec<Save> {
        let saves = saves::all(storage, self.page());
        self.latest_stamp = self.latest_stamp.max(saves.first().map_or(0, |it| it.saved_at));
        saves
    }

    fn touch(&mut self, now: Moment) {
        self.latest_stamp = now.millis.max(self.latest_stamp.saturating_add(1));
        self.current.touch(self.latest_stamp);
    }
}
