use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use unshuffle_engine::{Board, Direction, Input, tiles};

use super::gesture::{Touch, heading};
use super::{BoardView, PieceLook, at, grid};

/// Pixels that make a swipe.
const SWIPE: f64 = 18.0;

pub fn view(board_view: BoardView, start: &tiles::Board) -> AnyView {
    let (width, height) = (start.width(), start.height());
    let free_hand = board_view.interaction.filter(|it| !it.is_strict);
    let place_of = move |tile| {
        let place = board_view.board.with(|board| {
            if let Board::Tiles(board) = board { board.place_of(tile) } else { None }
        });
        place.unwrap_or_default()
    };
    let tiles = (1..width * height).map(|tile| {
        let place = Memo::new(move |_| place_of(tile));
        let name = Signal::derive(move || {
            let (row, column) = place.get();
            format!("Tile {tile}, row {row}, column {column}")
        });
        let style = Signal::derive(move || {
            let home = ((tile - 1) / width, (tile - 1) % width);
            let is_home = u8::from(place.get() == home);
            let (row, column) = home;
            format!("{};--home-row:{row};--home-column:{column};--home:{is_home}", at(place.get()))
        });
        let input = if free_hand.is_some() { Input::Line(tile) } else { Input::Piece(tile) };
        let face = view! { <span class="face"><b>{tile}</b></span> };
        board_view.piece(PieceLook::new(tile, input, name, style), face.into_any())
    });

    let touch = Touch::default();
    let on_move = move |event: PointerEvent| {
        let (Some(interaction), Some((piece, travel))) = (free_hand, touch.travel(&event)) else {
            return;
        };
        let Some(way) = heading(travel, SWIPE) else { return };
        touch.spend();
        let to_blank = |tile| untrack(|| Direction::between(place_of(tile), place_of(0)));
        interaction.press.run(match piece {
            Some(tile) if to_blank(tile) == Some(way) => Input::Line(tile),
            _ => Input::Arrow(way.opposite()),
        });
    };
    view! {
        <div
            class="tray tiles"
            class:gestures=free_hand.is_some()
            style=grid((width, height))
            on:pointerdown=move |event| touch.begin(&event)
            on:pointermove=on_move
            on:click=move |event: MouseEvent| touch.guard_click(&event)
        >
            <div class="well">
                <div class="blank" role="img" aria-label="Blank" style=move || at(place_of(0))>
                    <span class="unseen">"Blank"</span>
                </div>
                {tiles.collect_view()}
            </div>
        </div>
    }
    .into_any()
}
