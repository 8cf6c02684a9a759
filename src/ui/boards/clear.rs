//! The arrow puzzles as flat boards. The layers of Clear 3D lie side by side on one.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::arrows::{self, BY_ARROW, HEAD, Rope, css};
use unshuffle_art::shaped;
use unshuffle_art::slices::Slices;
use unshuffle_engine::clear::{self, Piece};
use unshuffle_engine::{Board, GameKind, Input, Spot};
use unshuffle_words::t;

use super::cubes::Cubes;
use super::pieces::{Look, Pieces};
use super::zoomable::Zoomable;
use super::{BoardState, Fixture, Overlay, at, extent, grid, heading_of, path, scenic, use_board};
use crate::model::messages::pieces::arrows_way;
use crate::model::pointing::Pointing;

/// On a board of more cells, shadows are too small to see and slow to paint.
const MOST_CELLS_WITH_SHADOWS: usize = 300;
/// After a tap, the browser lays out and paints only the group that it changed.
const PIECES_A_GROUP: usize = 64;

/// The layers are there at first paint and without scripts; the cubes take their place afterwards.
#[component]
pub fn ClearBoard(start: clear::Board, game: GameKind) -> impl IntoView {
    let state = use_board();
    Effect::watch(move || state.board.with(|_| ()), move |_, _, _| state.taps.let_go(), false);
    let Some(interaction) = state.interaction.filter(|_| start.depth() > 1) else {
        return view! { <FlatBoard start game /> }.into_any();
    };
    let start = StoredValue::new(start);
    view! {
        <Show
            when=move || interaction.shows_cubes.get()
            fallback=move || view! { <FlatBoard start=start.get_value() game /> }
        >
            <Cubes start=start.get_value() on_press=interaction.on_press />
        </Show>
    }
    .into_any()
}

pub(super) fn current(state: BoardState) -> Option<clear::Board> {
    if let Board::Clear(board) = state.board.get() { Some(board) } else { None }
}

#[component]
fn FlatBoard(start: clear::Board, game: GameKind) -> impl IntoView {
    let state = use_board();
    let slices = Slices::of(&start);
    let size = slices.size;
    let has_layers = start.depth() > 1;
    let floors =
        has_layers.then(|| view! { <Overlay class="floors" size shapes=slices.floors(&start) /> });
    let walls = start.walls().iter().map(|&wall| {
        let name = t!("Wall, {place}", place = start.cell_name(wall));
        view! { <Fixture class="wall" name style=at(slices.place(wall)) /> }
    });
    let walls = walls.collect_view();
    let is_shaped = shaped::is_shaped(&start);
    let whole = start.clone();
    let classes = [
        (true, "clear"),
        (has_layers, " layers"),
        (is_shaped, " shaped"),
        (size.0 * size.1 > MOST_CELLS_WITH_SHADOWS, " dense"),
    ];
    let class = classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect();
    view! {
        <Zoomable class style=grid(size)>
            {floors}
            {walls}
            {has_layers.then(|| view! { <Bodies slices /> })}
            <Arrows start game slices />
            <Lane slices />
            <Chain slices />
            <Show when=move || is_shaped && state.board.read().is_won()>
                <Overlay class="shape" size shapes=path(&slices.outline(shaped::cells(&whole))) />
            </Show>
        </Zoomable>
    }
}

/// A piece looks the same until it bumps or leaves, so each look is made once.
#[component]
fn Arrows(start: clear::Board, game: GameKind, slices: Slices) -> impl IntoView {
    let state = use_board();
    let start = &start;
    let is_rope = arrows::rope_test(start, game);
    let paints = arrows::rope_paints(start);
    let mut looks = vec![None; paints.len()];
    for (index, piece) in start.pieces() {
        let (style, face) = match start.depth() == 1 && is_rope(piece) {
            true => rope(start, piece, paints[index]),
            false => block(piece, slices, start.depth() == 1),
        };
        looks[index] = Some(look(start, index, piece, &style, face));
    }
    let looks = Arc::new(looks);
    let bump = Memo::new(move |_| {
        let nudged = state.marks.get().highlights.nudged?;
        let board = current(state)?;
        Some((nudged, arrows::lane(&board, board.piece(nudged)?).1))
    });
    let look_up = move |board: &Board, index| {
        let Board::Clear(board) = board else { return None };
        board.piece(index)?;
        let look = looks.get(index)?.clone()?;
        let Some((_, room)) = bump.get().filter(|(nudged, _)| *nudged == index) else {
            return Some(look);
        };
        let style = format!("{};--room:{room}", look.style);
        Some(Arc::new(Look { style, ..Look::clone(&look) }))
    };
    let indices: Vec<_> = start.pieces().map(|(index, _)| index).collect();
    let group = |indices: &[usize]| {
        view! { <Pieces start=start.clone() indices=indices.into() look_up=Box::new(look_up.clone()) /> }
    };
    indices.chunks(PIECES_A_GROUP).map(group).collect_view()
}

