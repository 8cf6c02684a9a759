//! Telling a tap from a long press, and from the second half of a double tap.

use std::time::Duration;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::viewport::{Point, distance, point};
use super::{BoardState, ViewportControl};
use crate::browser::timers;

const LONG_PRESS: Duration = Duration::from_millis(450);
/// A tap this soon after another, and this near it, is a slip of the finger.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 12.0;

#[derive(Clone, Copy, Default)]
pub struct Taps {
    /// The piece of the last press, if that was a long one.
    pub held: RwSignal<Option<usize>>,
    /// When the last press began, and whether it was a finger's.
    press: StoredValue<(f64, bool)>,
    /// The time, the place and the piece of the last tap that counted.
    last_tap: StoredValue<Option<(f64, Point, Option<usize>)>>,
}

impl Taps {
    pub fn on_down(self, event: &PointerEvent, piece: Option<usize>, viewport: ViewportControl) {
        self.let_go();
        let press = (event.time_stamp(), event.pointer_type() == "touch");
        self.press.set_value(press);
        let hold = move || {
            if self.press.try_get_value() == Some(press) && viewport.is_held_still() {
                viewport.was_gesture.set_value(true);
                self.held.set(piece);
            }
        };
        if piece.is_some() {
            timers::after(LONG_PRESS, hold);
        }
    }

    pub fn let_go(self) {
        self.held.maybe_update(|held| held.take().is_some());
    }
}

impl BoardState {
    /// Whether a click on `piece` was meant for it. `presses.js` has stopped one that lands on another
    /// element than the tap before. This stops a second on the same piece, and where `is_solid`, one on
    /// the cube behind it, since all cubes are one canvas.
    pub(super) fn counts_as_a_tap(
        self,
        click: &MouseEvent,
        piece: Option<usize>,
        is_solid: bool,
    ) -> bool {
        if self.viewport.was_gesture.get_value() {
            return false;
        }
        let (now, here) = (click.time_stamp(), point(click));
        let is_second = self.taps.last_tap.get_value().is_some_and(|(then, there, last)| {
            let is_near = now - then < DOUBLE_TAP_MS && distance(here, there) < DOUBLE_TAP_PIXELS;
            is_near && (is_solid || last == piece)
        });
        let may_be_a_slip = is_solid || click.detail() > 1 || self.taps.press.get_value().1;
        let is_hinted = piece.is_some() && self.marks.get().hinted.contains(&piece);
        let counts = !(is_second && may_be_a_slip) || is_hinted;
        if counts {
            self.taps.last_tap.set_value(Some((now, here, piece)));
        }
        counts
    }
}
