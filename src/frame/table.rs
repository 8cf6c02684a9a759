//! The state of a game page.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::{Input, Play, Puzzle, tiles};

use super::proof::Proof;
use super::replay::Replay;
use crate::browser;
use crate::room::Room;
use crate::scene::{Action, Scene};
use crate::status::Status;

#[derive(Clone, Copy)]
pub struct Table {
    pub room: Room,
    pub play: RwSignal<Play>,
    pub puzzle: Memo<Arc<Puzzle>>,
    pub selection: RwSignal<Option<usize>>,
    pub status: RwSignal<Status>,
    /// Counts what the status line has said, so that a repeat can be told from no change.
    pub messages: RwSignal<usize>,
    pub(super) seed: RwSignal<Option<String>>,
    pub(super) proof: RwSignal<Option<Proof>>,
    pub(super) replay: RwSignal<Option<Replay>>,
    pub(super) link: RwSignal<Option<String>>,
    /// Names the one new puzzle that is awaited; any other answer is stale.
    pub(super) ticket: StoredValue<u32>,
}

impl Table {
    pub(super) fn new(scene: Scene) -> Self {
        let play = Puzzle::from_code(&scene.code).and_then(|it| Play::restore(it, &scene.steps));
        let play = play.expect("the server opened this game");
        let replay = scene.shows_steps.then(|| Replay::construction(play.puzzle()));
        let play = RwSignal::new(play);
        Self {
            room: scene.room,
            play,
            puzzle: Memo::new(move |_| play.with(|play| play.puzzle().clone())),
            selection: RwSignal::new(scene.selection),
            status: RwSignal::new(scene.status),
            messages: RwSignal::new(0),
            seed: RwSignal::new(scene.seed),
            proof: RwSignal::new(scene.server_verdict.map(Proof::by_server)),
            replay: RwSignal::new(replay),
            link: RwSignal::new(scene.link),
            ticket: StoredValue::new(0),
        }
    }

    pub(super) fn act(self, action: Action) {
        match action {
            Action::Press(input) => self.press(input),
            Action::Reset => self.begin(Play::new(tiles::opening()), Status::reset()),
            Action::Verify => self.verify(),
            Action::Steps => self.watch(Replay::construction(&self.puzzle.get_untracked())),
            Action::Share => self.share(),
        }
    }

    pub fn press(self, input: Input) {
        let before = self.play.get_untracked();
        match before.press(self.selection.get_untracked(), input) {
            Ok(pressed) => {
                self.say(Status::pressed(&before, input, &pressed));
                self.selection.set(pressed.selection);
                self.play.set(pressed.play);
            }
            Err(refusal) => self.say(Status::refused(&refusal)),
        }
    }

    pub(super) fn say(self, status: Status) {
        self.status.set(status);
        *self.messages.write() += 1;
    }

    /// Puts another game on the table, and clears away what belonged to the last.
    pub(super) fn begin(self, play: Play, status: Status) {
        *self.ticket.write_value() += 1;
        browser::show_address(&self.room.address(play.puzzle()));
        self.seed.set(play.puzzle().seed().map(str::to_owned));
        self.play.set(play);
        self.selection.set(None);
        self.proof.set(None);
        self.replay.set(None);
        self.link.set(None);
        self.say(status);
    }

    /// Whether `code` is still the puzzle on the table, for answers that took a while.
    pub(super) fn holds(self, code: &str) -> bool {
        self.puzzle.get_untracked().code() == code
    }
}
