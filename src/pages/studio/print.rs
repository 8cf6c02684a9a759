//! The set on paper. A worker draws the sheets.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Job, Reply};

use super::selection::Selection;
use crate::browser::{self, clock, worker};
use crate::model::messages::{Status, StudioMessage};
use crate::ui::widgets::button;

/// Sheets are added for this long at a time, so that a large set does not freeze the page.
const SLICE_MS: f64 = 20.0;

pub fn view(selection: Selection, is_printing: RwSignal<bool>) -> AnyView {
    let preview = move || {
        let paper = NodeRef::new();
        let news = RwSignal::new(Status::from(StudioMessage::LayingOutSheets).text);
        let job = Job::Print(selection.codes());
        spawn_local(async move {
            match worker::result(&job).await {
                Some(Reply::Texts(sheets)) => add_sheets(paper, sheets.into_iter(), news),
                Some(other) => _ = news.try_set(other.failure().into()),
                None => {}
            }
        });
        browser::go_to("print");
        let back = move || {
            is_printing.set(false);
            browser::go_to("set");
        };
        view! {
            <main id="print" class="print" tabindex="-1">
                <div class="toolbar">
                    {button("Back to the Studio", back)}
                    {move || news.read().is_empty().then(|| button("Print", || _ = window().print()))}
                    <p>{news}</p>
                </div>
                <h1>{selection.set.pack_name()}</h1>
                <div node_ref=paper></div>
            </main>
        }
    };
    (move || is_printing.get().then(|| untrack(preview))).into_any()
}

fn add_sheets(paper: NodeRef<Div>, mut sheets: std::vec::IntoIter<String>, news: RwSignal<String>) {
    let Some(Some(element)) = paper.try_get_untracked() else { return };
    let start = clock::elapsed();
    while clock::elapsed() - start < SLICE_MS {
        let Some(sheet) = sheets.next() else { return news.set(String::new()) };
        element.insert_adjacent_html("beforeend", &sheet).ok();
    }
    request_animation_frame(move || add_sheets(paper, sheets, news));
}
