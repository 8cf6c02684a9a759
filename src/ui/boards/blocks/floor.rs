//! What does not move: walls, plates, and where the hero must go.

use leptos::prelude::*;
use unshuffle_engine::{Cell, Direction, blocks};

use super::{current, place};
use crate::ui::boards::{BoardView, extent, fixture};

pub fn view(board_view: BoardView, start: &blocks::Board, exit: Option<Direction>) -> AnyView {
    let walls =
        start.walls().into_iter().map(|it| fixture("wall", format!("Wall, {it}"), place(it)));
    let plates = start.plates().into_iter().map(move |cell| {
        let corner = Memo::new(move |_| badge_corner(&current(board_view)?, cell));
        move || match corner.get() {
            Some((below, beside)) => fixture(
                "plate covered",
                format!("Plate, {cell}, covered"),
                format!("{};--below:{below};--beside:{beside}", place(cell)),
            ),
            None => fixture("plate bare", format!("Plate, {cell}, bare"), place(cell)),
        }
    });
    let class = match exit {
        Some(Direction::Up) => "target exit up",
        Some(Direction::Down) => "target exit down",
        Some(Direction::Left) => "target exit left",
        Some(Direction::Right) => "target exit right",
        None => "target",
    };
    let target = start.target();
    let style = format!("{};{}", place(target), extent(start.pieces()[0].size));
    let home = fixture(class, format!("Target: the hero must reach {target}"), style);
    (home, walls.collect_view(), plates.collect_view()).into_any()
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
