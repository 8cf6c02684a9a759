use std::sync::Arc;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use unshuffle_engine::{Board, Cell, Direction, Input, tiles};
use unshuffle_words::t;

use super::gesture::{Touch, heading};
use super::ghosts::Ghosts;
use super::pieces::{Look, Pieces};
use super::{at, grid, use_board};

/// Pixels that make a swipe.
const SWIPE: f64 = 18.0;

#[component]
pub fn TilesBoard(start: tiles::Board) -> impl IntoView {
    let state = use_board();
    let (width, height) = (start.width(), start.height());
    let free_hand = state.interaction.filter(|it| !it.is_strict);
    let place_of = move |tile| {
        let Board::Tiles(board) = &*state.board.read() else { return (0, 0) };
        board.place_of(tile).unwrap_or_default()
    };
    let look_up = move |board: &Board, tile| {
        let Board::Tiles(board) = board else { return None };
        let (place, home) = (board.place_of(tile)?, ((tile - 1) / width, (tile - 1) % width));
        let cell = Cell { row: place.0 as u8, column: place.1 as u8 };
        let is_home = u8::from(place == home);
        Some(Arc::new(Look {
            input: if free_hand.is_some() { Input::Line(tile) } else { Input::Piece(tile) },
            name: match free_hand {
                Some(_) => t!("Tile {tile}, {place}", tile, place = cell.name()),
                // The classic page counts from zero, as its JSON does.
                None => t!(
                    "Tile {tile}, row {row}, column {column}",
                    tile,
                    row = cell.row,
                    column = cell.column
                ),
            },
            style: format!(
                "{};--home-row:{};--home-column:{};--home:{is_home}",
                at(place),
                home.0,
                home.1
            ),
            face: format!(r#"<span class="face"><b>{tile}</b></span>"#),
            is_shut: false,
        }))
    };
    let touch = Touch::default();
    let on_move = move |event: PointerEvent| {
        let (Some(interaction), Some((piece, travel))) = (free_hand, touch.travel(&event)) else {
            return;
        };
        let Some(way) = heading(travel, SWIPE) else { return };
        touch.spend();
        let to_blank = |tile| Direction::between(place_of(tile), place_of(0));
        interaction.on_press.run(match piece {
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
                <div class="blank" role="img" aria-label=t!("Blank") style=move || at(place_of(0))>
                    <span class="unseen">{t!("Blank")}</span>
                </div>
                <Pieces start indices={(1..width * height).collect()} look_up=Box::new(look_up) />
                <Ghosts />
            </div>
        </div>
    }
}
