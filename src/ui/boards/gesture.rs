//! Following one finger or mouse button across a board.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use unshuffle_engine::Direction;
use web_sys::{Element, Event};

use super::viewport::point;

#[derive(Clone, Copy)]
struct Start {
    pointer: i32,
    at: (f64, f64),
    piece: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Touch {
    start: StoredValue<Option<Start>>,
    /// Set once the touch has become a gesture, so that it is not a press as well.
    was_gesture: StoredValue<bool>,
}

impl Touch {
    pub fn begin(self, event: &PointerEvent) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        // The piece then hears of a release anywhere, even outside the window.
        if let Some(piece) = piece_element(event) {
            piece.set_pointer_capture(event.pointer_id()).ok();
        }
        let piece = piece_under(event);
        self.start.set_value(Some(Start { pointer: event.pointer_id(), at: point(event), piece }));
        self.was_gesture.set_value(false);
    }

    /// The piece where the touch began, and the pixels right and down that it has gone since.
    pub fn travel(self, event: &PointerEvent) -> Option<(Option<usize>, (f64, f64))> {
        let is_held = |start: &Start| start.pointer == event.pointer_id() && event.buttons() != 0;
        let (start, (x, y)) = (self.start.get_value().filter(is_held)?, point(event));
        Some((start.piece, (x - start.at.0, y - start.at.1)))
    }

    /// Ends the touch as a gesture.
    pub fn spend(self) {
        self.start.set_value(None);
        self.was_gesture.set_value(true);
    }

    /// Stops the click that ends a gesture. A key's click has no `detail`, and always counts.
    pub fn guard_click(self, event: &MouseEvent) {
        if self.was_gesture.get_value() && event.detail() > 0 {
            event.prevent_default();
        }
    }
}

fn piece_element(event: &Event) -> Option<Element> {
    event_target::<Element>(event).closest("[data-piece]").ok()?
}

/// The index of the piece that an event happened on.
pub fn piece_under(event: &Event) -> Option<usize> {
    piece_element(event)?.get_attribute("data-piece")?.parse().ok()
}

/// The main direction of a travel that is at least `least` long.
pub fn heading((right, down): (f64, f64), least: f64) -> Option<Direction> {
    let way = match (right.abs() >= down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (right.abs().max(down.abs()) >= least).then_some(way)
}
