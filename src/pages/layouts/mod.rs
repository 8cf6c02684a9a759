//! The galleries of layouts, each with its size, its grade and the player's best.

mod klotski;
mod mahjong;
mod own;

use klotski::KlotskiLayouts;
use leptos::prelude::*;
use mahjong::MahjongLayouts;
use unshuffle_engine::GameKind;

use crate::model::games::Game;
use crate::model::messages::words::clock_reading;
use crate::model::played::Played;
use crate::ui::stored::use_record;

/// The player's games of the page's kind, as a context.
#[derive(Clone, Copy)]
struct Log(Memo<Vec<Played>>);

#[component]
pub fn LayoutsPage(game: GameKind) -> impl IntoView {
    let log = use_record().follow(move |record| record.log(game).into_iter().cloned().collect());
    provide_context(Log(log));
    view! {
        <main class="sheet layouts">
            <h1>{format!("{} layouts", Game::of(game).title)}</h1>
            {match game {
                GameKind::Mahjong => view! { <MahjongLayouts /> }.into_any(),
                _ => view! { <KlotskiLayouts /> }.into_any(),
            }}
        </main>
    }
}

#[component]
fn LayoutLink(
    /// As the log of games knows the layout.
    id: String,
    path: String,
    figures: String,
    /// Its picture and its name.
    children: Children,
) -> impl IntoView {
    let Log(log) = expect_context();
    let best = move || {
        let log = log.read();
        let wins =
            || log.iter().filter(|it| it.layout.as_ref() == Some(&id)).filter_map(|it| it.win);
        let moves = wins().filter(|win| win.par.is_some()).map(|win| win.moves).min();
        let time = wins().filter_map(|win| win.time()).min().map(clock_reading);
        let figures: Vec<_> =
            time.into_iter().chain(moves.map(|it| format!("{it} moves"))).collect();
        wins().next().map(|_| match figures.is_empty() {
            true => "✓ Won".into(),
            false => format!("✓ Best {}", figures.join(" · ")),
        })
    };
    view! {
        <a href=path>
            {children()}
            <span class="aside">{figures}</span>
            <span class="best">{best}</span>
        </a>
    }
}
