//! What does not move: walls, plates, and where the hero must go.

use leptos::prelude::*;
use unshuffle_engine::{Cell, Direction, blocks};
use unshuffle_words::t;

use super::{current, place};
use crate::ui::boards::{Fixture, extent, use_board};

#[component]
pub fn Floor(start: blocks::Board, exit: Option<Direction>) -> impl IntoView {
    let walls = start.walls().into_iter().map(|cell| {
        view! { <Fixture class="wall" name=t!("Wall, {place}", place = cell.name()) style=place(cell) /> }
    });
    let plates = start.plates().into_iter().map(|cell| view! { <Plate cell /> });
    let class = match exit {
        Some(Direction::Up) => "target exit up",
        Some(Direction::Down) => "target exit down",
        Some(Direction::Left) => "target exit left",
        Some(Direction::Right) => "target exit right",
        None => "target",
    };
    let target = start.target();
    let style = format!("{};{}", place(target), extent(start.pieces()[0].size));
    view! {
        <Fixture class name=t!("Target: the hero must reach {place}", place = target.name()) style />
        {walls.collect_view()}
        {plates.collect_view()}
    }
}

#[component]
fn Plate(cell: Cell) -> impl IntoView {
    let state = use_board();
    let corner = Memo::new(move |_| badge_corner(&current(state)?, cell));
    move || match corner.get() {
        Some((below, beside)) => view! {
            <Fixture
                class="plate covered"
                name=t!("Plate, {place}, covered", place = cell.name())
                style=format!("{};--below:{below};--beside:{beside}", place(cell))
            />
        },
        None => view! {
            <Fixture class="plate bare" name=t!("Plate, {place}, bare", place = cell.name()) style=place(cell) />
        },
    }
}

/// Of a covered cell, the corner that is furthest from its block's letter: 1 or 0 for lower, and for right.
fn badge_corner(board: &blocks::Board, cell: Cell) -> Option<(u8, u8)> {
    let blocks::Piece { at, size: [rows, columns], .. } = board.pieces()[board.piece_at(cell)?];
    let is_past_the_middle =
        |line: u8, first: u8, lines: u8| u8::from(2 * (line - first) + 1 > lines);
    Some((
        is_past_the_middle(cell.row, at.row, rows),
        is_past_the_middle(cell.column, at.column, columns),
    ))
}
