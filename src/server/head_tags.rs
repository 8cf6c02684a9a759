//! What a page's head tells search engines, and the apps that show a preview of its link.

use axum::http::Uri;
use leptos::attr::custom::CustomAttribute;
use leptos::prelude::*;
use unshuffle_words::{Language, t};

use super::crawlers;
use super::pictures::{ALL_GAMES, PREVIEW_SIZE};
use crate::model::games::GamePage;
use crate::model::messages::words::sentences;
use crate::model::mode::Mode;
use crate::model::page::{Arrival, InitialGame, Page, SitePage};
use crate::model::practice::PracticePage;

/// The canonical address of a page, and its addresses in the other languages.
#[component]
pub fn SearchLinks(origin: String, address: Uri) -> impl IntoView {
    let (language, path) = Language::of_address(address.path());
    let path = format!("/{}", path.trim_matches('/'));
    let within = |language: Option<Language>| match language {
        Some(Language { tag, .. }) => format!("{origin}/{tag}{path}"),
        None => format!("{origin}{path}"),
    };
    let languages = Language::all().map(Some).chain([None]);
    let alternates = languages.filter(|_| crawlers::is_listed(&path, address.query())).map(|it| {
        view! { <link rel="alternate" hreflang=it.map_or("x-default", |it| it.tag) href=within(it) /> }
    });
    view! {
        <link rel="canonical" href=within(language.filter(|&it| it != Language::PSEUDO)) />
        {alternates.collect_view()}
    }
}

/// The Open Graph tags. `path` has no language, as a link that is shared has none.
pub fn preview_tags(
    page: &Page,
    title: &str,
    description: &str,
    origin: &str,
    path: &str,
) -> impl IntoView + use<> {
    let (description, path) = match page {
        Page::Game(game) => of_a_game(game, path),
        _ => (description.into(), path.into()),
    };
    let (picture, shown) = match (page, game_of(page)) {
        (Page::Game(game), _) => (game.code.clone(), Some(game.page)),
        (_, Some(game)) => (game.starter().code(), Some(game)),
        (_, None) => (ALL_GAMES.into(), None),
    };
    let alternative =
        shown.map_or(t!("All eight games").into(), |it| t!("A {game} board", game = it.title()));
    let tags = [
        ("og:site_name", "Unshuffle".into()),
        ("og:type", "website".into()),
        ("og:title", title.into()),
        ("og:description", description),
        ("og:url", format!("{origin}{path}")),
        ("og:image", format!("{origin}/preview/{picture}.png")),
        ("og:image:width", PREVIEW_SIZE.0.to_string()),
        ("og:image:height", PREVIEW_SIZE.1.to_string()),
        ("og:image:alt", alternative),
    ];
    tags.map(|(property, content)| leptos::html::meta().attr("property", property).content(content))
        .collect_view()
}

/// Its description and its path.
fn of_a_game(game: &InitialGame, path: &str) -> (String, String) {
    let invitation = match &game.mode {
        Mode::Challenge(sent) => match &sent.name {
            Some(name) => t!("{name} has solved this very board. Your turn!", name),
            None => t!("A friend has solved this very board. Your turn!").into(),
        },
        _ => t!("This board comes with a proof that it can be solved.").into(),
    };
    // A game's own address would lead to another board.
    let is_game_page = path == game.page.path() && game.arrival != Arrival::Bare;
    let path = if is_game_page { format!("/play/{}", game.code) } else { path.into() };
    (sentences(&[game.page.game().rules[0].text(), &invitation]), path)
}

fn game_of(page: &Page) -> Option<GamePage> {
    match *page {
        Page::Site(SitePage::LevelMap(game) | SitePage::Layouts(game), _)
        | Page::Practice(
            PracticePage::Course(game, _)
            | PracticePage::Solver(game, _)
            | PracticePage::Sprint(game),
        ) => Some(GamePage::Game(game)),
        Page::Practice(PracticePage::Speed | PracticePage::Replay(_)) => Some(GamePage::Classic),
        _ => None,
    }
}
