//! Saving the game on the table, and bringing earlier ones back.

use leptos::prelude::*;
use unshuffle_engine::Play;

use super::Table;
use super::saves::{FORMAT, Save, unfinished};
use crate::browser::{self, storage};
use crate::room::Room;
use crate::route::starters::greeting;
use crate::scene::Arrival;
use crate::status::{Status, Tally};
use crate::words::counted;

const KEPT_PER_ROOM: usize = 30;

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
        let fresh = || format!("{now}-{}", browser::random_seed());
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
        self.photo.set(save.own_photo.then(browser::photo::kept).flatten());
        self.lay_out(play, status);
        self.occasion.set(save.occasion.clone());
        browser::history::replace(&self.address());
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
                browser::history::replace(&self.address());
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
            browser::focus("board");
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
