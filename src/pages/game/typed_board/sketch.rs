//! A typed board as it was read: blocks to choose a hero from, or tiles to try. A game needs a
//! solution, so tiles that have none slide here, and nothing of it is kept.

use leptos::prelude::*;
use unshuffle_protocol::{Role, Sketch, SketchPiece};

#[component]
pub fn SketchView(sketch: Sketch, on_hero: Callback<char>) -> impl IntoView {
    let Sketch { width, height, pieces } = sketch;
    let has_tiles = pieces.iter().any(|piece| piece.role == Role::Tile);
    let mut cells =
        (0..height as u8).flat_map(|row| (0..width as u8).map(move |column| [row, column]));
    let is_free = |cell: &[u8; 2]| pieces.iter().all(|piece| piece.place[..2] != *cell);
    let blank = StoredValue::new(cells.find(is_free).unwrap_or_default());
    let drawn = pieces.into_iter().map(|piece| view! { <Piece piece blank on_hero /> });
    let invitation =
        if has_tiles { "Try it anyway: tap a tile to slide it." } else { "Tap the hero." };
    view! {
        <p class="aside">{invitation}</p>
        <div class="sketch" role="group" aria-label="As it was read" style=format!("--columns:{width};--rows:{height}")>
            {drawn.collect_view()}
        </div>
    }
}

#[component]
fn Piece(
    piece: SketchPiece,
    blank: StoredValue<[u8; 2]>,
    on_hero: Callback<char>,
) -> impl IntoView {
    let SketchPiece { place: [row, column, rows, columns], name, role } = piece;
    let at = RwSignal::new([row, column]);
    let press = move |_| {
        let (here, there) = (at.get(), blank.get_value());
        match role {
            Role::Candidate(symbol) => on_hero.run(symbol),
            Role::Tile if here[0].abs_diff(there[0]) + here[1].abs_diff(there[1]) == 1 => {
                at.set(there);
                blank.set_value(here);
            }
            _ => {}
        }
    };
    let style = move || {
        let [row, column] = at.get();
        format!("grid-area:{}/{}/span {rows}/span {columns}", row + 1, column + 1)
    };
    if name.is_empty() {
        return view! { <span style=style></span> }.into_any();
    }
    let is_hero = (role == Role::Hero).then_some("true");
    view! { <button type="button" style=style aria-current=is_hero disabled=role == Role::Other on:click=press>{name}</button> }
        .into_any()
}
