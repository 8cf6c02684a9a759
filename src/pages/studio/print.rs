//! The set on paper. It has an entry in the browser's history, so that Back leads to the Studio.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_engine::Puzzle;
use unshuffle_words::t;

use super::selection::{Selection, use_selection};
use crate::browser::{self, history, slices};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::sheets::Sheets;
use crate::ui::widgets::Button;
use crate::ui::{on_mount, spawn};

const FRAGMENT: &str = "#print";

pub fn show(selection: Selection, is_shown: RwSignal<bool>) {
    if selection.some_boards().is_some() {
        history::push(FRAGMENT);
        is_shown.set(true);
        browser::go_to("print");
    }
}

#[component]
pub fn PrintView(is_shown: RwSignal<bool>) -> impl IntoView {
    on_mount(move || {
        window_event_listener_untyped("popstate", move |_| {
            let is_wanted = history::fragment() == FRAGMENT;
            if is_wanted != is_shown.get() {
                is_shown.set(is_wanted);
                browser::go_to(if is_wanted { "print" } else { "set" });
            }
        });
    });
    view! { <Show when=move || is_shown.get()><Preview /></Show> }
}

/// Shows the boards as they were when it was opened.
#[component]
fn Preview() -> impl IntoView {
    let selection = use_selection();
    let (name, boards) = untrack(|| (selection.set.pack_name(), selection.boards()));
    let paper = NodeRef::new();
    let news = RwSignal::new(Status::from(StudioMessage::LayingOutSheets).text);
    spawn(async move {
        slices::pause().await;
        news.try_set(match lay_out(paper, &boards).await {
            Ok(()) => String::new(),
            Err(cause) => Status::from(SiteMessage::Failed(&cause)).text,
        });
    });
    view! {
        <main id="print" class="print" tabindex="-1">
            <div class="toolbar">
                <Button label=t!("Back to the Studio") on_click=history::back />
                <Show when=move || news.read().is_empty()>
                    <Button label=t!("Print") on_click=|| _ = window().print() />
                </Show>
                <p>{news}</p>
            </div>
            <h1>{name}</h1>
            <div node_ref=paper></div>
        </main>
    }
}

/// It ends early, with no word, if the view is left.
async fn lay_out(paper: NodeRef<Div>, boards: &[Arc<SetBoard>]) -> Result<(), String> {
    let append = |html: String| {
        let element = paper.try_get_untracked().flatten().ok_or_else(String::new)?;
        element.insert_adjacent_html("beforeend", &html).map_err(|_| String::new())
    };
    let mut sheets = Sheets::default();
    slices::each(boards, |board| {
        let puzzle = Puzzle::from_code(&board.dealt.code).map_err(|error| error.to_string())?;
        sheets.add(&puzzle, &board.dealt.report).map_or(Ok(()), append)
    })
    .await?;
    slices::each(sheets.finish(), append).await
}
