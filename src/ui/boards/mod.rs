//! Board views, one for each set of rules. A view takes a position and gives inputs. It holds no
//! rule, and knows nothing of the page round it.

mod blocks;
mod clear;
mod cubes;
mod gesture;
mod ghosts;
mod keys;
mod pairs;
mod pieces;
mod taps;
mod tiles;
mod viewport;
mod zoomable;

use leptos::context::Provider;
use leptos::prelude::*;
use unshuffle_engine::{Board, Direction, Input, Move};

use crate::model::attempt::Bump;
use crate::model::games::Controls;
use crate::model::pointing::Pointing;
use blocks::BlocksBoard;
pub use blocks::face as block_face;
use clear::ClearBoard;
pub use gesture::piece_under;
pub use keys::{arrow_input, focus_hint, keep_focus};
use pairs::{ConnectBoard, MahjongBoard};
use taps::Taps;
use tiles::TilesBoard;
pub use viewport::{Point, Viewport, ViewportControl, ZOOM_STEP, distance, point};

/// The context of all the components within one [`BoardView`].
#[derive(Clone, Copy)]
struct BoardState {
    board: Signal<Board>,
    interaction: Option<Interaction>,
    marks: Memo<Marks>,
    pointing: Signal<Pointing>,
    viewport: ViewportControl,
    taps: Taps,
}

fn use_board() -> BoardState {
    expect_context()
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
    pub viewport: ViewportControl,
    pub on_press: Callback<Input>,
    pub on_select: Callback<usize>,
}

/// What the page points out on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Highlights {
    pub selected: Option<usize>,
    pub hint: Option<Move>,
    /// A move that was made here, and was worse than the hint.
    pub slip: Option<Move>,
    pub nudged: Option<usize>,
    /// The way that it was pushed, where it has no way of its own.
    pub pushed: Option<Direction>,
    pub blocker: Option<usize>,
    /// Flips with each refusal, and with it the animation's name, so that it runs again.
    pub again: bool,
}

impl Highlights {
    /// `count` grows by one with each bump.
    pub fn of_bump(bump: Option<Bump>, count: u32) -> Self {
        Self {
            nudged: bump.map(|bump| bump.piece),
            pushed: bump.and_then(|bump| bump.pushed),
            blocker: bump.and_then(|bump| bump.blocker),
            again: bump.is_some() && count % 2 == 1,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    highlights: Highlights,
    /// The hint's piece, or the two of its pair.
    hinted: [Option<usize>; 2],
    /// Those of the slip.
    crossed: [Option<usize>; 2],
}

#[component]
pub fn BoardView(
    /// It has every piece that a later position has. Another puzzle needs a new view.
    start: Board,
    /// The position to show.
    #[prop(into)]
    board: Signal<Board>,
    #[prop(optional, into)] highlights: Signal<Highlights>,
    #[prop(optional, into)] pointing: Signal<Pointing>,
    /// Left out for a board that is only watched.
    #[prop(default = None, into)]
    interaction: Option<Interaction>,
) -> impl IntoView {
    let marks = Memo::new(move |_| {
        let highlights = highlights.get();
        let pieces = |step: Option<Move>| {
            let moved = step.and_then(|step| Some(board.read().apply(step).ok()?.1));
            [moved.map(|it| it.piece), moved.and_then(|it| it.partner)]
        };
        Marks { highlights, hinted: pieces(highlights.hint), crossed: pieces(highlights.slip) }
    });
    let viewport = interaction.map_or_else(ViewportControl::default, |it| it.viewport);
    let state = BoardState { board, interaction, marks, pointing, viewport, taps: Taps::default() };
    let game = start.game();
    view! {
        <Provider value=state>
            {match start {
                Board::Tiles(start) => view! { <TilesBoard start /> }.into_any(),
                Board::Blocks(start) => view! { <BlocksBoard start game /> }.into_any(),
                Board::Clear(start) => view! { <ClearBoard start game /> }.into_any(),
                Board::Mahjong(start) => view! { <MahjongBoard start /> }.into_any(),
                Board::Connect(start) => view! { <ConnectBoard start /> }.into_any(),
            }}
        </Provider>
    }
}

/// Places something on the grid.
pub fn at<T: std::fmt::Display>((row, column): (T, T)) -> String {
    format!("--row:{row};--column:{column}")
}

/// Gives something on the grid its rows and columns.
pub fn extent<T: std::fmt::Display>([rows, columns]: [T; 2]) -> String {
    format!("--tall:{rows};--wide:{columns}")
}

/// One of a scene's four paints, or `usual` where there is no such.
fn scenic(nth: usize, usual: &str) -> String {
    format!("var(--paint-{nth},{usual})")
}

/// A number for a style, once the page is live. The browser writes it, since Rust's writer is 6 KB to download.
fn decimal(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}

/// Points something along a step of rows and columns.
fn heading_of((down, right): (i8, i8)) -> String {
    format!("--right:{right};--down:{down}")
}

/// A drawing over the whole board.
#[component]
fn Overlay(
    class: &'static str,
    /// The board's width and height in the drawing's units.
    size: (usize, usize),
    /// As SVG.
    #[prop(into)]
    shapes: Signal<String>,
) -> impl IntoView {
    view! {
        <svg
            class=format!("overlay {class}")
            viewBox=format!("0 0 {} {}", size.0, size.1)
            preserveAspectRatio="none"
            aria-hidden="true"
            inner_html=shapes
        ></svg>
    }
}

fn path(outline: &str) -> String {
    format!(r#"<path d="{outline}"/>"#)
}

pub fn grid((width, height): (usize, usize)) -> String {
    format!("--columns:{width};--rows:{height}")
}

/// Something on the board that is no control, named for screen readers.
#[component]
fn Fixture(class: &'static str, name: String, #[prop(optional)] style: String) -> impl IntoView {
    view! { <div class=format!("fixture {class}") role="img" aria-label=name style=style></div> }
}
