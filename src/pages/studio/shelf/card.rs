//! One board on the shelf.

use std::time::Duration;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;
use web_sys::Url;

use super::{Shelf, Slot};
use crate::browser::{self, files};
use crate::model::games::Game;
use crate::model::messages::boards;
use crate::ui::icons::{CLOSE, GRIP, icon};

/// The browser lays out all of a frame's new pictures in one task, which this keeps short.
const SVG_BYTES_A_FRAME: usize = 100_000;

/// What takes a replay of the board's code to know.
#[derive(Clone, Default)]
struct Face {
    title: &'static str,
    traits: String,
    /// The address of its picture. As an image, it costs the page no layout.
    picture: Option<String>,
}

pub fn view(shelf: Shelf, first: Slot, slots: Memo<Vec<Slot>>) -> AnyView {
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
    let face = draw_soon(shelf, id);
    let held_at = Memo::new(move |_| shelf.drag.read().as_ref()?.corner_of(&id.read_value()));
    let corner = Memo::new(move |_| {
        held_at.get().unwrap_or_else(|| shelf.frame.get().corner(slot.read().index))
    });
    let number = move || slot.read().number;
    let badge = move || match (report.read().fallback, report.read().unique) {
        (true, _) => "Fallback",
        (false, Some(true)) => "Unique",
        (false, _) => "",
    };
    let on_key = move |event: KeyboardEvent| {
        let columns = shelf.frame.get_untracked().columns() as isize;
        let by = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -columns,
            "ArrowDown" => columns,
            _ => return,
        };
        event.prevent_default();
        let (id, index) = (id.get_value(), slot.read_untracked().index);
        selection.shift(&id, by);
        shelf.reveal(index.saturating_add_signed(by));
        // An element loses the focus when it moves in the page.
        request_animation_frame(move || browser::focus(&grip_id(&id)));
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
            <button type="button" class="thumbnail" aria-pressed=move || is_chosen().to_string() on:click=move |_| selection.choose(&id.get_value())>
                <span class="picture">{move || face.get().picture.map(|src| view! { <img src=src alt="" draggable="false" /> })}</span>
                <span class="title">{move || format!("{}. {} ", number(), face.read().title)}</span>
                <span class="grade">{move || boards::grade(&report.read())} " "</span>
                <span class="aside">{move || face.get().traits} " "</span>
                <span class="badge" class:problem=move || report.read().fallback>{badge}</span>
            </button>
            <button type="button" class="grip" id=grip_id(&id.read_value()) title="Drag, or use the arrow keys" aria-label=move || format!("Move board {}", number()) on:keydown=on_key>
                {icon(GRIP)}
            </button>
            <button type="button" class="cross" aria-label=move || format!("Drop board {}", number()) on:click=move |_| selection.drop(Some(&id.get_value()))>
                {icon(CLOSE)}
            </button>
        </li>
    }
    .into_any()
}

fn grip_id(board: &str) -> String {
    format!("grip-{board}")
}

fn draw_soon(shelf: Shelf, id: StoredValue<String>) -> RwSignal<Face> {
    let face = RwSignal::new(Face::default());
    set_timeout(move || draw(shelf, id, face), Duration::ZERO);
    on_cleanup(move || {
        if let Some(address) = face.try_get_untracked().and_then(|face| face.picture) {
            Url::revoke_object_url(&address).ok();
        }
    });
    face
}

/// A card waits for a frame that has room for it, and is not drawn if it has been scrolled past by then.
fn draw(shelf: Shelf, id: StoredValue<String>, face: RwSignal<Face>) {
    let Some(board) =
        id.try_get_value().and_then(|id| shelf.selection.set.peek(|set| set.board(&id)))
    else {
        return;
    };
    let drawn = shelf.drawn_this_frame;
    match drawn.get_value() {
        0 => request_animation_frame(move || drawn.set_value(0)),
        SVG_BYTES_A_FRAME.. => return request_animation_frame(move || draw(shelf, id, face)),
        _ => {}
    }
    let Ok(puzzle) = Puzzle::from_code(&board.dealt.code) else { return };
    let svg = Picture::new(puzzle.board(), Ground::Tray).to_string();
    *drawn.write_value() += svg.len();
    face.set(Face {
        title: Game::of(puzzle.game()).title,
        traits: boards::traits(&puzzle, &board.dealt),
        picture: files::address_of("image/svg+xml", svg.as_bytes()),
    });
}
