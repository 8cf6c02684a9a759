//! An attempt, and how it stands with the storage that all tabs share.

use crate::model::attempt::Attempt;
use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::played::Played;
use crate::storage::saves::{self, Save};
use crate::storage::{NotStored, Storage, help, played, results};

#[derive(Clone)]
pub struct KeptAttempt {
    pub attempt: Attempt,
    /// Milliseconds since 1970 at its last change.
    pub played_at: u64,
    /// The same at the player's first move.
    begun_at: Option<u64>,
    /// What the log of games was last told of it.
    logged: Option<Played>,
    /// The key and the `saved_at` of its save, as this tab last read or wrote it.
    save: Option<(String, u64)>,
    /// Whether the game has changed since.
    has_changed: bool,
    /// What the last try to store it left out.
    pub unsaved: Option<Unsaved>,
    /// Worked out when it is first needed, which on the server is never.
    puzzle_id: std::sync::OnceLock<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unsaved {
    /// What the win of a daily or a level has earned, and the game too.
    Result,
    Game,
}

impl KeptAttempt {
    pub(super) fn new(attempt: Attempt) -> Self {
        let puzzle_id = Default::default();
        Self {
            attempt,
            played_at: 0,
            begun_at: None,
            logged: None,
            save: None,
            has_changed: false,
            unsaved: None,
            puzzle_id,
        }
    }

    pub(super) fn open(save: &Save, page: GamePage) -> Option<Self> {
        Some(Self {
            played_at: save.saved_at,
            begun_at: save.begun_at,
            save: Some((save.key.clone(), save.saved_at)),
            puzzle_id: save.puzzle.clone().into(),
            ..Self::new(save.open(0, page)?)
        })
    }

    pub(super) fn puzzle_id(&self) -> &str {
        self.puzzle_id.get_or_init(|| puzzle_id(self.attempt.play.puzzle()))
    }

    pub(super) fn key(&self) -> Option<&str> {
        self.save.as_ref().map(|(key, _)| key.as_str())
    }

    /// Makes it the newest game of its page, once it is stored.
    pub(super) fn touch(&mut self, stamp: u64) {
        self.played_at = stamp;
        self.has_changed = true;
    }

    /// From now on it counts as a game that was played, if it holds a step.
    pub(super) fn note_begun(&mut self) {
        if self.attempt.is_begun() {
            self.begun_at.get_or_insert(self.played_at);
        }
    }

    pub fn played(&self) -> Option<Played> {
        Some(Played::of(&self.attempt, self.begun_at?))
    }

    /// The next attempt at the same puzzle.
    pub(super) fn followed_by(&self, attempt: Attempt) -> Self {
        Self { puzzle_id: self.puzzle_id.clone(), ..Self::new(attempt) }
    }

    /// Whether storage lacks some of its steps.
    pub(super) fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Takes in the help that other tabs have stored.
    pub(super) fn catch_up_on_help(&mut self, storage: &dyn Storage) {
        let stored = help::read(storage, self.puzzle_id());
        self.attempt.help.merge(&stored);
    }

    /// Its save, unless another tab has played on in it or removed it.
    pub(super) fn own_save(&self, storage: &dyn Storage) -> Option<Save> {
        let (key, saved_at) = self.save.as_ref()?;
        saves::read(storage, self.attempt.setup.page, key).filter(|it| it.saved_at == *saved_at)
    }

    /// Help goes first: no stored result or game may know less of it than its player does.
    pub(super) fn store(&mut self, storage: &dyn Storage) {
        let attempt = &self.attempt;
        // A daily's board may be in play by an address at which it earns nothing.
        let is_daily = attempt.play.puzzle().seed().and_then(Day::of_seed).is_some();
        let earned = help::add(
            storage,
            self.puzzle_id(),
            &attempt.help,
            is_daily || attempt.setup.has_stakes(),
        )
        .and_then(|()| results::keep_win(storage, attempt));
        let is_earned_lost = earned.is_err() && !results::is_win_kept(storage, attempt);
        // A level's stars are in the log alone.
        let has_stars = attempt.win.is_some() && attempt.setup.mode.campaign_level().is_some();
        let logged = earned.and_then(|()| self.log(storage));
        let written = earned.and_then(|()| self.write(storage));
        self.unsaved = if is_earned_lost || has_stars && logged.is_err() {
            Some(Unsaved::Result)
        } else {
            logged.and(written).err().map(|NotStored| Unsaved::Game)
        };
    }

    fn log(&mut self, storage: &dyn Storage) -> Result<(), NotStored> {
        if let Some(played) = self.played().filter(|it| self.logged.as_ref() != Some(it)) {
            played::note(storage, self.attempt.setup.page.game().kind, &played)?;
            self.logged = Some(played);
        }
        Ok(())
    }

    fn write(&mut self, storage: &dyn Storage) -> Result<(), NotStored> {
        let attempt = &self.attempt;
        match self.own_save(storage) {
            own if self.has_changed => self.write_game(storage, own),
            // Time alone makes no game newer, or an idle tab would roll another's back.
            Some(own) if own.is_of_this_format() && own.millis < attempt.millis => {
                let mut timed = own;
                timed.millis = attempt.millis;
                timed.write(storage)
            }
            _ => Ok(()),
        }
    }

    /// Where another tab has played on, this game parts from it under a key of its own.
    fn write_game(&mut self, storage: &dyn Storage, own: Option<Save>) -> Result<(), NotStored> {
        let key = match &own {
            Some(own) if own.is_of_this_format() => own.key.clone(),
            _ => saves::new_key(self.attempt.setup.page, self.played_at, self.attempt.id),
        };
        let save = Save::of(&self.attempt, self.puzzle_id(), key, self.played_at, self.begun_at);
        save.write(storage)?;
        if let Some(older_format) = own.filter(|own| own.key != save.key) {
            storage.remove(&older_format.key);
        }
        self.save = Some((save.key, save.saved_at));
        self.has_changed = false;
        Ok(())
    }

    /// Removes its save, unless another tab has played in it. Its help stays.
    pub(super) fn discard(&mut self, storage: &dyn Storage) {
        if let Some(own) = self.own_save(storage) {
            storage.remove(&own.key);
        }
        self.save = None;
        self.has_changed = false;
    }
}
