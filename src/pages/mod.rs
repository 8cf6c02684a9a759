//! The pages of the site, each a function of plain data.

mod daily;
mod front_door;
mod gallery;
mod game;
mod header;
mod layouts;
mod level_map;
mod speed;
mod stats;
mod studio;

use leptos::prelude::*;

use crate::model::games::GamePage;
use crate::model::page::{Page, SitePage};
use header::header;

/// Everything inside `<body>`.
#[cfg(feature = "ssr")]
pub fn view(page: Page) -> AnyView {
    match page {
        Page::Site(page @ SitePage::Studio(_)) => studio(page),
        Page::Site(page) => site(page),
        Page::Game(_) | Page::Problem { .. } => game_or_problem(page),
    }
}

pub fn game_or_problem(page: Page) -> AnyView {
    match page {
        Page::Game(initial) if initial.page == GamePage::Classic => {
            (header(""), game::view(*initial), gallery::all_games()).into_any()
        }
        Page::Game(initial) => game::view(*initial),
        Page::Problem { title, detail } => (header(""), problem(title, detail)).into_any(),
        Page::Site(_) => unreachable!("those pages have a wasm module of their own"),
    }
}

pub fn site(page: SitePage) -> AnyView {
    let (current, content) = match page {
        SitePage::Games(day) => ("/games", front_door::view(day)),
        SitePage::LevelMap(game, day) => ("", level_map::of_game(game, day)),
        SitePage::PackMap(pack, day) => ("", level_map::of_pack(pack, day)),
        SitePage::Layouts(game, day) => ("", layouts::view(game, day)),
        SitePage::Speed(day) => ("", speed::view(day)),
        SitePage::Days { day, is_named } => ("/daily", daily::view(day, is_named)),
        SitePage::Stats(day) => ("/stats", stats::view(day)),
        SitePage::Studio(_) => unreachable!("the Studio has a wasm module of its own"),
    };
    (header(current), content).into_any()
}

pub fn studio(page: SitePage) -> AnyView {
    let SitePage::Studio(query) = page else { unreachable!("this module holds only the Studio") };
    let content = studio::view(&query);
    (header("/studio"), content).into_any()
}

fn problem(title: String, detail: String) -> AnyView {
    view! {
        <main class="problem-page">
            <h1>{title}</h1>
            <p>{detail}</p>
            <a class="button primary" href="/games">"Choose a game"</a>
        </main>
    }
    .into_any()
}
