//! The state of a game page.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::{Move, Play, Puzzle};
use unshuffle_worker::Position;

use super::advice::Plan;
use super::clock::Clock;
use super::jobs::Awaited;
use super::keeping::Offer;
use super::proof::Proof;
use super::rescue::DeadEnd;
use super::saves::Save;
use super::settings::Settings;
use crate::boards::Lens;
use crate::dials::Dials;
use crate::occasion::Occasion;
use crate::replay::Replay;
use crate::room::Room;
use crate::scene::Scene;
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
        let play = scene.play.unwrap_or_else(|| {
            let play =
                Puzzle::from_code(&scene.code).and_then(|it| Play::restore(it, &scene.steps));
            play.expect("the server opened this game")
        });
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

    /// Whether `code` is still the puzzle on the table, for answers that took a while.
    pub(super) fn holds(self, code: &str) -> bool {
        self.code.get_untracked() == code
    }
}
