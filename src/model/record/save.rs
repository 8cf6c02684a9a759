//! A saved game. Only the tab that made a save plays on in it. Another tab or device makes a new
//! one, and ends the old one as far as it knew it. So a save that continues another replaces it, and
//! where two have played on from one position, both stay.
//!
//! Stability: a save of format 2 lacks the fields that have a default, and has no `id`.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Dial, Play, Puzzle};

use super::entry::DIGITS_OF_THE_PUZZLE;
use crate::model::attempt::{Attempt, DeadEnd, Setup, Win};
use crate::model::day::Day;
use crate::model::dials::Dials;
use crate::model::games::GamePage;
use crate::model::hash::hash;
use crate::model::help::HelpCount;
use crate::model::mode::Mode;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    #[serde(default)]
    pub id: String,
    /// As `puzzle_id` gives it.
    pub puzzle: String,
    pub code: String,
    pub steps: String,
    pub mode: Mode,
    pub daily: Option<Day>,
    pub dials: Dials,
    pub seed: Option<String>,
    pub photo: Option<String>,
    pub grade: Option<u32>,
    pub name: Option<String>,
    /// Milliseconds since 1970 at the first move. This is the game's identity, in the log too.
    pub begun_at: Option<u64>,
    /// The player's date then.
    pub begun_on: Option<Day>,
    /// Milliseconds since 1970. It rises with each change of the game.
    pub saved_at: u64,
    pub millis: u32,
    /// The most that it has had, which Undo does not lower.
    #[serde(default)]
    pub most_moves: u32,
    #[serde(default)]
    pub lives_lost: u32,
    /// Of a won game, as it stood at the win.
    pub help: HelpCount,
    pub is_won: bool,
    /// Whether its win counts toward a streak.
    pub on_the_day: bool,
    #[serde(default)]
    pub was_played_on_its_day: bool,
    #[serde(default)]
    pub is_borrowed: bool,
    /// The player has chosen another game on its puzzle, by Restart for one.
    #[serde(default)]
    pub is_set_aside: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<DeadEnd>,
}

impl Save {
    /// Without its id and its times.
    pub fn of(attempt: &Attempt, puzzle_id: &str) -> Self {
        let Setup { mode, daily, dials, seed, photo, grade, name, .. } = attempt.setup.clone();
        Self {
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
            millis: attempt.millis,
            lives_lost: attempt.lives_lost,
            help: attempt.win.map_or_else(|| attempt.help_count(), |win| win.help),
            is_won: attempt.win.is_some(),
            on_the_day: attempt.win.is_some_and(|win| win.on_the_day),
            was_played_on_its_day: attempt.was_played_on_its_day,
            is_borrowed: attempt.is_borrowed,
            dead_end: attempt.dead_end,
            ..Self::default()
        }
    }

    /// An id for a save of this puzzle, made from a text that no other save has.
    pub fn new_id(puzzle_id: &str, distinction: &str) -> String {
        let puzzle = puzzle_id.get(..DIGITS_OF_THE_PUZZLE).unwrap_or_default();
        format!("{puzzle}{:012x}", hash(distinction) >> 16)
    }

    /// The attempt, replayed by the rules and still without its puzzle's help; none if the save is
    /// damaged.
    pub fn open(&self, page: GamePage) -> Option<Attempt> {
        let puzzle =
            Puzzle::from_code(&self.code).ok().filter(|it| it.game() == page.game().kind)?;
        let play = Play::restore(puzzle, &self.steps).ok()?;
        let Self { mode, daily, dials, seed, photo, grade, name, help, on_the_day, .. } =
            self.clone();
        let win = play.is_won().then_some(Win { help, on_the_day });
        let setup = Setup { page, mode, daily, dials, seed, photo, grade, name };
        Some(Attempt {
            millis: self.millis,
            lives_lost: self.lives_lost,
            bumps: help.bumps,
            is_borrowed: self.is_borrowed,
            was_played_on_its_day: self.was_played_on_its_day,
            dead_end: self.dead_end,
            win,
            ..Attempt::new(0, setup, play)
        })
    }

    pub fn opens(&self, page: GamePage) -> bool {
        self.open(page).is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.steps.is_empty() && !self.is_won
    }

    /// The dials that deal another board like it.
    pub fn dials_for_another(&self) -> Dials {
        // A player's own layout would come without its name.
        let is_own = self.dials.get(Dial::Layout).contains('.');
        match self.grade.filter(|_| is_own) {
            Some(grade) => self.dials.with_grade(grade),
            None => self.dials.clone(),
        }
    }
}
