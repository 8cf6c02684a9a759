//! Saved games. Each attempt at a puzzle has a key of its own, so New and Restart lose nothing.
//!
//! Stability: a save of format 1 must open in every later release.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Play, Puzzle};

use super::Table;
use crate::browser::storage;
use crate::occasion::Occasion;
use crate::room::Room;
use crate::route::starters::greeting;
use crate::scene::{Arrival, Dials};
use crate::status::{Status, Tally, counted};

const PREFIX: &str = "unshuffle.game.";
const FORMAT: u32 = 1;
const KEPT_PER_ROOM: usize = 30;

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    id: String,
    room: Room,
    code: String,
    steps: String,
    /// Milliseconds since 1970.
    saved_at: u64,
    millis: u32,
    hints: u32,
    #[serde(default)]
    bumps: u32,
    dials: Dials,
    own_photo: bool,
    #[serde(default)]
    occasion: Option<Occasion>,
}

impl Save {
    fn key(&self) -> String {
        format!("{PREFIX}{}", self.id)
    }

    /// The game, replayed by the rules; none if the save is damaged.
    fn play(&self) -> Option<Play> {
        let puzzle =
            Puzzle::from_code(&self.code).ok().filter(|it| it.game() == self.room.game())?;
        Play::restore(puzzle, &self.steps).ok()
    }

    /// A room's saves, newest first. Those of another format are left alone.
    fn all(room: Room) -> Vec<Self> {
        let mut saves: Vec<Self> = Vec::new();
        for save in storage::keys(PREFIX).iter().filter_map(|key| storage::read::<Self>(key)) {
            if (save.format, save.room) == (FORMAT, room) {
                saves.insert(saves.partition_point(|newer| newer.saved_at > save.saved_at), save);
            }
        }
        saves
    }
}

/// The game that a room's bare address brings back: the newest, unless it is won. Dailies, packs and
/// challenges have addresses of their own.
fn unfinished(room: Room) -> Option<Save> {
    let mut saves = Save::all(room).into_iter().filter(|save| save.occasion.is_none());
    let (play, save) = saves.find_map(|save| Some((save.play()?, save)))?;
    (!play.is_won()).then_some(save)
}

pub fn is_under_way(room: Room) -> bool {
    unfinished(room).is_some_and(|save| !save.steps.is_empty())
}

/// A game that one press brings back.
#[derive(Clone)]
pub struct Offer {
    pub label: &'static str,
    pub save: Save,
}

impl Table {
    /// If another tab has played on under this game's key, that game is left to it.
    pub(super) fn holds_its_save(self) -> bool {
        let Some(last) = self.saved.get_value() else { return true };
        storage::read::<Save>(&last.key()).is_none_or(|stored| stored.saved_at == last.saved_at)
    }

    /// Saves the game on the table, under a new key if it has none yet.
    pub(super) fn save(self) {
        let now = js_sys::Date::now() as u64;
        let last = self.saved.get_value();
        let fresh = || format!("{now}-{}", crate::browser::random_seed());
        let save = Save {
            format: FORMAT,
            id: last
                .as_ref()
                .filter(|_| self.holds_its_save())
                .map_or_else(fresh, |last| last.id.clone()),
            room: self.room,
            code: self.code.get_untracked(),
            steps: self.play.with_untracked(Play::packed_steps),
            saved_at: now.max(last.map_or(0, |last| last.saved_at + 1)),
            millis: self.clock.millis(),
            hints: self.tally.get_untracked().hints,
            bumps: self.tally.get_untracked().bumps,
            dials: self.dials.get_untracked(),
            occasion: self.occasion.get_untracked(),
            own_photo: self.photo.with_untracked(Option::is_some),
        };
        self.is_saved.set(storage::write(&save.key(), &save));
        self.saved.set_value(Some(save));
    }

