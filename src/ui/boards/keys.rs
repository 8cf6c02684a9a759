//! The keyboard on a board, and a focus that survives when its piece leaves.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::{Direction, Input};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::Interaction;
use super::gesture::piece_under;
use super::viewport::{centre, distance};
use crate::model::games::Controls;
use crate::ui::next_frame;

const OPEN_PIECES: &str = "#board [data-piece]:not([inert], .shut)";

impl Interaction {
    /// Answers a key that was pressed on the board.
    pub fn on_key(self, event: &KeyboardEvent, on_hint: Option<Callback<()>>) {
        let direction = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "h" | "H" if let Some(on_hint) = on_hint => return on_hint.run(()),
            "u" | "U" => return self.on_press.run(Input::Undo),
            "ArrowUp" => Some(Direction::Up),
            "ArrowDown" => Some(Direction::Down),
            "ArrowLeft" => Some(Direction::Left),
            "ArrowRight" => Some(Direction::Right),
            // A held Enter would press a tile back and forth.
            "Enter" if event.repeat() => return event.prevent_default(),
            _ => None,
        };
        let has_arrows = self.controls.moves_by_arrows();
        let way = direction.map(Direction::offset).map(|(down, right)| (right.into(), down.into()));
        if !has_arrows && self.viewport.on_key(event, way, self.shows_cubes.get()) {
            return event.prevent_default();
        }
        let Some(direction) = direction else { return };
        event.prevent_default();
        if !has_arrows {
            if let Some(piece) = next_piece(direction) {
                piece.focus().ok();
                self.viewport.show_elements(&[piece.into()]);
            }
        } else if !event.repeat() || self.controls == Controls::Tiles && !self.is_strict {
            // The arrows move the block that has the focus.
            if let Some(piece) = piece_under(event).filter(|_| self.controls == Controls::Blocks) {
                self.on_select.run(piece);
            }
            self.on_press.run(arrow_input(direction, self.arrows_move_tiles.get()));
        }
    }
}

/// The rules move the blank, which goes the other way than its tile.
pub fn arrow_input(way: Direction, moves_a_tile: bool) -> Input {
    Input::Arrow(if moves_a_tile { way.opposite() } else { way })
}

fn focused_piece() -> Option<Element> {
    document().active_element().filter(|element| element.has_attribute("data-piece"))
}

/// Of the pieces that can be pressed, the one whose centre costs least.
fn cheapest(cost: impl Fn((f64, f64)) -> Option<f64>) -> Option<HtmlElement> {
    let open = document().query_selector_all(OPEN_PIECES).ok()?;
    let pieces = (0..open.length()).filter_map(|at| open.get(at)?.dyn_into::<HtmlElement>().ok());
    let costs = pieces.filter_map(|piece| Some((cost(centre(&piece))?, piece)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, piece)| piece)
}

/// Left and Right go in reading order and wrap, so that they reach every piece. Up and Down go to
/// the nearest.
fn next_piece(direction: Direction) -> Option<HtmlElement> {
    const LINE: f64 = 1e5;
    let Some((x, y)) = focused_piece().map(|piece| centre(&piece)) else {
        let hinted = document().query_selector("#board .hinted[data-piece]").ok().flatten();
        return hinted
            .map(JsCast::unchecked_into)
            .or_else(|| cheapest(|(x, y)| Some(y * LINE + x)));
    };
    let (down, right) = direction.offset();
    cheapest(|to| {
        let (across, along) = (to.0 - x, (to.1 - y).round());
        match down {
            0 => {
                let ahead = (along * LINE + across) * f64::from(right) - 0.5;
                Some(if ahead < 0.0 { ahead + LINE * LINE } else { ahead })
            }
            _ => (along * f64::from(down) > 0.0).then(|| along.abs() + 2.0 * across.abs()),
        }
    })
}

/// A hinted block takes the focus, so that a key can move it. Where pieces are many, so does the
/// hinted one, if the focus is on the board.
pub fn focus_hint() {
    next_frame(|| {
        let selector = "#board .blocks .hinted, #board:focus-within .hinted[tabindex]";
        let hinted = document().query_selector(selector);
        hinted.ok().flatten().map(|piece| piece.unchecked_into::<HtmlElement>().focus());
    });
}

/// Call before a move: if it takes away what has the focus on the board, the nearest piece gets it.
pub fn keep_focus() {
    let Ok(Some(focused)) = document().query_selector("#board :focus") else { return };
    let place = centre(&focused);
    // Finding the nearest of so many takes longer than a frame, and a finger has no use for it.
    let seeks_nearest = !focused.matches(".dense :not(:focus-visible)").unwrap_or(false);
    next_frame(move || {
        if focused.is_connected() && !focused.has_attribute("inert") {
            return;
        }
        let next = match seeks_nearest {
            true => cheapest(|other| Some(distance(place, other))),
            false => {
                document().query_selector(OPEN_PIECES).ok().flatten().map(JsCast::unchecked_into)
            }
        };
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        match next {
            Some(next) => _ = next.focus_with_options(&options),
            None => crate::browser::focus("board"),
        }
    });
}
