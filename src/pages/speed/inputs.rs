//! Keys and the pointer. A tile may still be sliding, so the pointer names a cell and not an element.

use leptos::ev::{KeyboardEvent, MouseEvent, keydown};
use leptos::prelude::*;
use unshuffle_engine::{Board, Direction, Input};
use web_sys::Element;

use super::session::Session;
use crate::storage::settings::Setting;
use crate::ui::boards::{Point, arrow_input, distance, piece_under, point};
use crate::ui::preferences::Preferences;

/// A press that moves further than this is a swipe.
const TAP_PIXELS: f64 = 10.0;

/// Keys work wherever the focus is, unless that control has its own use for them.
pub fn listen_to_keys(session: Session, preferences: Preferences) {
    let on_key = move |event: KeyboardEvent| {
        let is_on = |controls| event_target::<Element>(&event).matches(controls).unwrap_or(false);
        if event.alt_key() || event.ctrl_key() || event.meta_key() || is_on("select, [type=radio]")
        {
            return;
        }
        // By their place on the keyboard, whatever letters that has.
        let way = match event.code().as_str() {
            "ArrowUp" | "KeyW" => Direction::Up,
            "ArrowDown" | "KeyS" => Direction::Down,
            "ArrowLeft" | "KeyA" => Direction::Left,
            "ArrowRight" | "KeyD" => Direction::Right,
            "Space" if !is_on("input, button:not(.piece)") => {
                event.prevent_default();
                if !event.repeat() {
                    session.scramble();
                }
                return;
            }
            _ => return,
        };
        event.prevent_default();
        session.press(arrow_input(way, preferences.is_on(Setting::ArrowsMoveTiles)));
    };
    // It lasts as long as the page.
    _ = window_event_listener(keydown, on_key);
}

/// The pointer on the board. Once the clock runs, the gap follows it at once. Until then only a
/// deliberate move counts: a press that is let go where it began, or one that draws the gap along.
#[derive(Clone, Copy)]
pub struct Pointer {
    session: Session,
    /// Where a press began before the start, and on which tile; 0 is the gap.
    pressed: StoredValue<Option<(Point, usize)>>,
    /// Whether the gap has been pressed, so that it follows from there.
    has_the_gap: StoredValue<bool>,
}

impl Pointer {
    pub fn new(session: Session) -> Self {
        Self { session, pressed: StoredValue::new(None), has_the_gap: StoredValue::new(false) }
    }

    pub fn on_down(self, event: &MouseEvent) {
        let tile = tile_at(self.session, event).filter(|_| event.button() == 0);
        match tile {
            Some(tile) if self.session.is_running() => self.session.press(Input::Line(tile)),
            _ => self.pressed.set_value(tile.map(|tile| (point(event), tile))),
        }
        self.has_the_gap.set_value(tile == Some(0));
    }

    pub fn on_move(self, event: &MouseEvent, hovers: bool) {
        let is_drawn = event.buttons() == 1 || hovers && event.buttons() == 0;
        let tile = tile_at(self.session, event).filter(|&tile| is_drawn && tile != 0);
        if let Some(tile) =
            tile.filter(|_| self.session.is_running() || self.has_the_gap.get_value())
        {
            self.has_the_gap.set_value(false);
            self.session.press(Input::Line(tile));
        }
    }

    pub fn on_up(self, event: &MouseEvent) {
        let pressed = self.pressed.write_value().take();
        if let Some((_, tile)) = pressed.filter(|&(at, _)| distance(at, point(event)) < TAP_PIXELS)
        {
            self.session.press(Input::Line(tile));
        }
    }

    /// The pointer has left the board, or the browser has taken its touch for a scroll.
    pub fn let_go(self) {
        self.pressed.set_value(None);
        self.has_the_gap.set_value(false);
    }
}

fn tile_at(session: Session, event: &MouseEvent) -> Option<usize> {
    let Board::Tiles(board) = session.board() else { return None };
    let well = document().query_selector("#board .well").ok()??.get_bounding_client_rect();
    let line = |offset: f64, length: f64, lines: usize| {
        (0.0..length).contains(&offset).then(|| (offset / length * lines as f64) as usize)
    };
    let row = line(f64::from(event.client_y()) - well.y(), well.height(), board.height())?;
    let column = line(f64::from(event.client_x()) - well.x(), well.width(), board.width())?;
    Some(usize::from(*board.cells().get(row * board.width() + column)?))
}

/// A click that no pointer made: Enter on a tile, or a screen reader's press.
pub fn press_by_key(session: Session, event: &MouseEvent) {
    if let Some(tile) = piece_under(event).filter(|_| event.detail() == 0) {
        session.press(Input::Line(tile));
    }
}
