//! All games at a glance, below the classic page.

use leptos::prelude::*;

use crate::model::games::Game;
use crate::model::levels;

/// A game's starter board, which the browser has offline too.
pub fn cover(game: &Game) -> AnyView {
    view! { <img src=format!("/starters/{}.svg", game.kind) alt="" loading="lazy" width="200" height="200" /> }
        .into_any()
}

pub fn all_games() -> AnyView {
    let cards = Game::all().map(|game| {
        view! {
            <li>
                <a href=levels::map_path(game.kind)>
                    <span class="preview">{cover(game)}</span>
                    <strong>{game.title}</strong>
                    <span class="aside">{game.rules[0]}</span>
                </a>
            </li>
        }
    });
    view! {
        <section class="sheet" aria-label="All games">
            <h2>"Eight games, 1,600 levels"</h2>
            <p>"Every board is built together with its solution, so every one can be won."</p>
            <div class="chips"><a class="button primary" href="/games">"All games and today’s puzzles"</a></div>
            <ul class="gallery">{cards.collect_view()}</ul>
        </section>
    }
    .into_any()
}
