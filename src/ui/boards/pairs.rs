//! Mahjong Solitaire and Connect. The style sheet turns the table, and takes each face from the
//! player's tile set.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::framing::{CloseUp, Lie};
use unshuffle_art::pairs::{
    Heap, LANE, bounds, connect_path, connect_place, connect_size, slide_marks,
};
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, GameKind, Input, connect, mahjong};
use unshuffle_words::t;

use super::pieces::{Look, Pieces};
use super::zoomable::Zoomable;
use super::{Fixture, Overlay, at, path, use_board};
use crate::model::messages::names::sliding_rule;
use crate::model::messages::pieces::face as face_name;
use crate::model::messages::words::with_commas;
use crate::ui::preferences::use_tile_set;

/// The faces in a row of a tile set's sheet.
const SHEET_WIDTH: usize = 7;

/// The tiles in the wreath on a table that is cleared.
const WREATH_TILES: usize = 10;

/// Where a face is on its sheet.
fn art(face: Face) -> String {
    let nth = Face::all().position(|other| other == face).unwrap_or(0);
    format!("--art-x:{};--art-y:{}", nth % SHEET_WIDTH, nth / SHEET_WIDTH)
}

/// A ring of the faces that a board had, as HTML.
fn wreath(faces: Vec<Face>) -> String {
    let kinds: Vec<_> = Face::all().filter(|face| faces.contains(face)).collect();
    let tiles = kinds.iter().cycle().take(WREATH_TILES).zip(0..);
    let tile = |(&face, nth): (_, u8)| format!(r#"<i style="--nth:{nth};{}"></i>"#, art(face));
    tiles.map(tile).collect()
}

fn look(
    index: usize,
    face: Face,
    tile_set: &str,
    place: &str,
    style: &str,
    is_shut: bool,
) -> Arc<Look> {
    let remark = is_shut.then(|| t!("not free").into());
    Arc::new(Look {
        input: Input::Piece(index),
        name: with_commas([Some(face_name(tile_set, face)), Some(place.into()), remark]),
        style: format!("{style};{}", art(face)),
        face: r#"<span class="face"></span>"#.into(),
        is_shut,
    })
}

#[component]
pub fn MahjongBoard(start: mahjong::Board) -> impl IntoView {
    let state = use_board();
    let tile_set = use_tile_set(GameKind::Mahjong);
    let faces = start.tiles().map(|(_, tile)| tile.face).collect();
    let heap = Heap::new(start.tiles().map(|(_, tile)| tile.at));
    let look_up = move |board: &Board, index| {
        let Board::Mahjong(board) = board else { return None };
        let mahjong::Tile { at: spot, face } = board.tile(index)?;
        let ((x, y), layer) = (heap.place(spot), spot.layer);
        let style = format!("{};--layer:{layer};z-index:{}", at((y, x)), Heap::order(spot));
        Some(look(index, face, tile_set.get(), &spot.name(), &style, !board.is_free(index)))
    };
    let indices = start.tiles().map(|(index, _)| index).collect();
    let places = move || match state.board.get() {
        Board::Mahjong(board) => board.tiles().map(|(_, tile)| tile.at).collect(),
        _ => Vec::new(),
    };
    let layers = start.tiles().map(|(_, tile)| tile.at.layer).max().unwrap_or(0);
    let shades = (1..=layers).map(move |layer| {
        let outline = Memo::new(move |_| {
            path(&heap.outline(places().into_iter().filter(|at| at.layer == layer)))
        });
        let style = format!("z-index:{}", Heap::order([0, 0, layer].into()) - 1);
        view! {
            <div class="shade" style=style>
                <Overlay class="rim" size=unsigned(heap.size) shapes=outline />
            </div>
        }
    });
    let left = move || bounds(places().into_iter().map(|at| heap.place(at)));
    view! {
        <Table game="mahjong" size=heap.size faces left room=Heap::SURROUND>
            {shades.collect_view()}
            <Pieces start indices look_up=Box::new(look_up) />
        </Table>
    }
}

#[component]
pub fn ConnectBoard(start: connect::Board) -> impl IntoView {
    let state = use_board();
    let tile_set = use_tile_set(GameKind::Connect);
    let look_up = move |board: &Board, index| {
        let Board::Connect(board) = board else { return None };
        let (cell, tile) = board.find(index)?;
        let (x, y) = connect_place(cell);
        Some(look(index, tile.face, tile_set.get(), &cell.name(), &at((y, x)), false))
    };
    let indices = start.tiles().map(|(_, tile)| usize::from(tile.index)).collect();
    let faces = start.tiles().map(|(_, tile)| tile.face).collect();
    let first = start.clone();
    // The board, and the way between the pair that left it last.
    let shown = Memo::new(move |last: Option<&(connect::Board, String)>| {
        let Board::Connect(board) = state.board.get() else {
            return (first.clone(), String::new());
        };
        let points = last.and_then(|(before, _)| path_taken(before, &board));
        (board, points.unwrap_or_default())
    });
    let size = connect_size(&start);
    let trail = move || format!(r#"<polyline points="{}"/>"#, shown.read().1);
    let opening = move || {
        let points = state.pointing.read().path.map(|path| connect_path(&shown.read().0, path));
        format!(r#"<polyline points="{}"/>"#, points.unwrap_or_default())
    };
    let rule = sliding_rule(start.slide()).map(|words| {
        let marks = Memo::new(move |_| path(&slide_marks(&shown.read().0)));
        view! {
            <Overlay class="slide-marks" size=unsigned(size) shapes=marks />
            <Fixture class="rule" name=words.into() />
        }
    });
    let left = move || bounds(shown.read().0.tiles().map(|(cell, _)| connect_place(cell)));
    view! {
        <Table game="connect" size faces left room=LANE>
            {rule}
            <Pieces start indices look_up=Box::new(look_up) />
            <Overlay class="trail" size=unsigned(size) shapes=trail />
            <Overlay class="opening" size=unsigned(size) shapes=opening />
        </Table>
    }
}

#[component]
fn Table(
    game: &'static str,
    size: (i32, i32),
    faces: Vec<Face>,
    /// The bounds of the tiles that are left, which the view closes in on.
    #[prop(into)]
    left: Signal<[i32; 4]>,
    /// What stays free round them.
    room: i32,
    children: Children,
) -> impl IntoView {
    let board = use_board().board;
    let close_up = Memo::new(move |before: Option<&CloseUp>| match before {
        Some(&before) if board.read().is_won() => before,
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
    view! {
        <Zoomable
            class=format!("pairs {game}{lie}")
            style=format!("--table-width:{width};--table-height:{height}")
        >
            <div class="table" style=framing>{children()}</div>
            <Show when=move || board.read().is_won()>
                <div class="wreath" inner_html=wreath(faces.clone())></div>
            </Show>
        </Zoomable>
    }
}

fn path_taken(before: &connect::Board, after: &connect::Board) -> Option<String> {
    let gone = before.tiles().filter(|(_, tile)| after.find(tile.index.into()).is_none());
    let [(from, _), (to, _)] = gone.collect::<Vec<_>>()[..] else { return None };
    Some(connect_path(before, before.path(from, to)?))
}

fn unsigned((width, height): (i32, i32)) -> (usize, usize) {
    (width as usize, height as usize)
}
