//! The traditional layouts of Klotski, the easiest first.

use leptos::prelude::*;
use unshuffle_engine::Puzzle;

use super::{Entry, Log, gallery};
use crate::model::layouts::{Traditional, id_of, traditional};

const FILE: &str = include_str!("../../../public/klotski-layouts.txt");

pub fn view(log: Log) -> AnyView {
    let entries = traditional(FILE).filter_map(|Traditional { id, chinese, name, code }| {
        let puzzle = Puzzle::from_code(code).ok()?;
        Some(Entry {
            path: format!("/klotski?board={id}"),
            picture: view! { <img src=format!("/pictures/klotski/{id}.svg") alt="" loading="lazy" width="200" height="200" /> }.into_any(),
            name: view! { {name} " " <small lang="zh">{chinese}</small> }.into_any(),
            figures: format!("Par {}", puzzle.report().par?),
            id: id_of(puzzle.board())?,
        })
    });
    view! {
        <p>"In China the game is Huarong Dao, in which a warlord slips past the generals who hem him in. Its traditional layouts have names."</p>
        {gallery(entries, log)}
    }
    .into_any()
}