    /// Lets go of the current attempt, and offers it back if it is worth having.
    pub(super) fn shelve(self) {
        let last = self.saved.write_value().take();
        let unfinished = self.play.with_untracked(|play| !play.is_won());
        match last {
            Some(untouched) if untouched.steps.is_empty() && self.is_seeded() => {
                storage::remove(&untouched.key());
            }
            Some(save) if unfinished => self.offer.set(Some(Offer { label: "Last game", save })),
            _ => {}
        }
        let old = Save::all(self.room).into_iter().skip(KEPT_PER_ROOM);
        old.for_each(|save| storage::remove(&save.key()));
    }

    /// Whether another press of New gives as good a board. A typed one is worth keeping unplayed.
    fn is_seeded(self) -> bool {
        self.seed.with_untracked(Option::is_some)
            || self.room.address(&self.puzzle.get_untracked()) == self.room.path()
    }

    pub(super) fn resume(self, save: Save) {
        let Some(play) = save.play() else { return };
        let status = match save.steps.is_empty() {
            true => greeting(&play),
            false => {
                Status::plain(format!("Your game is back, {} in.", counted(play.count(), "move")))
            }
        };
        self.offer.set(None);
        self.shelve();
        self.photo.set(save.own_photo.then(crate::browser::photo::kept).flatten());
        self.lay_out(play, status);
        self.occasion.set(save.occasion.clone());
        crate::browser::history::replace(&self.address());
        self.clock.set(save.millis);
        self.tally.set(Tally { hints: save.hints, bumps: save.bumps });
        self.dials.set(save.dials.clone());
        self.saved.set_value(Some(save));
        self.save();
        self.settle();
    }

    /// After hydration: takes up the saved game that belongs to this address, if one does.
    pub(super) fn arrive(self, arrival: Arrival) {
        let (code, occasion) = (self.code.get_untracked(), self.occasion.get_untracked());
        let saves = || Save::all(self.room).into_iter();
        let resumed = match (arrival, self.room) {
            (Arrival::Played, _) => {
                crate::browser::history::replace(&self.address());
                self.save();
                None
            }
            (Arrival::Bare, Room::Classic) => {
                let begun = saves().find(|save| save.code != code || !save.steps.is_empty());
                let save = begun.filter(|save| save.play().is_some_and(|play| !play.is_won()));
                self.offer.set(save.map(|save| Offer { label: "Continue", save }));
                None
            }
            (Arrival::Bare, _) => unfinished(self.room),
            _ => saves().find(|save| {
                (&save.code, &save.occasion) == (&code, &occasion) && save.play().is_some()
            }),
        };
        if let Some(save) = resumed {
            return self.resume(save);
        }
        self.settle();
    }
}

#[component]
pub fn EarlierGames(table: Table) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let entry = move |save: Save| {
        let play = save.play()?;
        let date = js_sys::Date::new(&(save.saved_at as f64).into());
        let when =
            String::from(date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED));
        let state = if play.is_won() { "Solved in" } else { "After" };
        let name = format!("{state} {}", counted(play.count(), "move"));
        let resume = move |_| {
            table.resume(save.clone());
            crate::browser::focus("board");
        };
        Some(view! {
            <button type="button" class="earlier" on:click=resume>
                {name}
                <span class="aside">{when}</span>
            </button>
        })
    };
    let list = move || {
        table.attempt.track();
        let current = table.saved.get_value().map(|save| save.id);
        let saves = if is_open.get() { Save::all(table.room) } else { Vec::new() };
        let others = saves.into_iter().filter(|save| Some(&save.id) != current.as_ref());
        others.filter_map(entry).collect_view()
    };
    let note = move || match table.is_saved.get() {
        true => format!("Your last {KEPT_PER_ROOM} games here are kept in this browser."),
        false => "This browser’s storage is full or turned off, so this game is not saved.".into(),
    };
    view! {
        <details class="card scripted" on:toggle=move |_| is_open.set(true)>
            <summary>"Earlier games"</summary>
            <div class="stack">{list} <p class="aside">{note}</p></div>
        </details>
    }
}
