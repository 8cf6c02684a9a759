//! The boards of one sprint, which the worker makes before they are needed.

use leptos::prelude::*;
use unshuffle_engine::{GameKind, Puzzle};
use unshuffle_protocol::request::Deal;

use crate::browser::worker;
use crate::model::messages::SiteMessage;
use crate::model::sprint;
use crate::ui::spawn;
use crate::ui::status_line::Announcer;

/// How many boards are kept ready beyond the one that is played.
const AHEAD: usize = 3;

#[derive(Clone, Copy)]
pub struct Supply {
    game: GameKind,
    seed: StoredValue<String>,
    boards: RwSignal<Vec<Puzzle>>,
    wanted: StoredValue<usize>,
    is_busy: StoredValue<bool>,
    status: Announcer,
}

impl Supply {
    pub fn new(game: GameKind, status: Announcer) -> Self {
        let (seed, boards, wanted, is_busy) = Default::default();
        Self { game, seed, boards, wanted, is_busy, status }
    }

    pub fn begin(self, seed: String) {
        if seed != self.seed.get_value() {
            self.seed.set_value(seed);
            self.boards.set(Vec::new());
        }
        self.stock_for(0);
    }

    pub fn board(self, nth: usize) -> Option<Puzzle> {
        self.boards.read().get(nth).cloned()
    }

    /// After a failure, this tries again.
    pub fn stock_for(self, nth: usize) {
        self.wanted.set_value(nth + AHEAD);
        if !std::mem::replace(&mut *self.is_busy.write_value(), true) {
            spawn(async move {
                if let Err(reason) = self.make_boards().await {
                    self.status.say(SiteMessage::Failed(&reason));
                }
                self.is_busy.set_value(false);
            });
        }
    }

    async fn make_boards(self) -> Result<(), String> {
        loop {
            let (seed, nth) = (self.seed.get_value(), self.boards.read().len());
            if nth > self.wanted.get_value() {
                return Ok(());
            }
            let request = Deal(sprint::form(self.game, &seed, nth));
            let (dealt, _) = worker::ask(request).await.map_err(|error| error.to_string())?;
            let puzzle = Puzzle::from_code(&dealt.code).map_err(|error| error.to_string())?;
            if seed == self.seed.get_value() {
                self.boards.write().push(puzzle);
            }
        }
    }
}
