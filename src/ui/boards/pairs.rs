//! Mahjong Solitaire and Connect.

use std::sync::{Arc, LazyLock};

use leptos::prelude::*;
use unshuffle_art::faces;
use unshuffle_art::pairs::{Heap, connect_path, connect_place, connect_size};
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, Input, connect, mahjong};

use super::pieces::Look;
use super::{BoardView, at};

/// The drawings that tiles refer to, once for a page.
pub fn face_sheet() -> AnyView {
    static SHEET: LazyLock<String> =
        LazyLock::new(|| format!("<svg>{}</svg>", faces::definitions(Face::all())));
    view! { <div class="unseen" aria-hidden="true" inner_html=SHEET.as_str()></div> }.into_any()
}

fn look(index: usize, face: Face, place: &str, style: String, is_shut: bool) -> Arc<Look> {
    Arc::new(Look {
        input: Input::Piece(index),
        name: format!("{}, {place}{}", face.words(), if is_shut { ", not free" } else { "" }),
        style,
        face: format!(
            r##"<span class="face" aria-hidden="true"><svg viewBox="0 0 60 80"><use href="#{face}"/></svg></span>"##
        ),
        is_shut,
    })
}

pub fn mahjong(board_view: BoardView, start: &mahjong::Board) -> AnyView {
    let heap = Heap::new(start.tiles().map(|(_, tile)| tile.at));
    let look_up = move |board: &Board, index| {
        let Board::Mahjong(board) = board else { return None };
        let mahjong::Tile { at: spot, face } = board.tile(index)?;
        let ((x, y), layer) = (heap.place(spot), spot.layer);
        let style = format!("{};--layer:{layer};z-index:{}", at((y, x)), Heap::order(spot));
        Some(look(index, face, &spot.to_string(), style, !board.is_free(index)))
    };
    let indices = start.tiles().map(|(index, _)| index).collect();
    let tiles = board_view.pieces(&start.clone().into(), indices, Box::new(look_up));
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
        (shades.collect_view(), tiles).into_any(),
    )
}

pub fn connect(board_view: BoardView, start: &connect::Board) -> AnyView {
    let look_up = |board: &Board, index| {
        let Board::Connect(board) = board else { return None };
        let (cell, tile) = board.find(index)?;
        let (x, y) = connect_place(cell);
        Some(look(index, tile.face, &cell.to_string(), at((y, x)), false))
    };
    let indices = start.tiles().map(|(_, tile)| usize::from(tile.index)).collect();
    let tiles = board_view.pieces(&start.clone().into(), indices, Box::new(look_up));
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
    board_view.zoomable("pairs connect", unsigned((width, height)), (tiles, path).into_any())
}

fn path_taken(before: &connect::Board, after: &connect::Board) -> Option<String> {
    let gone = before.tiles().filter(|(_, tile)| after.find(tile.index.into()).is_none());
    let [(from, _), (to, _)] = gone.collect::<Vec<_>>()[..] else { return None };
    Some(connect_path(before, before.path(from, to)?))
}

fn unsigned((width, height): (i32, i32)) -> (usize, usize) {
    (width as usize, height as usize)
}
