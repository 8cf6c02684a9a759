//! What the board shows of a move that is hinted, open or refused.

use leptos::prelude::*;
use unshuffle_art::block_path;
use unshuffle_engine::{Cell, Direction, Input, Move, Obstacle, Refusal, blocks};
use unshuffle_words::t;

use super::{current, place};
use crate::model::messages::pieces;
use crate::model::messages::words::capitalised;
use crate::ui::boards::{Highlights, Overlay, at, extent, path, use_board};
use crate::ui::icons::{ARROWS, Icon};

/// The way that a hint sends its block, and where to. Pressing that place makes the move.
#[component]
pub fn HintedWay() -> impl IntoView {
    let state = use_board();
    move || {
        let Move::Blocks(step) = state.marks.get().highlights.hint? else { return None };
        let blocks::Move { piece, to } = step;
        let board = current(state)?;
        let block = *board.pieces().get(piece)?;
        let way = arrow("way", &board, step)?;
        let Cell { row, column } = block.at;
        let style =
            format!("{};{};--from-row:{row};--from-column:{column}", place(to), extent(block.size));
        if state.interaction.is_none() {
            return Some(
                view! { <div class="fixture destination" style=style></div> {way} }.into_any(),
            );
        }
        let marks = view! {
            <button
                class="fixture destination"
                name="do"
                value=Input::Drag(piece, to).to_string()
                aria-label=t!("Move {letter} to {place}", letter = board.name(piece), place = to.name())
                style=style.clone()
            ></button>
            {way}
            <span class="fixture dragging-hand" style=style></span>
        };
        Some(marks.into_any())
    }
}

/// The way that a block went in a slip.
#[component]
pub fn WrongWay() -> impl IntoView {
    let state = use_board();
    move || {
        let Move::Blocks(step) = state.marks.get().highlights.slip? else { return None };
        arrow("way wrong", &current(state)?, step)
    }
}

fn arrow(class: &'static str, board: &blocks::Board, step: blocks::Move) -> Option<AnyView> {
    // Once for the line, and once for its edge.
    let shapes = path(&block_path::arrow(board, step)?).repeat(2);
    let size = (100 * board.width(), 100 * board.height());
    Some(view! { <Overlay class size shapes /> }.into_any())
}

/// A mark on the wall that a block was pushed against. A block in the way marks itself.
#[component]
pub fn HitWall() -> impl IntoView {
    let state = use_board();
    let wall = move || {
        let Highlights { nudged, pushed, .. } = state.marks.get().highlights;
        wall_ahead(nudged?, pushed?, &current(state)?)
    };
    view! {
        <ShowLet some=wall let:wall>
            <div class="fixture blocker" style=place(wall)></div>
        </ShowLet>
    }
}

fn wall_ahead(piece: usize, way: Direction, board: &blocks::Board) -> Option<Cell> {
    let block = *board.pieces().get(piece)?;
    let Err(Refusal::Blocked { by: Obstacle::Wall, .. }) = board.step(piece, block.at, way) else {
        return None;
    };
    let ((row, column), [rows, columns]) = cells_ahead(block, way);
    board.walls().into_iter().find(|wall| {
        (row..row + rows).contains(&wall.row) && (column..column + columns).contains(&wall.column)
    })
}

/// For those who do not drag: a button on each side to which the selected block can step. A hint's
/// own marks take their place.
#[component]
pub fn StepButtons() -> impl IntoView {
    let state = use_board();
    move || {
        let Highlights { selected, hint, .. } = state.marks.get().highlights;
        let piece = selected?;
        let is_hinted = matches!(hint, Some(Move::Blocks(step)) if step.piece == piece);
        if is_hinted || state.board.read().is_won() {
            return None;
        }
        let board = current(state)?;
        let block = *board.pieces().get(piece)?;
        let open = Direction::ALL.iter().filter(|&&way| board.step(piece, block.at, way).is_ok());
        Some(open.map(|&way| view! { <StepButton block way /> }).collect_view())
    }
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

#[component]
fn StepButton(block: blocks::Piece, way: Direction) -> impl IntoView {
    let (corner, cells) = cells_ahead(block, way);
    view! {
        <button
            class="fixture step"
            name="do"
            value=Input::Arrow(way).to_string()
            aria-label=capitalised(pieces::way(way))
            style=format!("{};{}", at(corner), extent(cells))
        >
            <Icon path=ARROWS[way as usize] />
        </button>
    }
}
