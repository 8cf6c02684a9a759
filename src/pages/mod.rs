//! The pages of the site, each a function of plain data.

mod daily;
mod gallery;
mod game;
mod header;
mod studio;

use leptos::prelude::*;

use crate::model::games::GamePage;
use crate::model::page::Page;
use header::Header;

/// Everything inside `<body>`.
pub fn view(page: Page) -> AnyView {
    let (current, content) = match page {
        Page::Game(initial) => {
            let page = initial.page;
            let game = game::view(*initial);
            (page.path(), (game, (page == GamePage::Classic).then(gallery::all_games)).into_any())
        }
        Page::Days { day, is_named } => ("/daily".into(), daily::view(day, is_named)),
        Page::Studio(query) if cfg!(feature = "ssr") => return studio(&query),
        Page::Studio(_) => unreachable!("the Studio has a wasm module of its own"),
        Page::Problem { title, detail } => (String::new(), problem(title, detail)),
    };
    (view! { <Header current /> }, content).into_any()
}

pub fn studio(query: &str) -> AnyView {
    (view! { <Header current="/studio".into() /> }, studio::view(query)).into_any()
}

fn problem(title: String, detail: String) -> AnyView {
    view! {
        <main class="problem-page">
            <h1>{title}</h1>
            <p>{detail}</p>
            <a class="button primary" href="/">"Play the 15 puzzle"</a>
        </main>
    }
    .into_any()
}
