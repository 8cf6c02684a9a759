//! The set as cards in a box that scrolls. Only the rows in view are in the page, so its size does
//! not matter.

mod card;
mod drag;

use std::ops::Range;

use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_words::t;

use super::selection::{Selection, use_selection};
use crate::ui::{next_frame, on_mount};
use card::Card;
use drag::Drag;

/// In pixels, with the gap between cards.
const ROW_HEIGHT: f64 = 228.0;
const LEAST_CARD_WIDTH: f64 = 142.0;
/// Beyond those in view, so that Tab and a quick scroll find cards there.
const SPARE_ROWS: usize = 1;

#[derive(Clone, Copy)]
pub struct Shelf {
    selection: Selection,
    element: NodeRef<Div>,
    /// Of the boards that pass the filter.
    pub count: Memo<usize>,
    frame: RwSignal<Frame>,
    drag: RwSignal<Option<Drag>>,
    /// The SVG of the pictures that are drawn, and not yet on the screen.
    unpainted_bytes: StoredValue<usize>,
}

/// The part of the shelf that shows, in pixels.
#[derive(Clone, Copy, Default, PartialEq)]
struct Frame {
    top: f64,
    width: f64,
    height: f64,
}

/// A board, and where it stands.
#[derive(Clone, PartialEq)]
struct Slot {
    id: String,
    /// Among those that pass the filter, from 0.
    index: usize,
    /// In the whole set, from 1.
    number: usize,
}

impl Frame {
    fn columns(self) -> usize {
        ((self.width / LEAST_CARD_WIDTH) as usize).max(2)
    }

    fn rows_in_view(self) -> Range<usize> {
        (self.top / ROW_HEIGHT) as usize..((self.top + self.height) / ROW_HEIGHT).ceil() as usize
    }

    /// The left and the top of a card.
    fn corner(self, index: usize) -> (f64, f64) {
        let columns = self.columns();
        (
            (index % columns) as f64 * self.width / columns as f64,
            (index / columns) as f64 * ROW_HEIGHT,
        )
    }

    fn index_at(self, (x, y): (f64, f64)) -> usize {
        let columns = self.columns();
        (y / ROW_HEIGHT) as usize * columns
            + ((x / self.width * columns as f64) as usize).min(columns - 1)
    }
}

pub fn provide_shelf() -> Shelf {
    let selection = use_selection();
    let shelf = Shelf {
        selection,
        element: NodeRef::new(),
        count: Memo::new(move |_| selection.numbered().len()),
        frame: RwSignal::default(),
        drag: RwSignal::default(),
        unpainted_bytes: StoredValue::default(),
    };
    provide_context(shelf);
    shelf
}

pub fn use_shelf() -> Shelf {
    expect_context()
}

impl Shelf {
    pub fn slots_in_view(self) -> Range<usize> {
        let frame = self.frame.get();
        let [start, end] = [frame.rows_in_view().start, frame.rows_in_view().end]
            .map(|row| (row * frame.columns()).min(self.count.get()));
        start..end
    }

    /// Scrolls just enough to show the card at this index.
    pub fn reveal(self, index: usize) {
        let frame = self.frame.get();
        let (_, top) = frame.corner(index);
        self.scroll_to(frame.top.max(top + ROW_HEIGHT - frame.height).min(top));
    }

    fn scroll_to(self, top: f64) {
        self.element.get().inspect(|element| element.set_scroll_top(top as i32));
        self.measure();
    }

    fn measure(self) {
        let Some(element) = self.element.get() else { return };
        let [top, width, height] =
            [element.scroll_top(), element.client_width(), element.client_height()].map(f64::from);
        let frame = Frame { top, width, height };
        // The print view hides the Studio, which then has no size.
        if width > 0.0 && frame != self.frame.get() {
            self.frame.set(frame);
        }
    }

    /// Those that are in the page. A board that is being dragged stands where it would be dropped.
    fn slots(self) -> Memo<Vec<Slot>> {
        let window = Memo::new(move |_| {
            let frame = self.frame.get();
            let rows = frame.rows_in_view();
            rows.start.saturating_sub(SPARE_ROWS) * frame.columns()
                ..(rows.end + SPARE_ROWS) * frame.columns()
        });
        let moved = Memo::new(move |_| self.drag.read().as_ref().and_then(Drag::landing));
        Memo::new(move |_| {
            let (numbers, mut boards): (Vec<_>, Vec<_>) =
                self.selection.numbered().into_iter().unzip();
            if let Some((id, to)) = moved.get()
                && let Some(from) = boards.iter().position(|board| board.id == id)
            {
                let board = boards.remove(from);
                boards.insert(to.min(boards.len()), board);
            }
            let slot = |index: usize| {
                Some(Slot { id: boards.get(index)?.id.clone(), index, number: numbers[index] })
            };
            window.get().map_while(slot).collect()
        })
    }
}

#[component]
pub fn Cards() -> impl IntoView {
    let shelf = use_shelf();
    let slots = shelf.slots();
    let columns = Memo::new(move |_| shelf.frame.get().columns());
    let rows = Memo::new(move |_| shelf.count.get().div_ceil(columns.get()));
    Effect::new(move || rows.with(|_| next_frame(move || shelf.measure())));
    let open = Memo::new(move |_| shelf.selection.set.id());
    Effect::watch(move || open.get(), move |_, _, _| untrack(|| shelf.scroll_to(0.0)), true);
    on_mount(move || {
        window_event_listener_untyped("resize", move |_| shelf.measure());
        shelf.cancel_drags_by_key();
    });
    let size = move || {
        format!("--columns:{};--rows:{};--row-height:{ROW_HEIGHT}px", columns.get(), rows.get())
    };
    view! {
        <div
            id="shelf"
            node_ref=shelf.element
            on:scroll=move |_| shelf.measure()
            on:pointerdown=move |event| shelf.grab(&event)
            on:pointermove=move |event| shelf.follow(&event)
            on:pointerup=move |_| shelf.let_go()
            on:pointercancel=move |_| shelf.drag.set(None)
        >
            <ul class="thumbnails" style=size aria-label=t!("The set’s boards")>
                <For each=move || slots.get() key=|slot| slot.id.clone() let:first>
                    <Card first slots />
                </For>
            </ul>
        </div>
    }
}
