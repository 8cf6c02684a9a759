//! Zoom, pan and orbit, by fingers, mouse and keys.

use std::time::Duration;

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use unshuffle_art::cubes::Camera;
use web_sys::{DomRect, Element, Event};

use crate::browser::timers;

/// Enough to make the cells of the largest board as large as a fingertip.
const MOST_ZOOM: f64 = 6.0;
pub const ZOOM_STEP: f64 = 1.5;
/// Pixels that make a touch a drag.
const SLOP: f64 = 8.0;
/// Radians for a drag across the whole board.
const ORBIT_SPEED: f64 = 3.6;

/// What is within this share of the view from its centre needs no pan.
const COMFORTABLY_IN_VIEW: f64 = 0.47;
/// A drag has ended once it has rested this long.
const REST: Duration = Duration::from_millis(250);

pub type Point = (f64, f64);

/// How a board is looked at. `pan` is in widths and heights of the board's box.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub zoom: f64,
    pub pan: Point,
    pub camera: Camera,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, pan: (0.0, 0.0), camera: Camera::default() }
    }
}

#[derive(Clone, Copy, Default)]
pub struct ViewportControl {
    pub current: RwSignal<Viewport>,
    /// Each pointer that is down, and where it was last.
    fingers: StoredValue<Vec<(i32, Point)>>,
    /// Set once the touch has become a drag or a pinch, so that it is not a tap as well.
    pub was_gesture: StoredValue<bool>,
    /// Whether the view follows a finger or a wheel just now.
    pub is_dragged: RwSignal<bool>,
    rest_timer: StoredValue<Option<timers::Timer>>,
}

impl ViewportControl {
    /// Zooms about a point that is measured from the box's centre, and then pans.
    fn shift(self, factor: f64, about: Point, by: Point) {
        self.current.update(|seen| {
            let zoom = (seen.zoom * factor).clamp(1.0, MOST_ZOOM);
            let (factor, limit) = (zoom / seen.zoom, (zoom - 1.0) / 2.0);
            let pan = |pan: f64, about: f64, by: f64| {
                ((pan - about) * factor + about + by).max(-limit).min(limit)
            };
            seen.pan = (pan(seen.pan.0, about.0, by.0), pan(seen.pan.1, about.1, by.1));
            seen.zoom = zoom;
        });
    }

    pub fn zoom(self, factor: f64) {
        self.shift(factor, (0.0, 0.0), (0.0, 0.0));
    }

    fn orbit(self, (right, down): Point) {
        self.current.update(|Viewport { camera, .. }| {
            camera.yaw -= right * ORBIT_SPEED;
            camera.pitch =
                (camera.pitch + down * ORBIT_SPEED).clamp(-Camera::STEEPEST, Camera::STEEPEST);
        });
    }

    /// Pans to what lies between two corners, unless it is in view. They are in widths and heights of
    /// the whole board, from its centre. Tells whether there is room for it.
    pub fn show(self, from: Point, to: Point) -> bool {
        let Viewport { zoom, pan, .. } = self.current.get_untracked();
        let middle = ((from.0 + to.0) / 2.0 * zoom + pan.0, (from.1 + to.1) / 2.0 * zoom + pan.1);
        let reach = ((to.0 - from.0) / 2.0 * zoom, (to.1 - from.1) / 2.0 * zoom);
        let fits = reach.0.max(reach.1) <= 0.5;
        if fits && (middle.0.abs() + reach.0).max(middle.1.abs() + reach.1) > COMFORTABLY_IN_VIEW {
            self.shift(1.0, (0.0, 0.0), (-middle.0, -middle.1));
        }
        fits
    }

