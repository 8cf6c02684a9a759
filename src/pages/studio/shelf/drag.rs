//! Dragging a card to another place: by its grip with a finger, and anywhere with a mouse.

use leptos::ev::{PointerEvent, keydown};
use leptos::prelude::*;
use web_sys::Element;

use super::Shelf;
use crate::ui::next_frame;

/// A press that moves less is a click.
const LEAST_PIXELS: f64 = 6.0;
/// Within this many pixels of the shelf's top or bottom, and beyond, it scrolls.
const EDGE: f64 = 48.0;
/// Of the way into that edge, how far it scrolls in a frame.
const SCROLL_RATE: f64 = 0.3;

type Point = (f64, f64);

#[derive(Clone)]
pub struct Drag {
    id: String,
    /// In the window, like `pointer`.
    start: Point,
    pointer: Point,
    /// From the card's corner to the pointer.
    hold: Point,
    /// Once it has moved: where the card's corner is on the shelf, and the index that it would get.
    place: Option<(Point, usize)>,
}

impl Drag {
    pub fn landing(&self) -> Option<(String, usize)> {
        Some((self.id.clone(), self.place?.1))
    }

    /// Where the card with this id is held.
    pub fn corner_of(&self, id: &str) -> Option<Point> {
        Some(self.place.filter(|_| self.id == id)?.0)
    }
}

fn point(event: &PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

impl Shelf {
    pub(super) fn grab(self, event: &PointerEvent) {
        let handle = if event.pointer_type() == "mouse" { ".grip, .thumbnail" } else { ".grip" };
        let card = || event_target::<Element>(event).closest(handle).ok()??.parent_element();
        let drag = card().filter(|_| event.button() == 0).and_then(|card| {
            let (corner, start) = (card.get_bounding_client_rect(), point(event));
            let hold = (start.0 - corner.x(), start.1 - corner.y());
            Some(Drag {
                id: card.get_attribute("data-id")?,
                start,
                pointer: start,
                hold,
                place: None,
            })
        });
        self.drag.set(drag);
    }

    pub(super) fn follow(self, event: &PointerEvent) {
        let Some(mut drag) = self.drag.get() else { return };
        // The button was let go outside the shelf.
        if event.buttons() == 0 {
            return self.drag.set(None);
        }
        drag.pointer = point(event);
        let has_moved =
            (drag.pointer.0 - drag.start.0).hypot(drag.pointer.1 - drag.start.1) > LEAST_PIXELS;
        let begins = drag.place.is_none() && has_moved;
        if begins {
            self.element.get().inspect(|shelf| _ = shelf.set_pointer_capture(event.pointer_id()));
            next_frame(move || self.scroll_at_the_edges());
        }
        if begins || drag.place.is_some() {
            self.place(drag);
        }
    }

    fn place(self, drag: Drag) {
        let Some(shelf) = self.element.get().map(|it| it.get_bounding_client_rect()) else {
            return;
        };
        let frame = self.frame.get();
        let x = (drag.pointer.0 - shelf.x()).clamp(0.0, frame.width);
        let y = (drag.pointer.1 - shelf.y()).clamp(0.0, frame.height) + frame.top;
        let index = frame.index_at((x, y)).min(self.count.get().saturating_sub(1));
        let place = Some(((x - drag.hold.0, y - drag.hold.1), index));
        self.drag.set(Some(Drag { place, ..drag }));
    }

    fn scroll_at_the_edges(self) {
        let Some(drag) = self.drag.get().filter(|drag| drag.place.is_some()) else {
            return;
        };
        let Some(shelf) = self.element.get().map(|it| it.get_bounding_client_rect()) else {
            return;
        };
        let window_height =
            window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(f64::MAX);
        let above = (shelf.top().max(0.0) + EDGE - drag.pointer.1).max(0.0);
        let below = (drag.pointer.1 + EDGE - shelf.bottom().min(window_height)).max(0.0);
        if above != below {
            self.scroll_to(self.frame.get().top + SCROLL_RATE * (below - above));
            self.place(drag);
        }
        next_frame(move || self.scroll_at_the_edges());
    }

    pub(super) fn let_go(self) {
        let landing = self.drag.write().take().as_ref().and_then(Drag::landing);
        if let Some((id, index)) = landing
            && let Some(other) = self.selection.boards().get(index)
        {
            self.selection.move_to(&id, &other.id);
        }
    }

    pub(super) fn cancel_drags_by_key(self) {
        // It lasts as long as the page.
        _ = window_event_listener(keydown, move |event| {
            if event.key() == "Escape" {
                self.drag.set(None);
            }
        });
    }
}
