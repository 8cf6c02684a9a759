//! What one tab plays, and how it is kept while other tabs and devices play too. It needs no browser,
//! so tests drive it natively.

mod arrival;
mod kept;

pub use kept::KeptAttempt;
use unshuffle_engine::Play;

use super::Memory;
use crate::model::attempt::{Action, Attempt, Event, Setup};
use crate::model::day::Moment;
use crate::model::games::GamePage;
use crate::model::page::Arrival;
use crate::model::played::Played;
use crate::model::record::games::SavedGames;
use crate::model::record::{Entry, Record, Save};

pub struct GameTab {
    current: KeptAttempt,
    offer: Option<Offer>,
    /// Rises whenever another puzzle comes on the board.
    puzzles_shown: u32,
    /// The latest stamp seen on this page's saves. A clock that is set back must not reorder them.
    latest_stamp: u64,
    /// How the page was opened, until the player does something on it.
    idle_since: Option<Arrival>,
}

/// A game that one press brings back.
#[derive(Clone)]
pub struct Offer {
    pub game: KeptAttempt,
    /// Whether it is from an earlier visit, and was not left just now.
    pub is_from_before: bool,
}

impl GameTab {
    /// Reads no record, so that the server can render it.
    pub fn new(attempt: Attempt) -> Self {
        let current = KeptAttempt::new(attempt);
        Self { current, offer: None, puzzles_shown: 0, latest_stamp: 0, idle_since: None }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.current.attempt
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn save_id(&self) -> Option<&str> {
        self.current.save_id()
    }

    pub fn puzzles_shown(&self) -> u32 {
        self.puzzles_shown
    }

    pub fn played(&self) -> Option<Played> {
        self.current.played()
    }

    fn page(&self) -> GamePage {
        self.attempt().setup.page
    }

    /// Takes up the saved game that belongs to the address, and tells whether there was one.
    /// `own` is the id of the save that this tab had before a reload.
    /// `first_id` is random, so that the attempts of two tabs differ.
    pub fn arrive(
        &mut self,
        memory: &mut Memory,
        arrival: Arrival,
        own: Option<&str>,
        first_id: u32,
        now: Moment,
    ) -> bool {
        self.current.attempt.id = first_id;
        self.current.write_help(memory, now.day);
        self.read_record(&memory.record, now);
        let has_moves = self.attempt().is_begun();
        if has_moves {
            self.current.attempt.note_move(now.day);
        }
        self.idle_since = Some(arrival).filter(|it| matches!(it, Arrival::Bare | Arrival::Puzzle));

        let saves = SavedGames::of(&memory.record, self.page());
        // A daily or a level is one game in all tabs.
        let own = own.filter(|_| self.idle_since.is_some() && !self.attempt().setup.has_stakes());
        let own = own.and_then(|id| memory.record.save(self.page(), id));
        self.idle_since.take_if(|_| own.is_some());
        let resumed = own.or_else(|| arrival::save_to_resume(arrival, &self.current, &saves));
        let Some(resumed) = resumed.and_then(|save| KeptAttempt::open(save, self.page())) else {
            self.offer = arrival::offer(arrival, &self.current, &saves);
            if arrival == Arrival::Fresh || has_moves || self.attempt().bumps > 0 {
                self.take_its_place(memory, now);
            }
            return false;
        };
        // Taps that came before the saved game did are kept too, behind it.
        if has_moves && self.attempt().play.packed_steps() != resumed.attempt.play.packed_steps() {
            self.write(memory, now);
            let early = self.current.save_id().and_then(|id| memory.record.save(self.page(), id));
            self.set_aside(Vec::from_iter(early.cloned()), memory);
        }
        self.switch_to(&memory.record, resumed, now);
        true
    }

    pub fn act(&mut self, memory: &mut Memory, action: Action, now: Moment) -> Vec<Event> {
        self.idle_since = None;
        self.current.read_help(&memory.record, now.day);
        let (next, events) = self.attempt().act(action, now.day);
        if next.id != self.attempt().id {
            self.replace_current(memory, self.current.followed_by(next), now);
            return events;
        }
        let has_bumped = next.bumps > self.attempt().bumps;
        let is_newly_lost = next.dead_end.is_some() && next.dead_end != self.attempt().dead_end;
        self.current.attempt = next;
        self.current.write_help(memory, now.day);
        let has_changed = events.iter().any(Event::changes_the_game);
        if has_changed {
            self.offer.take_if(|_| events != [Event::PictureChanged]);
        }
        if has_changed || has_bumped || is_newly_lost {
            self.write(memory, now);
        }
        events
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.current.attempt.pass_time(millis);
    }

    pub fn write_time(&self, memory: &mut Memory) {
        self.current.write_time(memory);
    }

    /// Begins on a new puzzle, and keeps the last game within reach.
    pub fn start(&mut self, memory: &mut Memory, setup: Setup, play: Play, now: Moment) {
        self.replace_current(memory, KeptAttempt::new(Attempt::new(0, setup, play)), now);
    }

    /// The same for a level, which goes on where it was left.
    pub fn enter(&mut self, memory: &mut Memory, setup: Setup, play: Play, now: Moment) {
        let fresh = KeptAttempt::new(Attempt::new(0, setup, play));
        let saves = SavedGames::of(&memory.record, self.page());
        let left = arrival::opening(&fresh, &saves).filter(|save| save.is_under_way());
        match left.and_then(|save| KeptAttempt::open(save, self.page())) {
            Some(left) => self.leave_for(memory, left, now),
            None => self.replace_current(memory, fresh, now),
        }
    }

    /// Brings back one of [`Self::earlier_games`] or the offer, as far as any tab has played it.
    pub fn resume(&mut self, memory: &mut Memory, game: KeptAttempt, now: Moment) {
        let saves = SavedGames::of(&memory.record, self.page());
        let same = saves.all.iter().find(|save| game.save_id() == Some(&save.id));
        let latest = same.or_else(|| saves.all.iter().find(|save| game.is_the_game_of(save)));
        let game = latest.and_then(|save| KeptAttempt::open(save, self.page())).unwrap_or(game);
        self.offer = None;
        self.replace_current(memory, game, now);
    }

    /// A daily or a level is one game, in however many tabs and devices. This takes it up where another
    /// has left it, and tells whether the board has changed.
    pub fn catch_up(&mut self, record: &Record, now: Moment) -> bool {
        let saves = SavedGames::of(record, self.page());
        let opening = arrival::opening(&self.current, &saves);
        self.attempt().setup.has_stakes() && self.follow(record, opening, now)
    }

    /// A page on which nothing was done yet opens what it would have, had the record been here sooner.
    pub fn arrive_again(&mut self, record: &Record, now: Moment) -> bool {
        let Some(arrival) = self.idle_since else { return false };
        let saves = SavedGames::of(record, self.page());
        self.offer = arrival::offer(arrival, &self.current, &saves);
        self.follow(record, arrival::save_to_resume(arrival, &self.current, &saves), now)
    }

    fn follow(&mut self, record: &Record, save: Option<&Save>, now: Moment) -> bool {
        let other = save.filter(|save| !self.current.is_saved_as(save));
        let other = other.and_then(|save| KeptAttempt::open(save, self.page()));
        other.map(|other| self.switch_to(record, other, now)).is_some()
    }

    /// The other games of this page, newest first.
    pub fn earlier_games(&self, record: &Record) -> Vec<KeptAttempt> {
        let saves = SavedGames::of(record, self.page()).all;
        let others = saves.into_iter().filter(|save| !self.current.is_saved_as(save));
        others.filter_map(|save| KeptAttempt::open(save, self.page())).collect()
    }

    fn replace_current(&mut self, memory: &mut Memory, next: KeptAttempt, now: Moment) {
        self.leave_for(memory, next, now);
        self.take_its_place(memory, now);
        for ended in SavedGames::of(&memory.record, self.page()).evictions() {
            memory.keep(ended);
        }
    }

    fn leave_for(&mut self, memory: &mut Memory, next: KeptAttempt, now: Moment) {
        self.idle_since = None;
        self.current.write_time(memory);
        let left = self.switch_to(&memory.record, next, now);
        if !is_worth_keeping(&memory.record, &left) {
            left.discard(memory);
        } else if left.attempt.win.is_none() {
            self.offer = Some(Offer { game: left, is_from_before: false });
        }
    }

    /// Saves the current game as the one that its address opens, since the player has chosen it.
    fn take_its_place(&mut self, memory: &mut Memory, now: Moment) {
        self.write(memory, now);
        let mut others = SavedGames::of(&memory.record, self.page()).at(self.current.place());
        others.retain(|save| !self.current.is_saved_as(save));
        self.set_aside(others.into_iter().cloned().collect(), memory);
    }

    fn set_aside(&self, saves: Vec<Save>, memory: &mut Memory) {
        for save in saves {
            memory.keep(Entry::Game(self.page(), Box::new(Save { is_set_aside: true, ..save })));
        }
    }

    /// Puts `next` on the board, and gives what was there.
    fn switch_to(&mut self, record: &Record, next: KeptAttempt, now: Moment) -> KeptAttempt {
        let left = std::mem::replace(&mut self.current, next);
        self.current.attempt.id = left.attempt.id.wrapping_add(1);
        self.puzzles_shown += u32::from(left.puzzle_id() != self.current.puzzle_id());
        self.read_record(record, now);
        left
    }

    /// Takes in what other attempts mean for the current one.
    fn read_record(&mut self, record: &Record, now: Moment) {
        self.current.read_help(record, now.day);
        let saves = SavedGames::of(record, self.page()).all;
        self.latest_stamp = self.latest_stamp.max(saves.first().map_or(0, |it| it.saved_at));
        let attempt = &mut self.current.attempt;
        let mut of_its_daily = saves.iter().filter(|save| save.daily == attempt.setup.daily);
        attempt.was_played_on_its_day |= of_its_daily.any(|save| save.was_played_on_its_day);
    }

    fn write(&mut self, memory: &mut Memory, now: Moment) {
        self.latest_stamp = now.millis.max(self.latest_stamp.saturating_add(1));
        self.current.write(memory, self.latest_stamp, now.day);
    }
}

/// An untouched board is, if no other save holds what the player put in: typing, or a photo.
fn is_worth_keeping(record: &Record, game: &KeptAttempt) -> bool {
    let Attempt { setup, play, .. } = &game.attempt;
    if game.attempt.is_begun() {
        return true;
    }
    let mut others = SavedGames::of(record, setup.page).all;
    others.retain(|save| Some(&*save.id) != game.save_id());
    let is_dealt = setup.seed.is_some() || play.puzzle().seed().is_some();
    let is_shipped = setup.has_stakes() || game.attempt.address() == setup.page.path();
    let is_typed = !is_dealt && !is_shipped;
    is_typed && others.iter().all(|save| save.puzzle != game.puzzle_id())
        || setup.photo.is_some() && others.iter().all(|save| save.photo != setup.photo)
}
