//! The arrow puzzles as flat boards: one for Clear and Clear Snakes, and one a layer for Clear 3D.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::arrows::{self, BY_ARROW, GLYPH, HEAD, Rope, css};
use unshuffle_art::cubes::GLYPHS;
use unshuffle_engine::clear::{self, Arrow, Piece};
use unshuffle_engine::{Board, Input, Spot};

use super::pieces::Look;
use super::{BoardView, at, cubes, fixture, grid};

pub fn view(board_view: BoardView, start: &clear::Board) -> AnyView {
    if start.depth() > 1 {
        return in_layers(board_view, start);
    }
    let is_rope = arrows::rope_test(start, board_view.board.with_untracked(Board::game));
    let paints = arrows::rope_paints(start);
    let looks = start.pieces().map(|(index, piece)| match is_rope(piece) {
        true => rope(start, (index, piece), paints[index]),
        false => block(start, (index, piece)),
    });
    let walls = start
        .walls()
        .iter()
        .map(|wall| fixture("wall", format!("Wall, {}", start.cell_name(*wall)), place(*wall)));
    let content = (walls.collect_view(), pieces(board_view, start, looks.collect())).into_any();
    board_view.zoomable("clear", (start.width(), start.height()), content)
}

fn place(spot: Spot) -> String {
    at((spot.row, spot.column))
}

fn is_gone(board_view: BoardView, index: usize) -> bool {
    board_view
        .board
        .with(|board| matches!(board, Board::Clear(board) if board.piece(index).is_none()))
}

/// A piece looks the same until it leaves, so each look is made once. They come by rising index.
fn pieces(board_view: BoardView, start: &clear::Board, looks: Vec<(usize, Arc<Look>)>) -> AnyView {
    let indices = looks.iter().map(|(index, _)| *index).collect();
    let look_up = move |board: &Board, index| {
        let Board::Clear(board) = board else { return None };
        board.piece(index)?;
        Some(looks[looks.binary_search_by_key(&index, |(index, _)| *index).ok()?].1.clone())
    };
    board_view.pieces(&start.clone().into(), indices, Box::new(look_up))
}

fn look(
    start: &clear::Board,
    (index, piece): (usize, &Piece),
    style: &str,
    face: String,
) -> (usize, Arc<Look>) {
    let way = piece.arrow.words(start.depth() == 1);
    let mut name = format!("{}, points {way}", start.name(index));
    if let [_, body @ ..] = &piece.cells[..]
        && !body.is_empty()
    {
        let cells = body.iter().map(|&cell| start.cell_name(cell));
        name += &format!(", body {}", cells.collect::<Vec<_>>().join(" "));
    }
    let ([down, right, _], far) = (piece.arrow.step(), arrows::way_out(start, piece));
    let style = format!("{style};--right:{right};--down:{down};--far:{far}");
    (index, Arc::new(Look { input: Input::Piece(index), name, style, face, is_shut: false }))
}

fn block(start: &clear::Board, (index, piece): (usize, &Piece)) -> (usize, Arc<Look>) {
    let (corner, rows, columns) = arrows::extent(piece);
    let paint = css(BY_ARROW[piece.arrow as usize]);
    let style = format!("{};--tall:{rows};--wide:{columns};--paint:{paint}", place(corner));
    let glyph = match piece.arrow {
        Arrow::Up => GLYPHS[1],
        Arrow::Down => GLYPHS[2],
        _ => GLYPH,
    };
    let turn = arrows::turn(piece.arrow);
    let face = format!(
        r#"<span class="face"><svg viewBox="-42 -42 84 84" aria-hidden="true"><path d="{glyph}" transform="rotate({turn})"/></svg></span>"#
    );
    look(start, (index, piece), &style, face)
}

/// A rope is one dash on a path that runs on to the edge, so that it slithers when the dash moves.
fn rope(
    start: &clear::Board,
    (index, piece): (usize, &Piece),
    paint: [u8; 3],
) -> (usize, Arc<Look>) {
    let (Rope { path, length }, far) = (Rope::new(piece), 100 * arrows::way_out(start, piece));
    let [down, right, _] = piece.arrow.step().map(i32::from);
    let track = format!("{path}L{} {}", right * far, down * far);
    let style = format!("{};--paint:{};--length:{length}", place(piece.head()), css(paint));
    let head = format!(r#"<path d="{HEAD}" transform="rotate({})"/>"#, arrows::turn(piece.arrow));
    let face = format!(
        r#"<svg class="rope" viewBox="-50 -50 100 100" aria-hidden="true"><path class="grip" d="{path}"/><path class="strand edge" d="{track}"/><g class="head edge">{head}</g><path class="strand" d="{track}"/><g class="head">{head}</g><path class="strand gloss" d="{track}"/></svg>"#
    );
    look(start, (index, piece), &style, face)
}

/// The slices are there at first paint and without scripts; the cubes take their place afterwards.
fn in_layers(board_view: BoardView, start: &clear::Board) -> AnyView {
    let size = (start.width(), start.height());
    let slices = (0..start.depth() as u8).map(|layer| {
        let heads = start.pieces().filter(|(_, piece)| piece.head().layer == layer);
        let letters = (0..size.0 as u8).map(|at| view! { <i>{clear::column_name(at)}</i> });
        let numbers = (1..=size.1).map(|row| view! { <i>{row}</i> });
        view! {
            <div class="slice" role="group" aria-label=format!("Layer {layer}")>
                <b aria-hidden="true">{format!("L{layer}")}</b>
                <div class="letters" aria-hidden="true">{letters.collect_view()}</div>
                <div class="numbers" aria-hidden="true">{numbers.collect_view()}</div>
                <div class="well">
                    {bodies(board_view, start, layer)}
                    {pieces(board_view, start, heads.map(|piece| block(start, piece)).collect())}
                </div>
            </div>
        }
    });
    let shows_cubes = move || board_view.interaction.is_some_and(|it| it.shows_cubes.get());
    view! {
        <div class="tray clear solid" style=grid((1, 1))>
            <div class="well">
                <div class="slices" tabindex="0" style=grid(size) hidden=shows_cubes>{slices.collect_view()}</div>
                {board_view.interaction.map(|it| cubes::view(board_view, it))}
            </div>
        </div>
    }
    .into_any()
}

/// The cells in a layer that their piece's own button does not cover.
fn bodies(board_view: BoardView, start: &clear::Board, layer: u8) -> AnyView {
    let loose = start.pieces().flat_map(|(index, piece)| {
        let is_loose = move |cell: &&Spot| !piece.is_straight() || cell.layer != piece.head().layer;
        let cells = piece.cells[1..].iter().filter(is_loose).filter(|cell| cell.layer == layer);
        cells.map(move |&cell| {
            let style = format!("{};--paint:{}", place(cell), css(BY_ARROW[piece.arrow as usize]));
            view! { <div class="fixture body" style=style hidden=move || is_gone(board_view, index)></div> }
        })
    });
    loose.collect_view().into_any()
}
