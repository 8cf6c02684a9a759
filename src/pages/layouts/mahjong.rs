//! The built-in Mahjong layouts, the smallest first.

use leptos::prelude::*;
use unshuffle_art::framing::Lie;
use unshuffle_art::pairs::{Heap, silhouette};
use unshuffle_engine::Dial;
use unshuffle_engine::mahjong::Layout;
use unshuffle_words::t;

use super::LayoutLink;
use super::own::OwnLayouts;
use crate::model::layouts;
use crate::model::messages::words::{label_of, tile_count};

#[component]
pub fn MahjongLayouts() -> impl IntoView {
    let mut all: Vec<Layout> =
        Dial::Layout.choices().iter().filter_map(|it| it.parse().ok()).collect();
    all.sort_by_key(|layout| layout.places().len());
    let is_wide =
        |it: &Layout| Lie::best(Heap::new(it.places().iter().copied()).size) == Lie::Turned;
    let (wide, narrow) = all.into_iter().partition(is_wide);
    view! {
        <OwnLayouts />
        <h2>{t!("For any screen")}</h2>
        <Gallery layouts=narrow />
        <h2>{t!("Wide")}</h2>
        <p class="aside">{t!("An upright phone turns these to fit.")}</p>
        <Gallery layouts=wide />
    }
}

#[component]
fn Gallery(layouts: Vec<Layout>) -> impl IntoView {
    let items = layouts.into_iter().map(|layout| {
        let name = label_of(&layout.to_string());
        let grade = layout.usual_grade();
        let dial = grade.map(|grade| format!("&grade={grade}")).unwrap_or_default();
        let path = format!("/mahjong?layout={layout}{dial}");
        view! { <li><MahjongLink layout name grade path /></li> }
    });
    view! { <ul class="gallery">{items.collect_view()}</ul> }
}

#[component]
pub fn MahjongLink(
    layout: Layout,
    name: String,
    grade: Option<u32>,
    path: String,
) -> impl IntoView {
    let id = layouts::id(&layout.to_string());
    let grade = grade.map(|grade| format!("\n{}", t!("Grade {grade}", grade))).unwrap_or_default();
    let figures = tile_count(layout.places().len()) + &grade;
    view! {
        <LayoutLink id path figures>
            <span class="preview"><span class="heap" inner_html=silhouette(&layout)></span></span>
            <strong>{name}</strong>
        </LayoutLink>
    }
}
