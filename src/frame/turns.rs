//! The course of a game: the player's actions, and the start and the end of an attempt.

use leptos::prelude::*;
use unshuffle_engine::{Input, Play, tiles};

use super::Table;
use crate::action::Action;
use crate::boards::{Sight, keep_focus};
use crate::browser;
use crate::replay::Replay;
use crate::room::Room;
use crate::status::{Par, Status, Tally};

impl Table {
    pub fn act(self, action: Action) {
        match action {
            Action::Press(input) => self.press(input),
            Action::Reset => self.begin(Play::new(tiles::opening()), Status::reset()),
            Action::Hint => self.hint(),
            Action::Shuffle => self.shuffle(),
            Action::Rewind => self.rewind(),
            Action::Solution => self.show_solution(),
            Action::Verify => self.verify(),
            Action::Steps => self.watch(Replay::construction(&self.puzzle.get_untracked())),
            Action::Share => self.share(),
            Action::Challenge => self.send_challenge(),
        }
    }

    pub fn press(self, input: Input) {
        let before = self.play.get_untracked();
        let pressed = match before.press(self.selection.get_untracked(), input) {
            Ok(pressed) => pressed,
            Err(refusal) => {
                if refusal.piece().is_some() && before.board().moves_left().is_some() {
                    self.tally.write().bumps += 1;
                    self.save();
                }
                return self.say(Status::refused(&refusal));
            }
        };
        let status = Status::pressed(&before, input, &pressed);
        if input == Input::Restart {
            // What a hint showed of a daily or a challenge is not forgotten by starting again.
            let counts = self.occasion.read_untracked().is_some() && !before.is_won();
            let hints = if counts { self.tally.get_untracked().hints } else { 0 };
            self.begin(pressed.play, status);
            self.tally.write().hints = hints;
            return self.save();
        }
        self.say(status);
        self.selection.set(pressed.selection);
        if pressed.play != before {
            self.advance(pressed.play);
        }
    }

    /// Goes on to another position of the same attempt.
    pub(super) fn advance(self, play: Play) {
        // A bare address would not bring a won game back.
        if self.room != Room::Classic && browser::history::address() == self.room.path() {
            browser::history::replace(&self.address());
        }
        keep_focus();
        self.play.set(play);
        self.hinted.set(None);
        self.dead_end.set(None);
        self.offer.set(None);
        self.drop_stale_search();
        self.settle();
        self.save();
    }

    /// Begins a new attempt, and keeps the last within reach.
    pub(super) fn begin(self, play: Play, status: Status) {
        self.shelve();
        self.lay_out(play, status);
        self.save();
        self.settle();
    }

    /// Puts a game on the table, and clears away what belonged to the last.
    pub(super) fn lay_out(self, play: Play, status: Status) {
        let puzzle = play.puzzle();
        if !self.holds(&puzzle.code()) {
            // A bare address would open the newest game, so the entry that is left names its puzzle.
            if self.is_live.get_untracked() {
                browser::history::replace(&self.address());
                browser::history::push(&self.room.address(puzzle));
            }
            self.occasion.set(None);
            document().set_title(&format!("{} · Unshuffle", self.room.title()));
            self.seed.set(puzzle.seed().map(str::to_owned));
            self.par.set(Par::of(puzzle.report()));
            self.sought_par.set_value(false);
            self.plan.set_value(None);
            self.proof.set(None);
            self.link.set(None);
            self.lens.sight.set(Sight::default());
        }
        self.play.set(play);
        self.selection.set(None);
        self.hinted.set(None);
        self.dead_end.set(None);
        self.tally.set(Tally::default());
        self.clock.set(0);
        self.replay.set(None);
        self.shows_challenge.set(false);
        self.awaited.set(None);
        self.attempt.notify();
        self.say(status);
    }

    /// Brings the clock, the par and a win's message in line with the position.
    pub(super) fn settle(self) {
        self.wind_clock();
        self.prove_par();
        if self.play.with_untracked(Play::is_won) {
            self.record_win();
            self.say(self.win_status());
        }
    }

    pub(super) fn win_status(self) -> Status {
        untrack(|| {
            let won = Status::won(&self.play.read(), self.par.get(), Some(self.tally.get()));
            Status::plain(won.text + &self.occasion_at_win().unwrap_or_default())
        })
    }
}
