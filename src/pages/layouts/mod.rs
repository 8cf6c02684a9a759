//! The galleries of layouts, each with its size, its grade and the player's best.

mod klotski;
mod mahjong;
mod own;

use klotski::KlotskiLayouts;
use leptos::prelude::*;
use mahjong::MahjongLayouts;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::model::attempt::Attempt;
use crate::model::games::GamePage;
use crate::model::layouts;
use crate::model::messages::names::layouts_title;
use crate::model::messages::words::{clock_reading, move_count};
use crate::model::mode::Mode;
use crate::model::played::Played;
use crate::model::record::Record;
use crate::model::record::games::SavedGames;
use crate::ui::stored::use_record;

/// The player's games of the page's kind, as a context.
#[derive(Clone, Copy)]
struct Log(Memo<Vec<Played>>);

/// The games of free play that are under way, newest first, each as its layout's id and its address.
#[derive(Clone, Copy)]
struct UnderWay(Memo<Vec<(String, String)>>);

fn under_way(record: &Record, page: GamePage) -> Vec<(String, String)> {
    let saves = SavedGames::of(record, page);
    let free = saves.under_way().filter(|save| save.mode == Mode::Free && save.daily.is_none());
    let named = |attempt: Attempt| {
        Some((layouts::id_of(attempt.play.puzzle().board())?, attempt.address()))
    };
    free.filter_map(|save| named(save.open(page)?)).collect()
}

#[component]
pub fn LayoutsPage(game: GameKind) -> impl IntoView {
    let log = use_record().follow(move |record| record.log(game).into_iter().cloned().collect());
    provide_context(Log(log));
    provide_context(UnderWay(use_record().follow(move |it| under_way(it, GamePage::Game(game)))));
    view! {
        <main class="sheet layouts">
            <h1>{layouts_title(game)}</h1>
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
    let UnderWay(games) = expect_context();
    let its_id = id.clone();
    let going_on = Signal::derive(move || {
        games.read().iter().find(|(id, _)| *id == its_id).map(|it| it.1.clone())
    });
    let best = move || {
        if going_on.read().is_some() {
            return Some(t!("Under way").into());
        }
        let log = log.read();
        let wins =
            || log.iter().filter(|it| it.layout.as_ref() == Some(&id)).filter_map(|it| it.win);
        let moves = wins().filter(|win| win.par.is_some()).map(|win| win.moves).min();
        let time = wins().filter_map(|win| win.time()).min().map(clock_reading);
        let figures: Vec<_> =
            time.into_iter().chain(moves.map(|it| move_count(it as usize))).collect();
        wins().next().map(|_| match figures.is_empty() {
            true => format!("✓ {}", t!("a layout" => "Won")),
            false => format!("✓ {}", t!("Best {figures}", figures = figures.join(" · "))),
        })
    };
    view! {
        <a href=move || going_on.get().unwrap_or_else(|| path.clone())>
            {children()}
            <span class="aside">{figures}</span>
            <span class="best">{best}</span>
        </a>
    }
}
