//! The editor of boards, with the Studio's drafts and its verdict.

use leptos::prelude::*;
use unshuffle_protocol::request::CheckBoard;

use super::use_drafts;
use super::verdict::{KeepButtons, Verdict};
use crate::model::games::Editor;
use crate::model::messages::StudioMessage;
use crate::model::studio::draft::{BoardDraft, Draft};
use crate::ui::editor::{EditedBoard, Editing, Sides, Tools};

#[component]
pub fn BoardEditor(first: BoardDraft, editor: Editor) -> impl IntoView {
    let drafts = use_drafts();
    let game = first.game;
    // While the editor closes, it still shows its last board.
    let draft = Memo::new(move |last: Option<&BoardDraft>| match drafts.current() {
        Some(Draft::Board(board)) if board.game == game => board,
        _ => last.unwrap_or(&first).clone(),
    });
    let request = move || {
        let json = draft.read().json(editor).map_err(StudioMessage::Draft)?;
        Ok(CheckBoard { game, json: json.to_string() })
    };
    let verdict =
        Verdict::new(request, |it, dealt| StudioMessage::Solvable(it, &dealt.report).into());
    let editing =
        Editing::new(draft, editor, Callback::new(move |next| drafts.change(Draft::Board(next))));
    view! {
        <div class="split">
            <EditedBoard editing />
            <div class="stack">
                <p id="verdict">{verdict.text}</p>
                <Tools editing />
                <Sides editing on_cut=Callback::new(move |lost| drafts.warn_of_a_cut(lost)) />
                <div class="chips"><KeepButtons verdict /></div>
            </div>
        </div>
    }
}
