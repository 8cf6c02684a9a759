//! An attempt, and how it stands with the record.

use crate::model::attempt::Attempt;
use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::help::HelpGiven;
use crate::model::played::Played;
use crate::model::record::games::Place;
use crate::model::record::{Entry, Record, Save};
use crate::storage::Memory;

#[derive(Clone)]
pub struct KeptAttempt {
    pub attempt: Attempt,
    /// Milliseconds since 1970 at its last change, which is its save's `saved_at`.
    pub played_at: u64,
    /// The same at the first move, and the date then.
    begun_at: Option<u64>,
    begun_on: Option<Day>,
    most_moves: u32,
    /// The id of the save that it was read from or written to.
    save: Option<String>,
    /// Whether this attempt wrote that save, and so may play on in it.
    is_own: bool,
    was_saved_as_won: bool,
    /// Worked out when it is first needed, which on the server is never.
    puzzle_id: std::sync::OnceLock<String>,
}

impl KeptAttempt {
    pub(super) fn new(attempt: Attempt) -> Self {
        Self {
            attempt,
            played_at: 0,
            begun_at: None,
            begun_on: None,
            most_moves: 0,
            save: None,
            is_own: false,
            was_saved_as_won: false,
            puzzle_id: Default::default(),
        }
    }

    pub(super) fn open(save: &Save, page: GamePage) -> Option<Self> {
        Some(Self {
            played_at: save.saved_at,
            begun_at: save.begun_at,
            begun_on: save.begun_on,
            most_moves: save.most_moves,
            save: Some(save.id.clone()),
            was_saved_as_won: save.is_won,
            puzzle_id: save.puzzle.clone().into(),
            ..Self::new(save.open(page)?)
        })
    }

    /// The next attempt at the same puzzle.
    pub(super) fn followed_by(&self, attempt: Attempt) -> Self {
        Self { puzzle_id: self.puzzle_id.clone(), ..Self::new(attempt) }
    }

    pub(super) fn puzzle_id(&self) -> &str {
        self.puzzle_id.get_or_init(|| puzzle_id(self.attempt.play.puzzle()))
    }

    pub(super) fn place(&self) -> Place<'_> {
        Place::new(self.puzzle_id(), &self.attempt.setup)
    }

    fn page(&self) -> GamePage {
        self.attempt.setup.page
    }

    pub fn save_id(&self) -> Option<&str> {
        self.save.as_deref()
    }

    /// Whether `save` is this very game, as far as it has been played.
    pub(super) fn is_saved_as(&self, save: &Save) -> bool {
        self.save_id() == Some(&save.id) && self.played_at == save.saved_at
    }

    /// Whether `save` is this game, be it further on or not.
    pub(super) fn is_the_game_of(&self, save: &Save) -> bool {
        let has_its_identity = self.begun_at.is_some() && self.begun_at == save.begun_at;
        has_its_identity && self.puzzle_id() == save.puzzle
    }

    /// Its line in the log of games. A game of someone else's moves has none.
    pub fn played(&self) -> Option<Played> {
        let begun_at = self.begun_at.filter(|_| !self.attempt.is_borrowed)?;
        Some(Played::of(&self.attempt, begun_at))
    }

    /// Takes the puzzle's help from the record, where other tabs and devices put theirs too.
    pub(super) fn read_help(&mut self, record: &Record, today: Day) {
        let since = self.begun_on.unwrap_or(today).min(today);
        self.attempt.help = record.help_since(self.page().game().kind, self.puzzle_id(), since);
    }

    pub(super) fn write_help(&self, memory: &mut Memory, day: Day) {
        let marks = self.attempt.help_just_given.clone();
        if !marks.is_empty() {
            let (game, puzzle) = (self.page().game().kind, self.puzzle_id().into());
            memory.keep(Entry::Help(HelpGiven { game, puzzle, day, marks }));
        }
    }

    /// Saves the game as changed at `stamp`, with whatever it has earned.
    pub(super) fn write(&mut self, memory: &mut Memory, stamp: u64, today: Day) {
        let (page, game) = (self.page(), self.page().game().kind);
        // A game that has been won elsewhere is over, so playing on from before that is another.
        if !self.was_saved_as_won {
            self.begun_at.take_if(|at| memory.record.is_won(game, *at));
        }
        self.was_saved_as_won |= self.attempt.win.is_some();
        if self.attempt.is_begun() {
            self.begun_at.get_or_insert(stamp);
            self.begun_on.get_or_insert(today);
        }
        if !std::mem::replace(&mut self.is_own, true) {
            let id = Save::new_id(self.puzzle_id(), &format!("{} {stamp}", self.attempt.id));
            if let Some(continued) = self.save.replace(id) {
                memory.keep(Entry::Ended(page, continued, self.played_at));
            }
        }
        self.played_at = stamp;
        self.most_moves = self.most_moves.max(self.attempt.play.count() as u32);
        let save = Save {
            id: self.save.clone().unwrap_or_default(),
            begun_at: self.begun_at,
            begun_on: self.begun_on,
            saved_at: stamp,
            most_moves: self.most_moves,
            ..Save::of(&self.attempt, self.puzzle_id())
        };
        memory.keep(Entry::Game(page, Box::new(save)));
        self.write_results(memory);
    }

    fn write_results(&self, memory: &mut Memory) {
        let attempt = &self.attempt;
        let level = attempt.setup.mode.pack_level().filter(|_| attempt.score().is_some());
        let results = [
            self.played().map(|played| Entry::Played(self.page().game().kind, played)),
            attempt.daily_result().map(Entry::Daily),
            level.map(|level| Entry::pack_level(&level.pack, level.number)),
        ];
        results.into_iter().flatten().for_each(|entry| memory.keep(entry));
    }

    /// Its save, unless that has been played on or ended elsewhere.
    fn stored<'a>(&self, record: &'a Record) -> Option<&'a Save> {
        record.save(self.page(), self.save_id()?).filter(|save| self.is_saved_as(save))
    }

    /// Saves the time that has passed, which does not make the game newer.
    pub(super) fn write_time(&self, memory: &mut Memory) {
        if let Some(save) = self.stored(&memory.record).filter(|it| it.millis < self.attempt.millis)
        {
            let timed = Save { millis: self.attempt.millis, ..save.clone() };
            memory.keep(Entry::Game(self.page(), Box::new(timed)));
        }
    }

    /// Ends its save, unless that has been played on elsewhere. Its puzzle's help stays.
    pub(super) fn discard(self, memory: &mut Memory) {
        if let Some(id) = self.save_id() {
            memory.keep(Entry::Ended(self.page(), id.into(), self.played_at));
        }
    }
}
