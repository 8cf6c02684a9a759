//! The pages of the site, each a function of plain data.

mod header;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::frame::Frame;
use crate::scene::Scene;
use header::Header;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Page {
    Game(Box<Scene>),
    Problem { title: String, detail: String },
}

impl Page {
    #[cfg(feature = "ssr")]
    pub fn title(&self) -> &str {
        match self {
            Self::Game(scene) => scene.room.title(),
            Self::Problem { title, .. } => title,
        }
    }

    /// Everything inside `<body>`.
    pub fn view(self) -> AnyView {
        let (room, content) = match self {
            Self::Game(scene) => (Some(scene.room), view! { <Frame scene=*scene /> }.into_any()),
            Self::Problem { title, detail } => (None, problem(title, detail)),
        };
        view! {
            <Header room />
            {content}
        }
        .into_any()
    }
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
