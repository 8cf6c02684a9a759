//! What the board shows of a move that is hinted, open or refused.

use leptos::prelude::*;
use unshuffle_art::block_path;
use unshuffle_engine::{Board, Cell, Direction, Input, Move, Obstacle, Refusal, blocks};

use super::{current, place};
use crate::model::messages::words::capitalised;
use crate::ui::boards::{BoardView, Highlights, at, extent, overlay, path};
use crate::ui::icons::{ARROWS, icon};

/// The way that a hint sends its block, and where to. Pressing that place makes the move.
pub fn hinted_way(board_view: BoardView) -> Option<AnyView> {
    let Move::Blocks(step) = board_view.marks.get().highlights.hint? else { return None };
    let (blocks::Move { piece, to }, board) = (step, current(board_view)?);
    let block = *board.pieces().get(piece)?;
    // Once for the line, and once for its edge.
    let arrow = path(&block_path::arrow(&board, step)?).repeat(2);
    let way = overlay("way", (100 * board.width(), 100 * board.height()), arrow.into());
    let Cell { row, column } = block.at;
    let style =
        format!("{};{};--from-row:{row};--from-column:{column}", place(to), extent(block.size));
    if board_view.interaction.is_none() {
        return Some(
            (view! { <div class="fixture destination" style=style></div> }, way).into_any(),
        );
    }
    let marks = view! {
        <button
            class="fixture destination"
            name="do"
            value=Input::Drag(piece, to).to_string()
            aria-label=format!("Move {} to {to}", board.name(piece))
            style=style.clone()
        ></button>
        {way}
        <span class="fixture dragging-hand" style=style></span>
    };
    Some(marks.into_any())
}

/// A mark on the wall that a block was pushed against. A block in the way marks itself.
pub fn hit_wall(board_view: BoardView) -> Option<AnyView> {
    let Highlights { nudged, pushed, .. } = board_view.marks.get().highlights;
    let (piece, way, board) = (nudged?, pushed?, current(board_view)?);
    let block = *board.pieces().get(piece)?;
    let Err(Refusal::Blocked { by: Obstacle::Wall, .. }) = board.step(piece, block.at, way) else {
        return None;
    };
    let ((row, column), [rows, columns]) = cells_ahead(block, way);
    let is_hit = |wall: &Cell| {
        (row..row + rows).contains(&wall.row) && (column..column + columns).contains(&wall.column)
    };
    let wall = board.walls().into_iter().find(is_hit)?;
    Some(view! { <div class="fixture blocker" style=place(wall)></div> }.into_any())
}

/// For those who do not drag: a button on each side to which the selected block can step. A hint's
/// own marks take their place.
pub fn step_buttons(board_view: BoardView) -> Option<AnyView> {
    let Highlights { selected, hint, .. } = board_view.interaction?.highlights.get();
    let is_hinted =
        |piece: &usize| matches!(hint, Some(Move::Blocks(step)) if step.piece == *piece);
    let piece =
        selected.filter(|piece| !is_hinted(piece) && !board_view.board.with(Board::is_won))?;
    let board = current(board_view)?;
    let block = *board.pieces().get(piece)?;
    let open = Direction::ALL.iter().filter(|&&way| board.step(piece, block.at, way).is_ok());
    Some(open.map(|&way| step_button(block, way)).collect_view().into_any())
}

/// The corner and the extent of the cells that a step would fill. They must be on the board.
fn cells_ahead(block: blocks::Piece, way: Direction) -> ((u8, u8), [u8; 2]) {
    let blocks::Piece { at: Cell { row, column }, size: [rows, columns], .. } = block;
    match way {
        Direction::Up => ((row - 1, column), [1, columns]),
        Direction::Down => ((row + rows, column), [1, columns]),
        Direction::Left => ((row, column - 1), [rows, 1]),
        Direction::Right => ((row, column + columns), [rows, 1]),
    }
}

fn step_button(block: blocks::Piece, way: Direction) -> AnyView {
    let (corner, cells) = cells_ahead(block, way);
    view! {
        <button
            class="fixture step"
            name="do"
            value=Input::Arrow(way).to_string()
            aria-label=capitalised(way.word())
            style=format!("{};{}", at(corner), extent(cells))
        >
            {icon(ARROWS[way as usize])}
        </button>
    }
    .into_any()
}
