//! Links between the pages.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::model::courses::skill::course_path;
use crate::model::games::Game;
use crate::model::{layouts, sprint};

#[component]
pub fn Header(
    /// The path of the place that the page belongs to, if any.
    #[prop(optional)]
    current: &'static str,
    /// What stands between the name and the links.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let places = [
        ("/games", t!("Games")),
        ("/daily", t!("Daily")),
        ("/stats", t!("Record")),
        ("/studio", t!("Studio")),
    ];
    let links = places.map(|(path, title)| {
        view! { <a href=path aria-current=(path == current).then_some("page")>{title}</a> }
    });
    view! {
        <header class="site-header">
            <a class="brand" href="/"><span>"Unshuffle"</span></a>
            {children.map(|children| children())}
            <nav aria-label=t!("Site")>{links}</nav>
        </header>
    }
}

/// A game's pages beside its levels and free play.
#[component]
pub fn OtherPages(game: GameKind, layouts_label: &'static str) -> impl IntoView {
    let pages = [
        (Some(sprint::path(game)), t!("Sprint")),
        (course_path(game), t!("Learn")),
        (layouts::GAMES.contains(&game).then(|| layouts::gallery_path(game)), layouts_label),
        ((game == GameKind::Tiles).then(|| "/speed".into()), t!("Speed-solving")),
        (Game::of(game).solver_path(), t!("Solve my puzzle")),
    ];
    let link = |(path, label): (Option<String>, _)| {
        Some(view! { <a class="button" href=path?>{label}</a> })
    };
    pages.into_iter().filter_map(link).collect_view()
}
