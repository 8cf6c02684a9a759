//! Zoom, pan and orbit, by fingers, mouse and keys.

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use unshuffle_art::cubes::Camera;
use web_sys::{DomRect, Element, Event};

use super::{BoardView, grid};

const MOST_ZOOM: f64 = 4.0;
pub const ZOOM_STEP: f64 = 1.5;
/// Pixels that make a touch a drag.
const SLOP: f64 = 8.0;
/// Radians for a drag across the whole board.
const ORBIT_SPEED: f64 = 3.6;

type Point = (f64, f64);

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
            camera.pitch = (camera.pitch + down * ORBIT_SPEED).clamp(-1.57, 1.57);
        });
    }

    /// Pans until a piece is in the middle, or as near to it as the board's edge allows.
    pub fn centre_on(self, piece: &Element) {
        if let Ok(Some(well)) = piece.closest(".well") {
            let (x, y) = within(&well.get_bounding_client_rect(), centre(piece));
            self.shift(1.0, (0.0, 0.0), (-x, -y));
        }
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
        let pans_nothing = !orbits && self.current.get_untracked().zoom == 1.0;
        let is_tap = !self.was_gesture.get_value() && distance(before, now) < SLOP;
        if other.is_none() && (is_tap || pans_nothing) {
            return;
        }
        fingers[moved].1 = now;
        self.was_gesture.set_value(true);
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

impl BoardView {
    /// A flat board in its tray, which can be pinched and panned.
    pub(super) fn zoomable(
        self,
        class: &'static str,
        size: (usize, usize),
        board: AnyView,
    ) -> AnyView {
        let viewport = self.viewport;
        let is_zoomed = move || viewport.current.get().zoom > 1.0;
        let placement = move || {
            let Viewport { zoom, pan: (x, y), .. } = viewport.current.get();
            is_zoomed().then(|| format!("translate:{}% {}%;scale:{zoom}", x * 100.0, y * 100.0))
        };
        view! {
            <div class=format!("tray {class}") style=grid(size)>
                <div
                    class="well zoomable"
                    class:zoomed=is_zoomed
                    on:pointerdown=move |event| viewport.on_down(&event)
                    on:pointermove=move |event| viewport.on_move(&event, false)
                    on:pointerup=move |event| viewport.on_up(&event)
                    on:wheel=move |event| {
                        // A trackpad's pinch comes as a wheel with Ctrl; a plain one scrolls the page.
                        if event.ctrl_key() {
                            viewport.on_wheel(&event);
                        }
                    }
                    on:click=move |event| {
                        if viewport.was_gesture.get_value() && event.detail() > 0 {
                            event.prevent_default();
                        }
                    }
                >
                    <div class="lens" style=move || placement().unwrap_or_default()>{board}</div>
                </div>
            </div>
        }
        .into_any()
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
