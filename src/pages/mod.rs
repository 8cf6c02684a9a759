//! The pages of the site, each a component whose props are plain data.

mod album;
mod chapter;
mod daily;
mod embed;
mod front_door;
mod gallery;
mod game;
mod header;
mod languages;
mod layouts;
mod learn;
mod level_map;
mod plain_game;
mod record;
mod room;
mod rooms;
mod solver;
mod speed;
mod sprint;
mod stats;
mod studio;

use leptos::prelude::*;
use unshuffle_words::t;

use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::messages::{names, reasons};
use crate::model::page::{Page, SitePage};
use crate::model::practice::{Practice, PracticePage};
use crate::ui::stored::{provide_record, provide_today};
use album::AlbumPage;
use daily::DailyPage;
use embed::EmbedPage;
use front_door::FrontDoor;
use gallery::{AllGames, Welcome};
use game::GameScreen;
use header::Header;
use layouts::LayoutsPage;
use learn::{CoursePage, LessonPage};
use level_map::{GameMap, PackMap};
use record::provide_copying;
use room::RoomPage;
use rooms::RoomsPage;
use solver::SolverPage;
use speed::{ReplayPage, SpeedPage};
use sprint::SprintPage;
use stats::StatsPage;
use studio::StudioPage;

/// Everything inside `<body>`. Each wasm module holds one of its four branches.
#[cfg(feature = "ssr")]
#[component]
pub fn App(page: Page) -> impl IntoView {
    match page {
        Page::Studio(query) => view! { <Studio query /> }.into_any(),
        Page::Practice(page) => view! { <PracticeOrProblem page /> }.into_any(),
        Page::Site(page, today) => view! { <Site page today /> }.into_any(),
        Page::Game(_) | Page::Problem { .. } => view! { <GameOrProblem page /> }.into_any(),
    }
}

/// What stands in for a page whose module the service worker lacks. Every game's own is always kept.
#[cfg(feature = "ssr")]
#[component]
pub fn NotKept() -> impl IntoView {
    let games = crate::model::games::Game::all().map(|game| {
        view! { <a class="button" href=GamePage::Game(game.kind).path()>{game.title.text()}</a> }
    });
    view! {
        <Header />
        <main class="problem-page">
            <h1>{t!("You are offline")}</h1>
            <p role="alert">
                {t!("This page is not available offline yet. It will be once you have opened it online.")}
            </p>
            <button class="primary">{t!("Try again")}</button>
            <h2>{t!("These games play offline")}</h2>
            <div class="chips">{games.collect_view()}</div>
        </main>
    }
}

#[component]
pub fn GameOrProblem(page: Page) -> impl IntoView {
    provide_record();
    provide_copying();
    match page {
        Page::Game(initial) if initial.page == GamePage::Classic => view! {
            <Header><Welcome /></Header>
            <GameScreen initial=*initial />
            <AllGames />
        }
        .into_any(),
        Page::Game(initial) => view! { <GameScreen initial=*initial /> }.into_any(),
        Page::Problem { title, detail } => view! { <Header /> <Problem title detail /> }.into_any(),
        Page::Site(..) | Page::Studio(_) | Page::Practice(_) => {
            unreachable!("those have wasm modules of their own")
        }
    }
}

#[component]
pub fn Site(page: SitePage, today: Day) -> impl IntoView {
    provide_today(today);
    provide_record();
    provide_copying();
    let (current, content) = match page {
        SitePage::Games => ("/games", view! { <FrontDoor /> }.into_any()),
        SitePage::LevelMap(game) => ("", view! { <GameMap game /> }.into_any()),
        SitePage::PackMap(pack) => ("", view! { <PackMap pack /> }.into_any()),
        SitePage::Layouts(game) => ("", view! { <LayoutsPage game /> }.into_any()),
        SitePage::Days(named_day) => ("/daily", view! { <DailyPage named_day /> }.into_any()),
        SitePage::Album => ("", view! { <AlbumPage /> }.into_any()),
        SitePage::Rooms => ("", view! { <RoomsPage /> }.into_any()),
        SitePage::Stats => ("/stats", view! { <StatsPage /> }.into_any()),
    };
    view! {
        <Header current />
        {content}
    }
}

#[component]
pub fn Studio(query: String) -> impl IntoView {
    provide_copying();
    view! {
        <Header current="/studio" />
        <StudioPage query />
    }
}

/// The server has refused an address that does not open, so the problem shows only offline.
#[component]
pub fn PracticeOrProblem(page: PracticePage) -> impl IntoView {
    let page = page.open();
    if !matches!(page, Ok(Practice::Embed(..))) {
        provide_record();
        provide_copying();
    }
    let content = match page {
        Ok(Practice::Embed(puzzle, day)) => {
            return view! { <EmbedPage puzzle=*puzzle day /> }.into_any();
        }
        Ok(Practice::Room(id)) => return view! { <RoomPage id /> }.into_any(),
        Ok(Practice::Solver(game, query)) => view! { <SolverPage game query /> }.into_any(),
        Ok(Practice::Course(course)) => view! { <CoursePage course /> }.into_any(),
        Ok(Practice::Lesson(course, index)) => view! { <LessonPage course index /> }.into_any(),
        Ok(Practice::Sprint(game)) => return view! { <SprintPage game /> }.into_any(),
        Ok(Practice::Speed) => view! { <SpeedPage /> }.into_any(),
        Ok(Practice::Replay(solve, code)) => view! { <ReplayPage solve code /> }.into_any(),
        Err(error) => {
            let title = names::problem_title(error.status).to_owned();
            view! { <Problem title detail=reasons::reason("", &error.reason) /> }.into_any()
        }
    };
    view! {
        <Header />
        {content}
    }
    .into_any()
}

#[component]
fn Problem(title: String, detail: String) -> impl IntoView {
    view! {
        <main class="problem-page">
            <h1>{title}</h1>
            <p>{detail}</p>
            <a class="button primary" href="/games">{t!("Choose a game")}</a>
        </main>
    }
}
