//! All games at a glance.

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use crate::model::games::{Game, GamePage};
use crate::storage::{LOCAL, has_game_under_way};
use crate::ui::effect;

/// A game's card, with its starter board as the picture.
pub fn game_card(
    game: GameKind,
    href: Signal<String>,
    note: Signal<String>,
    action: Signal<String>,
) -> AnyView {
    view! {
        <li>
            <a href=href>
                <span class="preview"><img src=format!("/starters/{game}.svg") alt="" loading="lazy" width="200" height="200" /></span>
                <strong>{Game::of(game).title}</strong>
                <span class="aside">{note}</span>
                <span class="go">{action}</span>
            </a>
        </li>
    }
    .into_any()
}

pub fn all_games() -> AnyView {
    let cards = GameKind::ALL.iter().map(|&game| {
        let page = GamePage::Game(game);
        let action = RwSignal::new("Play".to_owned());
        effect(move || {
            action.set(if has_game_under_way(LOCAL, page) { "Continue" } else { "Play" }.into())
        });
        game_card(game, page.path().into(), page.game().rules[0].to_owned().into(), action.into())
    });
    view! {
        <section class="sheet" aria-label="All games">
            <h2>"All games"</h2>
            <p>"Every board is built together with its solution, so every one can be won."</p>
            <ul class="gallery">{cards.collect_view()}</ul>
            <div class="chips">
                <a class="button primary" href="/daily">"Today’s puzzles"</a>
                <a class="button" href="/studio">"Design your own in the Studio"</a>
            </div>
        </section>
    }
    .into_any()
}
