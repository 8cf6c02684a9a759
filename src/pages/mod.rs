//! The pages of the site, each a function of plain data.

mod days;
mod gallery;
mod header;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::api::ApiError;
use crate::daily::Day;
use crate::frame::Frame;
use crate::room::Room;
use crate::scene::Scene;
use crate::studio::StudioPage;
use crate::words::sentence;
use days::Days;
use header::Header;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Page {
    Game(Box<Scene>),
    /// Unless the address names the day, the browser puts its own date in its place.
    Days {
        day: Day,
        is_named: bool,
    },
    /// With the query of its address.
    Studio(String),
    Problem {
        title: String,
        detail: String,
    },
}

impl From<ApiError> for Page {
    fn from(error: ApiError) -> Self {
        let title = match error.status {
            404 => "Nothing here",
            429 => "Not so fast",
            400..500 => "This puzzle cannot be opened",
            _ => "That did not work",
        };
        Self::Problem { title: title.into(), detail: sentence(&error.reason) }
    }
}

impl Page {
    pub fn title(&self) -> String {
        let name = match self {
            Self::Game(scene) => match &scene.occasion {
                Some(occasion) => &format!("{} · {}", scene.room.title(), occasion.heading()),
                None => scene.room.title(),
            },
            Self::Days { .. } => "Daily puzzles",
            Self::Studio(_) => "Studio",
            Self::Problem { title, .. } => title,
        };
        format!("{name} · Unshuffle")
    }

    /// Everything inside `<body>`.
    pub fn view(self) -> AnyView {
        let (current, content) = match self {
            Self::Game(scene) => {
                let (room, game) = (scene.room, view! { <Frame scene=*scene /> });
                (room.path(), (game, (room == Room::Classic).then(gallery::all_games)).into_any())
            }
            Self::Days { day, is_named } => {
                ("/daily".into(), view! { <Days day is_named /> }.into_any())
            }
            Self::Studio(query) if cfg!(feature = "ssr") => return studio(query),
            Self::Studio(_) => unreachable!("the Studio has a wasm module of its own"),
            Self::Problem { title, detail } => (String::new(), problem(title, detail)),
        };
        (view! { <Header current /> }, content).into_any()
    }
}

pub fn studio(query: String) -> AnyView {
    (view! { <Header current="/studio".into() /> }, view! { <StudioPage query /> }.into_any())
        .into_any()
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
