//! The built-in Mahjong layouts, the smallest first.

use leptos::prelude::*;
use unshuffle_art::framing::Lie;
use unshuffle_art::pairs::{Heap, silhouette};
use unshuffle_engine::Dial;
use unshuffle_engine::mahjong::Layout;

use super::{Entry, Log, gallery, own};
use crate::model::layouts::{self, RANDOM};
use crate::model::messages::words::{counted, label_of};
use crate::ui::icons::{NEW, icon};
use crate::ui::stored::Stored;

pub fn view(log: Log, stored: Stored) -> AnyView {
    let mut all: Vec<Layout> =
        Dial::Layout.choices().iter().filter_map(|it| it.parse().ok()).collect();
    all.sort_by_key(|layout| layout.places().len());
    let is_wide =
        |it: &&Layout| Lie::best(Heap::new(it.places().iter().copied()).size) == Lie::Turned;
    let built_in = |layout: &Layout| {
        let grade = layout.usual_grade();
        let dial = grade.map(|grade| format!("&grade={grade}")).unwrap_or_default();
        entry(
            layout,
            label_of(&layout.to_string()),
            grade,
            format!("/mahjong?layout={layout}{dial}"),
        )
    };
    view! {
        {own::view(log, stored)}
        <h2>"For any screen"</h2>
        {gallery(all.iter().filter(|it| !is_wide(it)).map(built_in), log)}
        <h2>"Wide"</h2>
        <p class="aside">"An upright phone turns these to fit."</p>
        {gallery(all.iter().filter(is_wide).map(built_in), log)}
    }
    .into_any()
}

pub fn random_link() -> AnyView {
    view! { <a class="button primary" href=format!("/mahjong?layout={RANDOM}")>{icon(NEW)} "A random layout"</a> }
        .into_any()
}

pub fn entry(layout: &Layout, name: String, grade: Option<u32>, path: String) -> Entry {
    let grade = grade.map(|grade| format!("\nGrade {grade}")).unwrap_or_default();
    Entry {
        path,
        picture: view! { <span class="heap" inner_html=silhouette(layout)></span> }.into_any(),
        name: name.into_any(),
        figures: counted(layout.places().len(), "tile") + &grade,
        id: layouts::id(&layout.to_string()),
    }
}
