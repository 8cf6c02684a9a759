//! The player's own part in a race. It outlasts the race's screen, since a win may still have to be sent.

use leptos::prelude::*;
use unshuffle_engine::{Play, Puzzle};

use super::connection::{Access, CurrentRoom, RETRY, TIMEOUT, use_room};
use crate::api;
use crate::browser::{history, slices};
use crate::model::messages::SiteMessage;
use crate::model::room::{Progress, QUARTERS};
use crate::storage::LOCAL;
use crate::storage::race::OwnRace;
use crate::ui::{on_mount, spawn};

const PROJECTED: &str = "projected";

#[derive(Clone, Copy)]
pub struct Racing {
    room: CurrentRoom,
    own: RwSignal<OwnRace>,
    /// The board to play, from 0; none if the player is not racing.
    pub board: Memo<Option<usize>>,
    /// A page that a class watches takes no part.
    pub is_projected: RwSignal<bool>,
    /// The start of the race that the player has given up.
    given_up: RwSignal<u64>,
    /// The last that the server was told.
    told: StoredValue<Option<Progress>>,
    is_sending: StoredValue<bool>,
}

pub fn provide_racing() -> Racing {
    let room = use_room();
    let (own, is_projected, given_up) =
        (RwSignal::<OwnRace>::default(), RwSignal::new(false), RwSignal::new(0));
    let board = Memo::new(move |_| {
        let (race, own) = (room.race.read(), own.read());
        let race = race
            .as_ref()
            .filter(|it| it.starts_at == own.starts_at && room.now.get() < it.ends_at)?;
        let racer = race.racer(room.you.get());
        let is_out = is_projected.get()
            || given_up.get() == race.starts_at
            || racer.is_some_and(|it| it.has_given_up);
        let is_won = |board: &usize| {
            own.won.contains(board) || racer.is_some_and(|it| it.won.contains(board))
        };
        (0..race.boards).find(|board| !is_won(board)).filter(|_| !is_out)
    });
    let (told, is_sending) = Default::default();
    let racing = Racing { room, own, board, is_projected, given_up, told, is_sending };
    let starts_at = room.follow(|room| room.race.as_ref().map(|race| race.starts_at));
    Effect::new(move || {
        if let Some(starts_at) = starts_at.get() {
            own.set(OwnRace::open(LOCAL, &room.id(), starts_at));
            untrack(|| racing.send_wins());
        }
    });
    // A projector stays one through a reload.
    on_mount(move || is_projected.set(history::note().as_deref() == Some(PROJECTED)));
    Effect::watch(
        move || is_projected.get(),
        |is_on, _, _| history::set_note(is_on.then_some(PROJECTED)),
        false,
    );
    provide_context(racing);
    racing
}

pub fn use_racing() -> Racing {
    expect_context()
}

impl Racing {
    /// As far as it has been played. None until the boards have come.
    pub fn open(self, board: usize) -> Option<Play> {
        let puzzle = Puzzle::from_code(self.room.race.read().as_ref()?.codes.get(board)?).ok()?;
        let steps = self.own.read().steps.get(board).cloned().unwrap_or_default();
        Some(Play::restore(puzzle.clone(), &steps).unwrap_or_else(|_| Play::new(puzzle)))
    }

    pub fn keep(self, board: usize, play: &Play) {
        self.own.update(|own| {
            own.steps.resize(own.steps.len().max(board + 1), String::new());
            own.steps[board] = play.packed_steps();
            own.won.extend(play.is_won().then_some(board));
            own.keep(LOCAL);
        });
        let left = play.board().moves_left().zip(play.puzzle().board().moves_left());
        match left {
            _ if play.is_won() => self.send_wins(),
            Some((left, all)) => self.tell(board, QUARTERS * (all - left) / all, false),
            None => {}
        }
    }

    /// A lost word costs a step of a bar, but the others would wait for a racer whose giving up is lost.
    pub fn tell(self, boards: usize, quarters: usize, gives_up: bool) {
        let progress =
            Progress { starts_at: self.own.read().starts_at, boards, quarters, gives_up };
        if self.told.write_value().replace(progress) != Some(progress) {
            let id = self.room.id();
            spawn(async move {
                let send = || api::within(TIMEOUT, api::room::progress(id.clone(), progress));
                while send().await.is_err_and(|error| gives_up && error.status >= 500) {
                    slices::sleep(RETRY).await;
                }
            });
        }
    }

    pub fn give_up(self) {
        self.tell(0, 0, true);
        self.given_up.set(self.own.read().starts_at);
    }

    /// The code and the steps of a win that the server does not have.
    fn unsent(self) -> Option<(String, String)> {
        let (race, own) = (self.room.race.read(), self.own.read());
        let race = race
            .as_ref()
            .filter(|it| it.starts_at == own.starts_at && self.room.now.get() < it.ends_at)?;
        let racer = race.racer(self.room.you.get());
        let &board = own.won.iter().find(|board| racer.is_none_or(|it| !it.won.contains(board)))?;
        Some((race.codes.get(board)?.clone(), own.steps.get(board)?.clone()))
    }

    fn send_wins(self) {
        if std::mem::replace(&mut *self.is_sending.write_value(), true) {
            return;
        }
        spawn(async move {
            while let Some((code, steps)) =
                self.unsent().filter(|_| self.room.access.get() == Access::Member)
            {
                match api::within(
                    TIMEOUT,
                    api::room::finish(self.room.id(), code, None, Some(steps)),
                )
                .await
                {
                    Ok(room) => self.room.take(room),
                    Err(error) if error.retry_after.is_some() || error.status >= 500 => {
                        slices::sleep(RETRY).await
                    }
                    Err(error) => {
                        self.room.status.say(SiteMessage::Failed(&error.reason));
                        break;
                    }
                }
            }
            self.is_sending.set_value(false);
        });
    }
}
