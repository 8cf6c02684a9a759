//! The state of a game page.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::{Input, Move, Play, Puzzle, tiles};
use unshuffle_worker::Position;

use super::advice::Plan;
use super::clock::Clock;
use super::jobs::Awaited;
use super::proof::Proof;
use super::rescue::DeadEnd;
use super::saves::{Offer, Save};
use super::settings::Settings;
use crate::boards::{Lens, Sight, keep_focus};
use crate::browser;
use crate::occasion::Occasion;
use crate::replay::Replay;
use crate::room::Room;
use crate::scene::{Action, Dials, Scene};
use crate::status::{Par, Status, Tally};

#[derive(Clone, Copy)]
pub struct Table {
    pub room: Room,
    pub play: RwSignal<Play>,
    pub puzzle: Memo<Arc<Puzzle>>,
    pub(super) is_won: Memo<bool>,
    pub(super) occasion: RwSignal<Option<Occasion>>,
    pub(super) code: Memo<String>,
    pub selection: RwSignal<Option<usize>>,
    pub status: RwSignal<Status>,
    /// Counts what the status line has said, so that a repeat can be told from no change.
    pub messages: RwSignal<usize>,

    /// Set once scripts have taken over.
    pub is_live: RwSignal<bool>,
    pub lens: Lens,

    // What is known of the puzzle.
    pub(super) seed: RwSignal<Option<String>>,
    pub(super) par: RwSignal<Par>,
    pub(super) sought_par: StoredValue<bool>,
    pub(super) plan: StoredValue<Option<Plan>>,
    /// The URL of the player's photo, if this puzzle shows it.
    pub photo: RwSignal<Option<String>>,

    // This attempt at it.
    pub(super) attempt: Trigger,
    pub hinted: RwSignal<Option<Move>>,
    pub(super) dead_end: RwSignal<Option<DeadEnd>>,
    pub(super) tally: RwSignal<Tally>,
    pub(super) clock: Clock,
    pub(super) saved: StoredValue<Option<Save>>,
    pub(super) is_saved: RwSignal<bool>,

    // What is open round the board.
    pub(super) offer: RwSignal<Option<Offer>>,
    pub(super) proof: RwSignal<Option<Proof>>,
    pub(super) replay: RwSignal<Option<Replay>>,
    pub(super) link: RwSignal<Option<String>>,
    pub(super) shows_challenge: RwSignal<bool>,
    pub(super) dials: RwSignal<Dials>,
    pub(super) settings: RwSignal<Settings>,
    pub(super) awaited: RwSignal<Option<Awaited>>,
    pub(super) tickets: StoredValue<u32>,
}

impl Table {
    pub(super) fn new(scene: Scene) -> Self {
        let play = Puzzle::from_code(&scene.code).and_then(|it| Play::restore(it, &scene.steps));
        let play = play.expect("the server opened this game");
        let replay = scene.shows_steps.then(|| Replay::construction(play.puzzle()));
        let par = Par::of(play.puzzle().report());
        let play = RwSignal::new(play);
        let puzzle = Memo::new(move |_| play.with(|play| play.puzzle().clone()));
        Self {
            room: scene.room,
            play,
            puzzle,
            is_won: Memo::new(move |_| play.read().is_won()),
            occasion: RwSignal::new(scene.occasion),
            shows_challenge: RwSignal::new(false),
            code: Memo::new(move |_| puzzle.get().code()),
            selection: RwSignal::new(scene.selection),
            status: RwSignal::new(scene.status),
            messages: RwSignal::new(0),
            is_live: RwSignal::new(false),
            lens: Lens::default(),
            seed: RwSignal::new(scene.seed),
            par: RwSignal::new(par),
            sought_par: StoredValue::new(false),
            plan: StoredValue::new(None),
            photo: RwSignal::new(None),
            attempt: Trigger::new(),
            hinted: RwSignal::new(None),
            dead_end: RwSignal::new(None),
            tally: RwSignal::default(),
            clock: Clock::default(),
            saved: StoredValue::new(None),
            is_saved: RwSignal::new(true),
            offer: RwSignal::new(None),
            proof: RwSignal::new(scene.server_verdict.map(Proof::by_server)),
            replay: RwSignal::new(replay),
            link: RwSignal::new(scene.link),
            dials: RwSignal::new(scene.dials),
            settings: RwSignal::default(),
            awaited: RwSignal::new(None),
            tickets: StoredValue::new(0),
        }
    }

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

    pub(super) fn position(self) -> Position {
        Position {
            code: self.code.get_untracked(),
            steps: self.play.with_untracked(Play::packed_steps),
        }
    }

    pub(super) fn say(self, status: Status) {
        self.status.set(status);
        *self.messages.write() += 1;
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

    /// Whether `code` is still the puzzle on the table, for answers that took a while.
    pub(super) fn holds(self, code: &str) -> bool {
        self.code.get_untracked() == code
    }
}
