//! Board views, one for each set of rules. A view takes a position and gives inputs. It holds no
//! rule, and knows nothing of the page round it.

mod blocks;
mod clear;
mod cubes;
mod gesture;
mod keys;
mod pairs;
mod pieces;
mod taps;
mod tiles;
mod viewport;
mod zoomable;

use leptos::prelude::*;
use unshuffle_engine::{Board, Direction, Input, Move};

use crate::model::games::Controls;
pub use gesture::piece_under;
pub use keys::{arrow_input, focus_hint, keep_focus};
use taps::Taps;
pub use viewport::{Viewport, ViewportControl, ZOOM_STEP};

#[derive(Clone, Copy)]
pub struct BoardView {
    /// Positions of one puzzle. Another puzzle gets a new view.
    board: Signal<Board>,
    /// None for a board that is only watched.
    interaction: Option<Interaction>,
    marks: Memo<Marks>,
    viewport: ViewportControl,
    taps: Taps,
}

/// What a board that is played needs beyond its position.
#[derive(Clone, Copy)]
pub struct Interaction {
    pub controls: Controls,
    /// Whether a press moves one tile, and nothing else does.
    pub is_strict: bool,
    /// Whether scripts have taken over.
    pub is_live: Signal<bool>,
    /// Whether a solid board is drawn as cubes, and not as layers.
    pub shows_cubes: Signal<bool>,
    /// Whether an arrow key names the way of a tile, and not of the blank.
    pub arrows_move_tiles: Signal<bool>,
    pub highlights: Memo<Highlights>,
    pub viewport: ViewportControl,
    pub press: Callback<Input>,
    pub select: Callback<usize>,
}

/// What the page points out on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Highlights {
    pub selected: Option<usize>,
    pub hint: Option<Move>,
    pub nudged: Option<usize>,
    /// The way that it was pushed, where it has no way of its own.
    pub pushed: Option<Direction>,
    pub blocker: Option<usize>,
    /// Flips with each refusal, and with it the animation's name, so that it runs again.
    pub again: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    highlights: Highlights,
    /// The hint's piece, or the two of its pair.
    hinted: [Option<usize>; 2],
}

impl BoardView {
    pub fn played(board: Signal<Board>, interaction: Interaction) -> Self {
        Self::new(board, interaction.highlights, Some(interaction))
    }

    /// `hint` is a move to point out.
    pub fn watched(board: Signal<Board>, hint: Signal<Option<Move>>) -> Self {
        Self::new(
            board,
            Memo::new(move |_| Highlights { hint: hint.get(), ..<_>::default() }),
            None,
        )
    }

    fn new(
        board: Signal<Board>,
        highlights: Memo<Highlights>,
        interaction: Option<Interaction>,
    ) -> Self {
        let marks = Memo::new(move |_| {
            let highlights = highlights.get();
            let moved = |step| Some(board.with(|board| board.apply(step)).ok()?.1);
            let moved = highlights.hint.and_then(moved);
            Marks {
                highlights,
                hinted: [moved.map(|it| it.piece), moved.and_then(|it| it.partner)],
            }
        });
        let viewport = interaction.map_or_else(ViewportControl::default, |it| it.viewport);
        Self { board, interaction, marks, viewport, taps: Taps::default() }
    }

    /// `start` has every piece that a later position has.
    pub fn view(self, start: &Board) -> AnyView {
        match start {
            Board::Tiles(start) => tiles::view(self, start),
            Board::Blocks(start) => blocks::view(self, start),
            Board::Clear(start) => clear::view(self, start),
            Board::Mahjong(start) => pairs::mahjong(self, start),
            Board::Connect(start) => pairs::connect(self, start),
        }
    }
}

/// Places something on the grid.
fn at<T: std::fmt::Display>((row, column): (T, T)) -> String {
    format!("--row:{row};--column:{column}")
}

/// Gives something on the grid its rows and columns.
fn extent<T: std::fmt::Display>([rows, columns]: [T; 2]) -> String {
    format!("--tall:{rows};--wide:{columns}")
}

/// Points something along a step of rows and columns.
fn heading_of((down, right): (i8, i8)) -> String {
    format!("--right:{right};--down:{down}")
}

/// A drawing over the whole board, in units of which the board has `size`.
fn overlay(
    class: &'static str,
    (width, height): (usize, usize),
    shapes: Signal<String>,
) -> AnyView {
    view! {
        <svg
            class=format!("overlay {class}")
            viewBox=format!("0 0 {width} {height}")
            preserveAspectRatio="none"
            aria-hidden="true"
            inner_html=shapes
        ></svg>
    }
    .into_any()
}

fn path(outline: &str) -> String {
    format!(r#"<path d="{outline}"/>"#)
}

pub fn grid((width, height): (usize, usize)) -> String {
    format!("--columns:{width};--rows:{height}")
}

/// Something on the board that is no control, named for screen readers.
fn fixture(class: &'static str, name: String, style: String) -> AnyView {
    view! { <div class=format!("fixture {class}") role="img" aria-label=name style=style></div> }
        .into_any()
}
