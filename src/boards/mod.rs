//! Board views: the only part of the page that knows its game. They draw and forward input, and
//! hold no rule.

mod blocks;
mod clear;
mod cubes;
mod gesture;
mod keys;
mod lens;
mod pairs;
mod tiles;

use leptos::prelude::*;
use unshuffle_engine::{Board, Input};

use crate::frame::Table;
pub use keys::{focus_hint, keep_focus, on_key};
pub use lens::{Lens, Sight, ZOOM_STEP};
pub use pairs::face_sheet;

/// What a board view draws.
#[derive(Clone, Copy)]
pub struct Stage {
    /// Positions of one puzzle. Another puzzle gets a new view.
    board: Signal<Board>,
    /// The table that takes its input; none for a board that is only watched.
    table: Option<Table>,
    marks: Memo<Marks>,
    lens: Lens,
}

/// The pieces that the frame points out.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    selected: Option<usize>,
    /// One piece, or the two of a pair.
    hinted: [Option<usize>; 2],
    nudged: Option<usize>,
    blocker: Option<usize>,
    /// Flips with each refusal, and with it the animation's name, so that it runs again.
    again: bool,
}

struct PieceLook {
    index: usize,
    /// What pressing it does.
    input: Input,
    name: Signal<String>,
    style: Signal<String>,
    /// A piece that has left stays in the page, so that it can be seen to go and to come back.
    is_gone: Signal<bool>,
    /// Whether the rules keep it from being chosen for now.
    is_shut: Signal<bool>,
}

impl PieceLook {
    fn new(index: usize, input: Input, name: Signal<String>, style: Signal<String>) -> Self {
        Self { index, input, name, style, is_gone: false.into(), is_shut: false.into() }
    }
}

impl Stage {
    pub fn new(board: Signal<Board>, table: Option<Table>) -> Self {
        let marks = Memo::new(move |_| {
            let Some(table) = table else { return Marks::default() };
            let (nudged, blocker) = table.status.with(|status| (status.nudged, status.blocker));
            let moved = |step| Some(board.with(|board| board.apply(step)).ok()?.1);
            let moved = table.hinted.get().and_then(moved);
            Marks {
                selected: table.selection.get(),
                hinted: [moved.map(|it| it.piece), moved.and_then(|it| it.partner)],
                nudged,
                blocker,
                again: nudged.is_some() && table.messages.get() % 2 == 1,
            }
        });
        Self { board, table, marks, lens: table.map_or_else(Lens::default, |table| table.lens) }
    }

    /// `start` has every piece that a later position has.
    pub fn view(self, start: &Board) -> AnyView {
        match start {
            Board::Tiles(start) => tiles::view(self, start),
            Board::Blocks(start) => blocks::view(self, start),
            Board::Clear(start) => clear::view(self, start),
            Board::Mahjong(start) => pairs::mahjong(self, start),
            Board::Connect(start) => pairs::connect(self, start),
            _ => ().into_any(),
        }
    }

    /// The classes that show what the frame says about a piece.
    fn classes(self, piece: usize) -> String {
        let Marks { selected, hinted, nudged, blocker, again } = self.marks.get();
        let nudge = if again { " nudged again" } else { " nudged" };
        let marks = [
            (selected, " selected"),
            (hinted[0], " hinted"),
            (hinted[1], " hinted"),
            (nudged, nudge),
            (blocker, " blocker"),
        ];
        let marks = marks.into_iter().filter(|(marked, _)| *marked == Some(piece));
        marks.fold("piece".into(), |classes, (_, class)| classes + class)
    }

    /// A piece: a button of the play form, or a mere picture of one on a watched board.
    fn piece(self, look: PieceLook, face: AnyView) -> AnyView {
        let PieceLook { index, input, name, style, is_gone, is_shut } = look;
        let Some(table) = self.table else {
            return view! { <div class="piece" style=style inert=is_gone>{face}</div> }.into_any();
        };
        let is_selected =
            move || if self.marks.get().selected == Some(index) { "true" } else { "false" };
        view! {
            <button
                class=move || self.classes(index) + if is_shut.get() { " shut" } else { "" }
                inert=is_gone
                // Where pieces are many, the arrow keys go between them and Tab goes past.
                tabindex=move || (table.is_live.get() && table.room.arrows().is_none()).then_some(-1)
                data-piece=index
                name="do"
                value=input.to_string()
                aria-label=name
                aria-pressed=move || (table.room.selects() || table.room.has_pairs()).then(is_selected)
                style=style
            >
                {face}
            </button>
        }
        .into_any()
    }
}

/// Places something on the grid.
fn at<T: std::fmt::Display>((row, column): (T, T)) -> String {
    format!("--row:{row};--column:{column}")
}

pub fn grid((width, height): (usize, usize)) -> String {
    format!("--columns:{width};--rows:{height}")
}

/// Something on the board that is no control, named for screen readers.
fn fixture(class: &'static str, name: String, style: String) -> AnyView {
    view! { <div class=format!("fixture {class}") role="img" aria-label=name style=style></div> }
        .into_any()
}
