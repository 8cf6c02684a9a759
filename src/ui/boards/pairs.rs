//! Mahjong Solitaire and Connect.

use std::sync::LazyLock;

use leptos::prelude::*;
use unshuffle_art::faces;
use unshuffle_art::pairs::{Heap, connect_path, connect_place, connect_size};
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, Input, connect, mahjong};

use super::{BoardView, PieceLook, at};

/// A tile as it stands now.
#[derive(Clone, PartialEq)]
struct Shown {
    face: Face,
    place: String,
    style: String,
    is_gone: bool,
    is_shut: bool,
}

/// The drawings that tiles refer to, once for a page.
pub fn face_sheet() -> AnyView {
    static SHEET: LazyLock<String> =
        LazyLock::new(|| format!("<svg>{}</svg>", faces::definitions(Face::all())));
    view! { <div class="unseen" aria-hidden="true" inner_html=SHEET.as_str()></div> }.into_any()
}

/// `look` finds the tile on a board. Once it has gone, it fades as it last stood.
fn tile(
    board_view: BoardView,
    index: usize,
    first: Shown,
    look: impl Fn(&Board) -> Option<Shown> + Send + Sync + 'static,
) -> AnyView {
    let shown = Memo::new(move |last: Option<&Shown>| {
        board_view
            .board
            .with(&look)
            .unwrap_or_else(|| Shown { is_gone: true, ..last.unwrap_or(&first).clone() })
    });
    let name = Signal::derive(move || {
        let Shown { face, place, is_shut, .. } = shown.get();
        format!("{}, {place}{}", face.words(), if is_shut { ", not free" } else { "" })
    });
    let drawing =
        move || format!(r##"<svg viewBox="0 0 60 80"><use href="#{}"/></svg>"##, shown.read().face);
    let look = PieceLook {
        is_gone: Signal::derive(move || shown.read().is_gone),
        is_shut: Signal::derive(move || shown.read().is_shut),
        ..PieceLook::new(
            index,
            Input::Piece(index),
            name,
            Signal::derive(move || shown.get().style),
        )
    };
    board_view.piece(
        look,
        view! { <span class="face" aria-hidden="true" inner_html=drawing></span> }.into_any(),
    )
}

pub fn mahjong(board_view: BoardView, start: &mahjong::Board) -> AnyView {
    let heap = Heap::new(start.tiles().map(|(_, tile)| tile.at));
    let show = move |board: &mahjong::Board, index| {
        let mahjong::Tile { at: spot, face } = board.tile(index)?;
        let ((x, y), layer) = (heap.place(spot), spot.layer);
        let style = format!("{};--layer:{layer};z-index:{}", at((y, x)), Heap::order(spot));
        Some(Shown {
            face,
            place: spot.to_string(),
            style,
            is_gone: false,
            is_shut: !board.is_free(index),
        })
    };
    let tiles = start.tiles().filter_map(|(index, _)| {
        let look = move |board: &Board| {
            if let Board::Mahjong(it) = board { show(it, index) } else { None }
        };
        Some(tile(board_view, index, show(start, index)?, look))
    });
    let layers = start.tiles().map(|(_, tile)| tile.at.layer).max().unwrap_or(0);
    let shades = (1..=layers).map(|layer| {
        let outline = move || {
            let Board::Mahjong(board) = board_view.board.get() else { return String::new() };
            heap.outline(board.tiles().map(|(_, tile)| tile.at).filter(|at| at.layer == layer))
        };
        let style = format!("z-index:{}", Heap::order([0, 0, layer].into()) - 1);
        view! {
            <svg class="shade" style=style viewBox=format!("0 0 {} {}", heap.size.0, heap.size.1) aria-hidden="true">
                <path d=outline />
            </svg>
        }
    });
    board_view.zoomable(
        "pairs mahjong",
        unsigned(heap.size),
        (shades.collect_view(), tiles.collect_view()).into_any(),
    )
}

pub fn connect(board_view: BoardView, start: &connect::Board) -> AnyView {
    let show = |board: &connect::Board, index| {
        let (cell, tile) = board.find(index)?;
        let (x, y) = connect_place(cell);
        Some(Shown {
            face: tile.face,
            place: cell.to_string(),
            style: at((y, x)),
            is_gone: false,
            is_shut: false,
        })
    };
    let tiles = start.tiles().map(|(_, tile)| usize::from(tile.index)).filter_map(|index| {
        let look = move |board: &Board| {
            if let Board::Connect(it) = board { show(it, index) } else { None }
        };
        Some(tile(board_view, index, show(start, index)?, look))
    });
    let trail = Memo::new(move |last: Option<&Option<(connect::Board, String)>>| {
        let Board::Connect(board) = board_view.board.get() else { return None };
        let points =
            last.and_then(Option::as_ref).and_then(|(before, _)| path_taken(before, &board));
        Some((board, points.unwrap_or_default()))
    });
    // The class flips with each move, and with it the animation's name, so that it runs again.
    let is_odd = move || board_view.board.with(Board::moves_left).is_some_and(|left| left % 2 == 1);
    let (width, height) = connect_size(start);
    let path = view! {
        <svg class="trail" class:again=is_odd viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            <polyline points=move || trail.get().map(|(_, points)| points) />
        </svg>
    };
    board_view.zoomable(
        "pairs connect",
        unsigned((width, height)),
        (tiles.collect_view(), path).into_any(),
    )
}

fn path_taken(before: &connect::Board, after: &connect::Board) -> Option<String> {
    let gone = before.tiles().filter(|(_, tile)| after.find(tile.index.into()).is_none());
    let [(from, _), (to, _)] = gone.collect::<Vec<_>>()[..] else { return None };
    Some(connect_path(before, before.path(from, to)?))
}

fn unsigned((width, height): (i32, i32)) -> (usize, usize) {
    (width as usize, height as usize)
}
