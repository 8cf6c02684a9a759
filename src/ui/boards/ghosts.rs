//! The outlines of tiles and blocks, in the places that they are to go to.

use leptos::prelude::*;
use unshuffle_engine::{Board, Cell};

use super::{at, extent, use_board};

#[component]
pub fn Ghosts() -> impl IntoView {
    let state = use_board();
    let html = move || {
        let ghost = |&(piece, place): &(usize, Cell)| ghost(&state.board.read(), piece, place);
        state.pointing.read().ghosts.iter().filter_map(ghost).collect::<String>()
    };
    view! { <div class="ghosts" aria-hidden="true" inner_html=html></div> }
}

fn ghost(board: &Board, piece: usize, Cell { row, column }: Cell) -> Option<String> {
    let (name, size) = match board {
        Board::Blocks(board) => (board.name(piece).to_string(), board.pieces().get(piece)?.size),
        _ => (piece.to_string(), [1, 1]),
    };
    let style = format!("{};{}", at((row, column)), extent(size));
    Some(format!(r#"<div class="fixture ghost" style="{style}"><b>{name}</b></div>"#))
}
