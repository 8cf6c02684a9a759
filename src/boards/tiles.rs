use leptos::prelude::*;
use unshuffle_engine::{Board, Input, tiles};

use super::{PieceLook, Stage, at};

pub fn view(stage: Stage, start: tiles::Board) -> AnyView {
    let (width, height) = (start.width(), start.height());
    let place_of = move |tile| {
        let place = stage.board.with(|board| match board {
            Board::Tiles(board) => board.place_of(tile),
            _ => None,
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
        let look = PieceLook { index: tile, input: Input::Piece(tile), name, style };
        stage.piece(look, view! { <span class="face">{tile}</span> }.into_any())
    });
    view! {
        <div class="tray tiles" style=format!("--columns:{width};--rows:{height}")>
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