    /// Pans to all of these parts of a flat board if there is room, and else to the first.
    pub fn show_elements(self, parts: &[Element]) -> Option<()> {
        // The lens may be gliding, but a part's place within it does not change.
        let lens = parts.first()?.closest(".lens").ok()??.get_bounding_client_rect();
        let corners = |part: &Element| {
            let frame = part.get_bounding_client_rect();
            [(frame.left(), frame.top()), (frame.right(), frame.bottom())]
                .map(|it| within(&lens, it))
        };
        let union = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
            [(a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1))]
        };
        let [from, to] = parts.iter().map(corners).reduce(union)?;
        let [first_from, first_to] = corners(&parts[0]);
        if !self.show(from, to) && !self.show(first_from, first_to) {
            let middle = within(&lens, centre(&parts[0]));
            self.show(middle, middle);
        }
        Some(())
    }

    fn note_drag(self) {
        if !self.is_dragged.get() {
            self.is_dragged.set(true);
        }
        let timer = timers::after(REST, move || _ = self.is_dragged.try_set(false));
        if let Some(earlier) = self.rest_timer.write_value().replace(timer) {
            earlier.clear();
        }
    }

    /// Whether one finger is down, and has not moved.
    pub fn is_held_still(self) -> bool {
        self.fingers.read_value().len() == 1 && !self.was_gesture.get_value()
    }

    pub fn on_down(self, event: &PointerEvent) {
        if event.is_primary() {
            self.fingers.write_value().clear();
            self.was_gesture.set_value(false);
        }
        self.fingers.write_value().push((event.pointer_id(), point(event)));
    }

    pub fn on_up(self, event: &PointerEvent) {
        self.fingers.write_value().retain(|(id, _)| *id != event.pointer_id());
    }

    /// Two fingers pinch and pan. One pans too, or `orbits` unless Shift or another button is down.
    pub fn on_move(self, event: &PointerEvent, orbits: bool) {
        let (mut fingers, now) = (self.fingers.write_value(), point(event));
        let moved = fingers.iter().position(|(id, _)| *id == event.pointer_id());
        let (Some(moved), Some(area), 1..) = (moved, area(event), event.buttons()) else { return };
        let (before, other) = (fingers[moved].1, fingers.get(usize::from(moved == 0)).copied());
        let pans_nothing = !orbits && self.current.get().zoom == 1.0;
        let is_tap = !self.was_gesture.get_value() && distance(before, now) < SLOP;
        if other.is_none() && (is_tap || pans_nothing) {
            return;
        }
        fingers[moved].1 = now;
        self.was_gesture.set_value(true);
        self.note_drag();
        area.set_pointer_capture(event.pointer_id()).ok();
        let frame = area.get_bounding_client_rect();
        let by = ((now.0 - before.0) / frame.width(), (now.1 - before.1) / frame.height());
        match other {
            Some((_, other)) => {
                let factor = distance(now, other).max(1.0) / distance(before, other).max(1.0);
                let middle = ((now.0 + other.0) / 2.0, (now.1 + other.1) / 2.0);
                self.shift(factor, within(&frame, middle), (by.0 / 2.0, by.1 / 2.0));
            }
            None if orbits && event.buttons() == 1 && !event.shift_key() => self.orbit(by),
            None => self.shift(1.0, (0.0, 0.0), by),
        }
    }

    pub fn on_wheel(self, event: &WheelEvent) {
        if let Some(area) = area(event) {
            event.prevent_default();
            self.note_drag();
            let about = within(&area.get_bounding_client_rect(), point(event));
            self.shift(1.0 - (event.delta_y() / 300.0).clamp(-0.25, 0.2), about, (0.0, 0.0));
        }
    }

    /// Whether the key was one that moves the view. `way` is that of an arrow key.
    pub fn on_key(self, event: &KeyboardEvent, way: Option<Point>, orbits: bool) -> bool {
        match (event.key().as_str(), way) {
            ("+" | "=", _) => self.zoom(ZOOM_STEP),
            ("-", _) => self.zoom(1.0 / ZOOM_STEP),
            ("0", _) => self.current.set(Viewport::default()),
            (_, Some((x, y))) if event.shift_key() => {
                self.shift(1.0, (0.0, 0.0), (-x / 8.0, -y / 8.0));
            }
            (_, Some((x, y))) if orbits => self.orbit((x / 20.0, y / 20.0)),
            _ => return false,
        }
        true
    }
}

fn area(event: &Event) -> Option<Element> {
    wasm_bindgen::JsCast::dyn_into(event.current_target()?).ok()
}

pub fn point(event: &web_sys::MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

pub fn centre(element: &Element) -> Point {
    let frame = element.get_bounding_client_rect();
    (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0)
}

/// A point of the window, in widths and heights from a box's centre.
pub fn within(frame: &DomRect, (x, y): Point) -> Point {
    ((x - frame.x()) / frame.width() - 0.5, (y - frame.y()) / frame.height() - 0.5)
}

pub fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
