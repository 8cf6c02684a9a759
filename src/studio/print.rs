//! The set on paper. A worker draws the sheets.

use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_worker::{Job, Reply};

use super::Studio;
use crate::browser::{self, worker};
use crate::widgets::button;

/// Sheets are added for this long at a time, so that a large set does not freeze the page.
const SLICE_MS: f64 = 20.0;

pub fn view(studio: Studio) -> AnyView {
    let preview = move || {
        let (paper, news) = (NodeRef::new(), RwSignal::new("Laying out the sheets…".to_owned()));
        worker::result(&Job::Print(studio.codes()), move |reply| match reply {
            Reply::Texts(sheets) => add_sheets(paper, sheets.into_iter(), news),
            other => _ = news.try_set(other.failure().into()),
        });
        browser::go_to("print");
        let back = move || {
            studio.is_printing.set(false);
            browser::go_to("set");
        };
        view! {
            <main id="print" class="print" tabindex="-1">
                <div class="toolbar">
                    {button("Back to the Studio", back)}
                    {move || news.read().is_empty().then(|| button("Print", || _ = window().print()))}
                    <p>{news}</p>
                </div>
                <h1>{studio.pack_name()}</h1>
                <div node_ref=paper></div>
            </main>
        }
    };
    (move || studio.is_printing.get().then(preview)).into_any()
}

fn add_sheets(paper: NodeRef<Div>, mut sheets: std::vec::IntoIter<String>, news: RwSignal<String>) {
    let (Some(Some(element)), start) = (paper.try_get_untracked(), browser::now()) else { return };
    while browser::now() - start < SLICE_MS {
        let Some(sheet) = sheets.next() else { return news.set(String::new()) };
        element.insert_adjacent_html("beforeend", &sheet).ok();
    }
    request_animation_frame(move || add_sheets(paper, sheets, news));
}
