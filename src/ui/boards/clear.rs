//! The arrow puzzles as flat boards: one for Clear and Clear Snakes, and one a layer for Clear 3D.

use leptos::prelude::*;
use unshuffle_art::arrows::{self, BY_ARROW, GLYPH, HEAD, Rope, css};
use unshuffle_art::cubes::GLYPHS;
use unshuffle_engine::clear::{self, Arrow, Piece};
use unshuffle_engine::{Board, Input, Spot};

use super::{BoardView, PieceLook, at, cubes, fixture, grid};

pub fn view(board_view: BoardView, start: &clear::Board) -> AnyView {
    if start.depth() > 1 {
        return in_layers(board_view, start);
    }
    let is_rope = arrows::rope_test(start, board_view.board.with_untracked(Board::game));
    let paints = arrows::rope_paints(start);
    let pieces = start.pieces().map(|(index, piece)| match is_rope(piece) {
        true => rope(board_view, start, (index, piece), paints[index]),
        false => block(board_view, start, (index, piece)),
    });
    let walls = start
        .walls()
        .iter()
        .map(|wall| fixture("wall", format!("Wall, {}", start.cell_name(*wall)), place(*wall)));
    let content = (walls.collect_view(), pieces.collect_view()).into_any();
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

fn button(
    board_view: BoardView,
    start: &clear::Board,
    index: usize,
    style: String,
    face: AnyView,
) -> AnyView {
    let Some(piece) = start.piece(index) else { return ().into_any() };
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
    let look = PieceLook::new(index, Input::Piece(index), name.into(), style.into());
    board_view.piece(
        PieceLook { is_gone: Signal::derive(move || is_gone(board_view, index)), ..look },
        face,
    )
}

fn block(board_view: BoardView, start: &clear::Board, (index, piece): (usize, &Piece)) -> AnyView {
    let (corner, rows, columns) = arrows::extent(piece);
    let paint = css(BY_ARROW[piece.arrow as usize]);
    let style = format!("{};--tall:{rows};--wide:{columns};--paint:{paint}", place(corner));
    let glyph = match piece.arrow {
        Arrow::Up => GLYPHS[1],
        Arrow::Down => GLYPHS[2],
        _ => GLYPH,
    };
    let face = view! {
        <span class="face">
            <svg viewBox="-42 -42 84 84" aria-hidden="true">
                <path d=glyph transform=format!("rotate({})", arrows::turn(piece.arrow)) />
            </svg>
        </span>
    };
    button(board_view, start, index, style, face.into_any())
}

/// A rope is one dash on a path that runs on to the edge, so that it slithers when the dash moves.
fn rope(
    board_view: BoardView,
    start: &clear::Board,
    (index, piece): (usize, &Piece),
    paint: [u8; 3],
) -> AnyView {
    let (Rope { path, length }, far) = (Rope::new(piece), 100 * arrows::way_out(start, piece));
    let [down, right, _] = piece.arrow.step().map(i32::from);
    let track = format!("{path}L{} {}", right * far, down * far);
    let style = format!("{};--paint:{};--length:{length}", place(piece.head()), css(paint));
    let turn = format!("rotate({})", arrows::turn(piece.arrow));
    let face = view! {
        <svg class="rope" viewBox="-50 -50 100 100" aria-hidden="true">
            <path class="grip" d=path />
            <path class="strand edge" d=track.clone() />
            <g class="head edge"><path d=HEAD transform=turn.clone() /></g>
            <path class="strand" d=track.clone() />
            <g class="head"><path d=HEAD transform=turn /></g>
            <path class="strand gloss" d=track />
        </svg>
    };
    button(board_view, start, index, style, face.into_any())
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
                    {heads.map(|piece| block(board_view, start, piece)).collect_view()}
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
