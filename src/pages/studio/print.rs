//! The set on paper. It has an entry in the browser's history, so that Back leads to the Studio.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::Puzzle;

use super::selection::Selection;
use crate::browser::{self, history, slices};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::sheets::Sheets;
use crate::ui::effect;
use crate::ui::widgets::button;

const FRAGMENT: &str = "#print";

#[derive(Clone, Copy)]
pub struct PrintView {
    selection: Selection,
    pub is_shown: RwSignal<bool>,
}

impl PrintView {
    pub fn new(selection: Selection) -> Self {
        let is_shown = RwSignal::new(false);
        effect(move || {
            window_event_listener_untyped("popstate", move |_| {
                let is_wanted = history::fragment() == FRAGMENT;
                if is_wanted != is_shown.get_untracked() {
                    is_shown.set(is_wanted);
                    browser::go_to(if is_wanted { "print" } else { "set" });
                }
            });
        });
        Self { selection, is_shown }
    }

    pub fn show(self) {
        if self.selection.some_boards().is_some() {
            history::push(FRAGMENT);
            self.is_shown.set(true);
            browser::go_to("print");
        }
    }

    pub fn view(self) -> AnyView {
        let preview = move || {
            let paper = NodeRef::new();
            let news = RwSignal::new(Status::from(StudioMessage::LayingOutSheets).text);
            let boards = self.selection.boards();
            spawn_local(async move {
                slices::pause().await;
                let problem = lay_out(paper, &boards).await.err();
                news.try_set(
                    problem
                        .map(|it| Status::from(SiteMessage::Failed(&it)).text)
                        .unwrap_or_default(),
                );
            });
            view! {
                <main id="print" class="print" tabindex="-1">
                    <div class="toolbar">
                        {button("Back to the Studio", history::back)}
                        {move || news.read().is_empty().then(|| button("Print", || _ = window().print()))}
                        <p>{news}</p>
                    </div>
                    <h1>{self.selection.set.pack_name()}</h1>
                    <div node_ref=paper></div>
                </main>
            }
        };
        (move || self.is_shown.get().then(|| untrack(preview))).into_any()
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