fn look(start: &clear::Board, index: usize, piece: &Piece, style: &str, face: String) -> Arc<Look> {
    let way = arrows_way(piece.arrow, start.depth() == 1);
    let mut name = t!("{place}, points {way}", place = start.name(index), way);
    if let [_, body @ ..] = &piece.cells[..]
        && !body.is_empty()
    {
        let cells = body.iter().map(|&cell| start.cell_name(cell));
        name = t!(
            "{piece}, body {places}",
            piece = name,
            places = cells.collect::<Vec<_>>().join(" ")
        );
    }
    // Among layers, a piece that flew far would cross the others.
    let far = if start.depth() == 1 { arrows::way_out(start, piece) } else { 1 };
    let [down, right, _] = piece.arrow.step();
    let style = format!("{style};{};--far:{far}", heading_of((down, right)));
    Arc::new(Look { input: Input::Piece(index), name, style, face, is_shut: false })
}

/// Its style and its face. A scene has its own paints, but layers keep those of their cubes.
fn block(piece: &Piece, slices: Slices, is_flat: bool) -> (String, String) {
    let (corner, rows, columns) = arrows::extent(piece);
    let (place, glyph) = (at(slices.place(corner)), piece.arrow as usize);
    let paint = css(BY_ARROW[glyph]);
    let paint = if is_flat { scenic(glyph, &paint) } else { paint };
    let style = format!("{place};{};--paint:{paint};--glyph:{glyph}", extent([rows, columns]));
    (style, r#"<span class="face"></span>"#.into())
}

/// A rope is one dash on a path that runs on to the edge, so that it slithers when the dash moves.
fn rope(start: &clear::Board, piece: &Piece, paint: [u8; 3]) -> (String, String) {
    let (Rope { path, length }, far) = (Rope::new(piece), 100 * arrows::way_out(start, piece));
    let [down, right, _] = piece.arrow.step().map(i32::from);
    let track = format!("{path}L{} {}", right * far, down * far);
    let Spot { row, column, .. } = piece.head();
    let style = format!("{};--paint:{};--length:{length}", at((row, column)), css(paint));
    let head = format!(r#"<path d="{HEAD}" transform="rotate({})"/>"#, arrows::turn(piece.arrow));
    let face = format!(
        r#"<svg class="rope" viewBox="-50 -50 100 100" aria-hidden="true"><path class="grip" d="{path}"/><path class="strand edge" d="{track}"/><g class="head edge">{head}</g><path class="strand" d="{track}"/><g class="head">{head}</g><path class="strand gloss" d="{track}"/></svg>"#
    );
    (style, face)
}

/// The lane of a piece that is held, or as much of one as a piece ran along, with where it hit.
#[component]
fn Lane(slices: Slices) -> impl IntoView {
    let state = use_board();
    move || {
        let held = state.taps.held.get();
        let index = held.or(state.marks.get().highlights.nudged)?;
        let board = current(state)?;
        let piece = board.piece(index)?;
        let (cells, open) = arrows::lane(&board, piece);
        let impact = cells.get(open).filter(|_| held.is_none()).map(|&cell| {
            view! { <div class="fixture impact" style=at(slices.place(cell))></div> }
        });
        let shown = if held.is_some() { cells.len() } else { open };
        let head = held.map(|_| piece.head());
        let outline = slices.outline(head.into_iter().chain(cells.into_iter().take(shown)));
        Some(view! {
            <Overlay class="lane" size=slices.size shapes=path(&outline) />
            {impact}
        })
    }
}

/// A line from each piece of a hint's chain to where it runs into the next.
#[component]
fn Chain(slices: Slices) -> impl IntoView {
    let state = use_board();
    let shapes = move || {
        let mut outline = String::new();
        for cells in current(state).iter().flat_map(|it| links(it, &state.pointing.read())) {
            let [(from_y, from_x), (y, x)] =
                [cells[0], cells[cells.len() - 1]].map(|it| slices.place(it));
            outline += &format!("M{from_x}.5 {from_y}.5L{x}.5 {y}.5");
        }
        // Once for the line, and once for its edge.
        path(&outline).repeat(2)
    };
    view! { <Overlay class="chain" size=slices.size shapes /> }
}

/// For each piece of a chain but the last, the cells from its head to the one that stops it.
pub(super) fn links(board: &clear::Board, pointing: &Pointing) -> Vec<Vec<Spot>> {
    let link = |&index: &usize| {
        let piece = board.piece(index).filter(|_| pointing.is_a_chain)?;
        let (cells, open) = arrows::lane(board, piece);
        Some([&[piece.head()], cells.get(..=open)?].concat())
    };
    pointing.subjects.iter().filter_map(link).collect()
}

/// Among layers, the cells that their piece's own button does not cover.
#[component]
fn Bodies(slices: Slices) -> impl IntoView {
    let state = use_board();
    let shapes = move || {
        let mut shapes = String::new();
        for (_, piece) in current(state).iter().flat_map(clear::Board::pieces) {
            let is_loose = |cell: &&Spot| !piece.is_straight() || cell.layer != piece.head().layer;
            for (y, x) in piece.cells[1..].iter().filter(is_loose).map(|&cell| slices.place(cell)) {
                let paint = css(BY_ARROW[piece.arrow as usize]);
                shapes += &format!(r#"<circle cx="{x}.5" cy="{y}.5" r=".34" fill="{paint}"/>"#);
            }
        }
        shapes
    };
    view! { <Overlay class="bodies" size=slices.size shapes /> }
}
