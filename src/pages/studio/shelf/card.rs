//! One board on the shelf.

use std::time::Duration;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;
use unshuffle_words::t;
use web_sys::Url;

use super::{Shelf, Slot, use_shelf};
use crate::browser::{self, files, timers};
use crate::model::games::Game;
use crate::model::messages::boards;
use crate::ui::icons::{CLOSE, GRIP, Icon};
use crate::ui::next_frame;

/// The browser paints all pictures that have loaded in one task, which this keeps short.
const MOST_UNPAINTED_BYTES: usize = 60_000;

/// What takes a replay of the board's code to know.
#[derive(Clone, Default)]
struct Face {
    title: &'static str,
    traits: String,
    /// The address of its picture. As an image, it costs the page no layout.
    picture: Option<String>,
}

#[component]
pub fn Card(first: Slot, slots: Memo<Vec<Slot>>) -> impl IntoView {
    let shelf = use_shelf();
    let selection = shelf.selection;
    let id = StoredValue::new(first.id.clone());
    let slot = Memo::new(move |last: Option<&Slot>| {
        let now = slots.read().iter().find(|slot| slot.id == first.id).cloned();
        now.unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let report = Memo::new(move |_| {
        selection
            .set
            .with(|set| set.board(&id.read_value()))
            .map(|it| it.dealt.report.clone())
            .unwrap_or_default()
    });
    let drawing = Drawing::begin(shelf, id);
    let face = drawing.face;
    let held_at = Memo::new(move |_| shelf.drag.read().as_ref()?.corner_of(&id.read_value()));
    let corner = Memo::new(move |_| {
        held_at.get().unwrap_or_else(|| shelf.frame.get().corner(slot.read().index))
    });
    let number = move || slot.read().number;
    let badge = move || match (report.read().fallback, report.read().unique) {
        (true, _) => t!("Fallback"),
        (false, Some(true)) => t!("Unique"),
        (false, _) => "",
    };
    let on_key = move |event: KeyboardEvent| {
        let columns = shelf.frame.get().columns() as isize;
        let by = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -columns,
            "ArrowDown" => columns,
            _ => return,
        };
        event.prevent_default();
        let (id, index) = (id.get_value(), slot.read().index);
        selection.shift(&id, by);
        shelf.reveal(index.saturating_add_signed(by));
        // An element loses the focus when it moves in the page.
        next_frame(move || browser::focus(&grip_id(&id)));
    };
    let is_chosen = move || selection.chosen.get() == Some(id.get_value());
    view! {
        <li
            data-id=id.get_value()
            class:held=move || held_at.get().is_some()
            style:translate=move || format!("{}px {}px", corner.get().0 as i32, corner.get().1 as i32)
            style:--grade=move || report.read().grade.map(|grade| grade.to_string())
            aria-posinset=move || slot.read().index + 1
            aria-setsize=shelf.count
        >
            <button
                type="button"
                class="thumbnail"
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| selection.choose(&id.get_value())
            >
                <span class="picture">
                    <ShowLet some=move || face.get().picture let:src>
                        <img
                            src=src
                            alt=""
                            draggable="false"
                            on:load=move |_| drawing.give_way()
                            on:error=move |_| drawing.give_way()
                        />
                    </ShowLet>
                </span>
                <span class="title">{move || format!("{}. {} ", number(), face.read().title)}</span>
                <span class="grade">{move || boards::grade(&report.read())} " "</span>
                <span class="aside">{move || face.get().traits} " "</span>
                <span class="badge" class:problem=move || report.read().fallback>{badge}</span>
            </button>
            <button
                type="button"
                class="grip"
                id=grip_id(&id.read_value())
                title=t!("Drag, or use the arrow keys")
                aria-label=move || t!("Move board {number}", number = number())
                on:keydown=on_key
            >
                <Icon path=GRIP />
            </button>
            <button
                type="button"
                class="cross"
                aria-label=move || t!("Drop board {number}", number = number())
                on:click=move |_| selection.drop(Some(&id.get_value()))
            >
                <Icon path=CLOSE />
            </button>
        </li>
    }
}

fn grip_id(board: &str) -> String {
    format!("grip-{board}")
}

/// A card's picture, from the wait for its turn until it is painted.
#[derive(Clone, Copy)]
struct Drawing {
    shelf: Shelf,
    id: StoredValue<String>,
    face: RwSignal<Face>,
    /// This card's part of the shelf's unpainted bytes.
    unpainted: StoredValue<usize>,
}

impl Drawing {
    /// Drawn in a task of its own, so that scrolling never waits for a whole row.
    fn begin(shelf: Shelf, id: StoredValue<String>) -> Self {
        let drawing = Self { shelf, id, face: RwSignal::default(), unpainted: StoredValue::new(0) };
        timers::after(Duration::ZERO, move || drawing.draw());
        on_cleanup(move || {
            drawing.give_way();
            if let Some(address) = drawing.face.try_get_untracked().and_then(|face| face.picture) {
                Url::revoke_object_url(&address).ok();
            }
        });
        drawing
    }

    /// A card waits until there is room for it, and is not drawn if it has been scrolled past by then.
    fn draw(self) {
        let Self { shelf, id, face, unpainted } = self;
        let Some(board) =
            id.try_get_value().and_then(|id| shelf.selection.set.with(|set| set.board(&id)))
        else {
            return;
        };
        if shelf.unpainted_bytes.get_value() >= MOST_UNPAINTED_BYTES {
            return next_frame(move || self.draw());
        }
        let Ok(puzzle) = Puzzle::from_code(&board.dealt.code) else { return };
        let svg = Picture::new(puzzle.board(), Ground::Tray).to_string();
        let picture = files::address_of("image/svg+xml", svg.as_bytes());
        if picture.is_some() {
            unpainted.set_value(svg.len());
            *shelf.unpainted_bytes.write_value() += svg.len();
        }
        let traits = boards::traits(&puzzle, &board.dealt);
        face.set(Face { title: Game::of(puzzle.game()).title.text(), traits, picture });
    }

    /// Makes room for other cards, from the frame that paints this one.
    fn give_way(self) {
        let bytes = self.unpainted.try_update_value(std::mem::take).unwrap_or(0);
        let of_shelf = self.shelf.unpainted_bytes;
        next_frame(move || _ = of_shelf.try_update_value(|all| *all -= bytes));
    }
}
