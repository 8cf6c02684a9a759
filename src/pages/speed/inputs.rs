//! Keys and the pointer. A tile may still be sliding, so the pointer names a cell and not an element.

use leptos::ev::{KeyboardEvent, MouseEvent, keydown};
use leptos::prelude::*;
use unshuffle_engine::{Board, Direction, Input};
use web_sys::Element;

use super::session::Session;
use crate::storage::settings::Setting;
use crate::ui::boards::{arrow_input, piece_under};
use crate::ui::preferences::Preferences;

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

/// Takes the gap to the cell under the pointer, if they share a row or a column.
pub fn follow_pointer(session: Session, event: &MouseEvent) {
    if let Some(tile) = tile_at(session, event) {
        session.press(Input::Line(tile));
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
