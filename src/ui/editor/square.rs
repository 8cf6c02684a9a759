//! One square of the editor's board.

use leptos::prelude::*;
use unshuffle_art::arrows::{BY_ARROW, css};
use unshuffle_words::t;

use crate::model::messages::pieces::arrows_way;
use crate::model::messages::words::with_commas;
use crate::model::studio::draft::{BoardDraft, Cell, Kind};

pub fn cell_name(at: Cell) -> String {
    unshuffle_engine::Cell::from(at).name()
}

#[component]
pub fn Square(
    draft: Memo<BoardDraft>,
    at: Cell,
    /// Hears of the cell, and of whether a key pressed it.
    on_press: Callback<(Cell, bool)>,
) -> impl IntoView {
    let look = Memo::new(move |_| look(&draft.read(), at));
    view! {
        <button
            type="button"
            class=move || look.get().class
            style=move || look.get().style
            aria-label=move || format!("{}: {}", cell_name(at), look.read().name)
            on:click=move |event| on_press.run((at, event.detail() == 0))
        >
            {move || look.get().mark}
        </button>
    }
}

#[derive(Clone, PartialEq)]
struct Look {
    class: &'static str,
    style: String,
    name: String,
    mark: String,
}

fn look(draft: &BoardDraft, at @ [row, column]: Cell) -> Look {
    let index = draft.index_at(at);
    let piece = index.map(|index| &draft.pieces[index]);
    let unpainted = |name: &str| (name.to_owned(), String::new(), "transparent".to_owned());
    let (name, mark, paint) = match piece.map(|piece| piece.kind) {
        None => unpainted(t!("empty")),
        Some(Kind::Tile(tile)) => unpainted(&t!("tile {tile}", tile)),
        Some(Kind::Hero) => unpainted(t!("hero")),
        Some(Kind::Block) => unpainted(t!("block")),
        Some(Kind::Wall) => unpainted(t!("wall")),
        Some(Kind::Arrow(arrow)) => (
            t!("points {way}", way = arrows_way(arrow, true)),
            arrow.symbol().into(),
            css(BY_ARROW[arrow as usize]),
        ),
    };
    let has_plate = draft.plates.contains(&at);
    // Top, right, bottom and left: no gap and no round corner toward the rest of the same piece.
    let around = [
        [row.wrapping_sub(1), column],
        [row, column + 1],
        [row + 1, column],
        [row, column.wrapping_sub(1)],
    ];
    let joins = around.map(|other| index.is_some() && draft.index_at(other) == index);
    let gaps = joins.map(|is_joined| if is_joined { "0 " } else { "2px " }).concat();
    let corner = |side: usize| if joins[side] || joins[(side + 3) % 4] { "0 " } else { "22% " };
    let corners = [0, 1, 2, 3].map(corner).concat();
    Look {
        class: match piece {
            _ if has_plate => "square-of has-plate",
            Some(_) => "square-of",
            None => "square-of empty",
        },
        style: format!("--paint:{paint};--gaps:{gaps};--corners:{corners}"),
        mark: if piece.is_some_and(|piece| piece.cells.first() == Some(&at)) {
            mark
        } else {
            String::new()
        },
        name: with_commas([Some(name), has_plate.then(|| t!("plate").into())]),
    }
}
