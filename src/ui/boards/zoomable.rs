//! A flat board in its tray, which can be pinched and panned, and goes to what is marked on it.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::gesture::piece_under;
use super::{Viewport, decimal, use_board};
use crate::model::games::Controls;
use crate::ui::next_frame;

/// What the view goes to, the most telling first. A snake's head may be far from where it is hit.
const MARKED: [&str; 4] =
    [".impact", ".blocker, .nudged", ".hinted:not(.selected)", ".meant, .crossed"];

/// `class` and `style` are the tray's.
#[component]
pub fn Zoomable(class: String, style: String, children: Children) -> impl IntoView {
    let state = use_board();
    let viewport = state.viewport;
    let lens = NodeRef::<Div>::new();
    let is_zoomed = Memo::new(move |_| viewport.current.get().zoom > 1.0);
    let placement = move || {
        let Viewport { zoom, pan: (x, y), .. } = viewport.current.get();
        if is_zoomed.get() {
            let (x, y) = (decimal(x * 100.0), decimal(y * 100.0));
            format!("transform:translate({x}%,{y}%)scale({})", decimal(zoom))
        } else {
            String::new()
        }
    };
    // The board may be gone by the time of the next frame.
    let show_marks = move || {
        let is_wanted = is_zoomed.try_get() == Some(true) && !viewport.is_dragged.get();
        if is_wanted && let Some(lens) = lens.get() {
            viewport.show_elements(&marked(&lens));
        }
    };
    Effect::watch(
        move || (state.marks.get(), state.pointing.get()),
        move |_, _, _| next_frame(show_marks),
        true,
    );
    let has_lanes = state.interaction.is_some_and(|it| it.controls != Controls::Pairs);
    let on_down = move |event: PointerEvent| {
        viewport.on_down(&event);
        state.taps.on_down(&event, piece_under(&event).filter(|_| has_lanes), viewport);
    };
    let on_click = move |event: MouseEvent| {
        // A key's click has no `detail`, and always counts.
        if event.detail() > 0 && !state.counts_as_a_tap(&event, piece_under(&event), false) {
            event.prevent_default();
        }
    };
    view! {
        <div class=format!("tray {class}") style=style>
            <div
                class="well zoomable"
                class:zoomed=is_zoomed
                class:dragged=viewport.is_dragged
                on:pointerdown=on_down
                on:pointermove=move |event| viewport.on_move(&event, false)
                on:pointerup=move |event| viewport.on_up(&event)
                on:pointercancel=move |event| viewport.on_up(&event)
                on:contextmenu=|event| event.prevent_default()
                on:wheel=move |event| {
                    // A trackpad's pinch comes as a wheel with Ctrl; a plain one scrolls the page.
                    if event.ctrl_key() {
                        viewport.on_wheel(&event);
                    }
                }
                on:click=on_click
                // A table that closes in, or a tile that slides, may take a mark out of view again.
                on:transitionend=move |event| {
                    if event_target::<Element>(&event).matches(".table, .hinted") == Ok(true) {
                        show_marks();
                    }
                }
            >
                <div class="lens" node_ref=lens style=placement>{children()}</div>
            </div>
        </div>
    }
}

fn marked(lens: &Element) -> Vec<Element> {
    let mut parts = Vec::new();
    for found in MARKED.iter().filter_map(|selector| lens.query_selector_all(selector).ok()) {
        parts.extend((0..found.length()).filter_map(|at| Some(found.get(at)?.unchecked_into())));
        if !parts.is_empty() {
            break;
        }
    }
    parts
}
