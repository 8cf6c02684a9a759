//! The galleries of layouts, each with its size, its grade and the player's best.

mod klotski;
mod mahjong;
mod own;

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::messages::words::clock_reading;
use crate::model::played::Played;
use crate::storage::{LOCAL, played};
use crate::ui::stored::Stored;

type Log = Memo<Vec<Played>>;

/// What a gallery shows of one layout.
struct Entry {
    path: String,
    picture: AnyView,
    name: AnyView,
    figures: String,
    /// As the log of games knows it.
    id: String,
}

pub fn view(game: GameKind, day: Day) -> AnyView {
    let stored = Stored::new(day);
    let log =
        stored.follow(move |may_read| if may_read { played::log(LOCAL, game) } else { Vec::new() });
    view! {
        <main class="sheet layouts">
            <h1>{format!("{} layouts", Game::of(game).title)}</h1>
            {if game == GameKind::Mahjong { mahjong::view(log, stored) } else { klotski::view(log) }}
        </main>
    }
    .into_any()
}

fn link(Entry { path, picture, name, figures, id }: Entry, log: Log) -> AnyView {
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
            <span class="preview">{picture}</span>
            <strong>{name}</strong>
            <span class="aside">{figures}</span>
            <span class="best">{best}</span>
        </a>
    }
    .into_any()
}

fn gallery(entries: impl Iterator<Item = Entry>, log: Log) -> AnyView {
    let items = entries.map(|entry| view! { <li>{link(entry, log)}</li> });
    view! { <ul class="gallery">{items.collect_view()}</ul> }.into_any()
}
