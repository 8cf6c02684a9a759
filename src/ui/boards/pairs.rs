//! Mahjong Solitaire and Connect. The style sheet turns the table, and takes each face from the
//! player's tile set.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::framing::{CloseUp, Lie};
use unshuffle_art::pairs::{
    Heap, LANE, bounds, connect_path, connect_place, connect_size, slide_marks,
};
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, Input, connect, mahjong};

use super::pieces::Look;
use super::{BoardView, at, fixture, overlay, path};
use crate::model::messages::names::sliding_rule;

/// The faces in a row of a tile set's sheet.
const SHEET_WIDTH: usize = 7;

fn look(index: usize, face: Face, place: &str, style: &str, is_shut: bool) -> Arc<Look> {
    let nth = Face::all().position(|other| other == face).unwrap_or(0);
    Arc::new(Look {
        input: Input::Piece(index),
        name: format!("{}, {place}{}", face.words(), if is_shut { ", not free" } else { "" }),
        style: format!("{style};--art-x:{};--art-y:{}", nth % SHEET_WIDTH, nth / SHEET_WIDTH),
        face: r#"<span class="face"></span>"#.into(),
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
        Some(look(index, face, &spot.to_string(), &style, !board.is_free(index)))
    };
    let indices = start.tiles().map(|(index, _)| index).collect();
    let tiles = board_view.pieces(&start.clone().into(), indices, Box::new(look_up));
    let places = move || match board_view.board.get() {
        Board::Mahjong(board) => board.tiles().map(|(_, tile)| tile.at).collect(),
        _ => Vec::new(),
    };
    let layers = start.tiles().map(|(_, tile)| tile.at.layer).max().unwrap_or(0);
    let shades = (1..=layers).map(|layer| {
        let outline = Memo::new(move |_| {
            path(&heap.outline(places().into_iter().filter(|at| at.layer == layer)))
        });
        let style = format!("z-index:{}", Heap::order([0, 0, layer].into()) - 1);
        view! { <div class="shade" style=style>{overlay("rim", unsigned(heap.size), outline.into())}</div> }
    });
    let left = Signal::derive(move || bounds(places().into_iter().map(|at| heap.place(at))));
    let content = (shades.collect_view(), tiles).into_any();
    table(board_view, "mahjong", heap.size, (left, Heap::SURROUND), content)
}

pub fn connect(board_view: BoardView, start: &connect::Board) -> AnyView {
    let look_up = |board: &Board, index| {
        let Board::Connect(board) = board else { return None };
        let (cell, tile) = board.find(index)?;
        let (x, y) = connect_place(cell);
        Some(look(index, tile.face, &cell.to_string(), &at((y, x)), false))
    };
    let indices = start.tiles().map(|(_, tile)| usize::from(tile.index)).collect();
    let tiles = board_view.pieces(&start.clone().into(), indices, Box::new(look_up));
    let first = start.clone();
    // The board, and the way between the pair that left it last.
    let state = Memo::new(move |last: Option<&(connect::Board, String)>| {
        let Board::Connect(board) = board_view.board.get() else {
            return (first.clone(), String::new());
        };
        let points = last.and_then(|(before, _)| path_taken(before, &board));
        (board, points.unwrap_or_default())
    });
    let size = connect_size(start);
    let trail = move || format!(r#"<polyline points="{}"/>"#, state.read().1);
    let rule = sliding_rule(start.slide()).map(|words| {
        let marks = Memo::new(move |_| path(&slide_marks(&state.read().0)));
        (
            overlay("slide-marks", unsigned(size), marks.into()),
            fixture("rule", words, String::new()),
        )
    });
    let content = (rule, tiles, overlay("trail", unsigned(size), Signal::derive(trail))).into_any();
    let left = move || bounds(state.read().0.tiles().map(|(cell, _)| connect_place(cell)));
    table(board_view, "connect", size, (Signal::derive(left), LANE), content)
}

/// `left` is the bounds of the tiles that are left, which the view closes in on with `room` round them.
fn table(
    board_view: BoardView,
    game: &str,
    size: (i32, i32),
    (left, room): (Signal<[i32; 4]>, i32),
    content: AnyView,
) -> AnyView {
    let close_up = Memo::new(move |before: Option<&CloseUp>| match before {
        Some(&before) if board_view.board.with(Board::is_won) => before,
        _ => CloseUp::of(size, left.get(), room, before.copied()),
    });
    let (width, height) = size;
    let framing = move || {
        let CloseUp { percent, centre: (x, y) } = close_up.get();
        format!("--near:{percent};--aside:{};--above:{}", width / 2 - x, height / 2 - y)
    };
    let lie = match Lie::best(size) {
        Lie::AsItIs => "",
        Lie::Turned => " turned",
        Lie::Squat => " squat",
    };
    board_view.zoomable(
        format!("pairs {game}{lie}"),
        format!("--table-width:{width};--table-height:{height}"),
        view! { <div class="table" style=framing>{content}</div> }.into_any(),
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
