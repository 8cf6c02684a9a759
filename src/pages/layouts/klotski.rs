//! The traditional layouts of Klotski, the easiest first.

use leptos::prelude::*;
use unshuffle_engine::Puzzle;
use unshuffle_words::{language, t};

use super::LayoutLink;
use crate::model::layouts::{Traditional, id_of, traditional};
use crate::model::messages::words::named;

const FILE: &str = include_str!("../../../public/klotski-layouts.txt");

#[component]
pub fn KlotskiLayouts() -> impl IntoView {
    let items = traditional(FILE).filter_map(|Traditional { id, chinese, name, code }| {
        let puzzle = Puzzle::from_code(code).ok()?;
        let figures = t!("Par {par}", par = puzzle.report().par?);
        let picture = format!("/pictures/klotski/{id}.svg");
        Some(view! {
            <li>
                <LayoutLink id=id_of(puzzle.board())? path=format!("/klotski?board={id}") figures>
                    <span class="preview">
                        <img src=picture alt="" loading="lazy" width="200" height="200" />
                    </span>
                    <strong>{named(name)} " " <small lang="zh" hidden=language().tag.starts_with("zh")>{chinese}</small></strong>
                </LayoutLink>
            </li>
        })
    });
    view! {
        <p>
            {t!("In China the game is Huarong Dao, in which a warlord slips past the generals who hem him in. \
            Its traditional layouts have names.")}
        </p>
        <ul class="gallery">{items.collect_view()}</ul>
    }
}
