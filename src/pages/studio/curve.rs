//! The grades of the set in its order, as a plot.

use std::fmt::Write;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use unshuffle_engine::GRADES;
use web_sys::Element;

use super::selection::use_selection;
use super::shelf::use_shelf;
use crate::model::messages::StudioMessage;

/// With more boards, a gap between their bars would be too thin to see.
const MOST_BARS_APART: usize = 120;
/// Fewer boards fill only a part of the plot.
const LEAST_COLUMNS: usize = 12;

#[component]
pub fn Curve() -> impl IntoView {
    let selection = use_selection();
    let shelf = use_shelf();
    let grades = Memo::new(move |_| {
        selection.boards().iter().map(|it| it.dealt.report.grade).collect::<Vec<_>>()
    });
    let columns = move || grades.read().len().max(LEAST_COLUMNS);
    let go_to_bar = move |event: MouseEvent| {
        let plot = event_target::<Element>(&event).get_bounding_client_rect();
        let along = (f64::from(event.client_x()) - plot.x()) / plot.width();
        shelf.reveal((along * columns() as f64) as usize);
    };
    let in_view = move || {
        let (slots, columns) = (shelf.slots_in_view(), columns());
        format!("--from:calc({}/{columns});--length:calc({}/{columns})", slots.start, slots.len())
    };
    let is_all_in_view = move || shelf.slots_in_view().len() == grades.read().len();
    view! {
        <figure id="curve">
            <figcaption class="aside">{move || StudioMessage::curve(&grades.read())}</figcaption>
            <span class="axis" aria-hidden="true"><i>{*GRADES.end()}</i><i>{GRADES.end() / 2}</i><i>"0"</i></span>
            <div class="bars" aria-hidden="true" on:click=go_to_bar>
                <div inner_html=move || bars(&grades.read(), columns())></div>
                <span class="in-view" style=in_view hidden=is_all_in_view></span>
            </div>
        </figure>
    }
}

/// One path for each grade, so that 5,000 boards are ten elements.
fn bars(grades: &[Option<u32>], columns: usize) -> String {
    let are_apart = grades.len() <= MOST_BARS_APART;
    let mut paths = vec![String::new(); *GRADES.end() as usize + 1];
    let mut place = 0;
    for run in grades.chunk_by(|a, b| a == b && !are_apart) {
        if let Some(grade) = run[0].filter(|grade| GRADES.contains(grade)) {
            let width = if are_apart { ".85".into() } else { run.len().to_string() };
            _ = write!(paths[grade as usize], "M{place} 0h{width}v-{grade}h-{width}z");
        }
        place += run.len();
    }
    let paths = GRADES
        .map(|grade| format!(r#"<path style="--grade:{grade}" d="{}"/>"#, paths[grade as usize]));
    let (top, paths) = (GRADES.end(), paths.collect::<String>());
    format!(r#"<svg viewBox="0 -{top} {columns} {top}" preserveAspectRatio="none">{paths}</svg>"#)
}
