//! Building a board by hand, piece by piece.

use leptos::prelude::*;
use unshuffle_engine::Dial;
use unshuffle_worker::Job;

use super::super::selection::Selection;
use super::verdict::Verdict;
use super::{Drafts, side_list, square};
use crate::model::messages::StudioMessage;
use crate::model::studio::draft::{self, BoardDraft, Draft};
use crate::ui::boards::grid;

pub fn view(first: BoardDraft, drafts: Drafts, selection: Selection) -> AnyView {
    let game = first.game;
    let Some(editor) = first.editor() else { return ().into_any() };
    // While the editor closes, it still shows its last board.
    let draft = Memo::new(move |last: Option<&BoardDraft>| match drafts.current() {
        Some(Draft::Board(board)) if board.game == game => board,
        _ => last.unwrap_or(&first).clone(),
    });
    let verdict = Verdict::new(drafts, selection, move || {
        let json = draft.read().json(editor).map_err(StudioMessage::Draft)?;
        Ok(Job::Check { game, json: json.to_string() })
    });
    let tools = draft::tools(editor);
    let tool = RwSignal::new(tools[0].1);
    let tools = tools.into_iter().map(|(label, this)| {
        view! { <button type="button" aria-pressed=move || (tool.get() == this).to_string() on:click=move |_| tool.set(this)>{label}</button> }
    });
    let sides =
        [(1, Dial::Width, "Columns"), (0, Dial::Height, "Rows")].map(|(axis, dial, label)| {
            let bounds = game.dials().iter().find(|it| it.dial == dial).and_then(|it| it.bounds);
            let (least, most) = bounds.unwrap_or((3, 8));
            let range = least as u8..=most.min(draft::LONGEST_SIDE) as u8;
            side_list(
                drafts,
                label,
                range,
                Signal::derive(move || draft.read().size[axis]),
                move |side| {
                    let mut next = draft.get_untracked();
                    let mut size = next.size;
                    size[axis] = side;
                    next.resize(size);
                    Draft::Board(next)
                },
            )
        });
    let press = Callback::new(move |at| {
        let mut next = draft.get_untracked();
        match next.press(tool.get_untracked(), at) {
            Ok(()) => drafts.change(Draft::Board(next)),
            Err(fault) => selection.set.status.say(StudioMessage::Draft(fault)),
        }
    });
    let size = Memo::new(move |_| draft.read().size);
    let cells = move || {
        _ = size.get();
        draft
            .read_untracked()
            .cells()
            .into_iter()
            .map(|at| square::view(draft, at, press))
            .collect_view()
    };
    view! {
        <div class="split">
            <div class="tray" style=move || grid((size.get()[1].into(), size.get()[0].into()))>
                <div class="well cells">{cells} {move || goal(&draft.read())}</div>
            </div>
            <div class="stack">
                {verdict.view()}
                <div class="chips" role="group" aria-label="What to place">{tools.collect_view()}</div>
                <p class="aside">"Press an empty cell to place, and a piece to remove it."</p>
                <div class="fields">{sides}</div>
                <div class="chips">{verdict.buttons()}</div>
            </div>
        </div>
    }
    .into_any()
}

/// Where the hero must go, with the gap in the rim that the game shows there.
fn goal(draft: &BoardDraft) -> Option<AnyView> {
    let ([row, column], [tall, wide], exit) = draft.goal()?;
    let class =
        exit.map_or("fixture goal".into(), |way| format!("fixture goal exit {}", way.word()));
    let style = format!("--row:{row};--column:{column};--tall:{tall};--wide:{wide}");
    let name = format!("The hero must reach row {row}, column {column}");
    Some(view! { <div class=class style=style role="img" aria-label=name></div> }.into_any())
}
