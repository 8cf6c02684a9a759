//! Building a board by hand, piece by piece.

use leptos::prelude::*;
use unshuffle_engine::{Dial, Direction};
use unshuffle_protocol::request::CheckBoard;

use super::square::Square;
use super::square::cell_name;
use super::verdict::{KeepButtons, Verdict};
use super::{SideList, use_drafts};
use crate::model::games::Editor;
use crate::model::messages::StudioMessage;
use crate::model::studio::draft::{self, BoardDraft, Cell, Draft};
use crate::ui::boards::grid;
use crate::ui::status_line::use_status;

#[component]
pub fn BoardEditor(first: BoardDraft, editor: Editor) -> impl IntoView {
    let drafts = use_drafts();
    let status = use_status();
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
    let tools = draft::tools(editor);
    let chosen = RwSignal::new(tools[0].1);
    let tools = tools.into_iter().map(|(label, tool)| {
        let is_pressed = move || (chosen.get() == tool).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=move |_| chosen.set(tool)>{label}</button> }
    });
    let range = |dial| {
        let bounds = game.dials().iter().find(|it| it.dial == dial).and_then(|it| it.bounds);
        let (least, most) = bounds.unwrap_or((3, 8));
        least as u8..=most.min(draft::LONGEST_SIDE) as u8
    };
    let on_press = Callback::new(move |at| {
        let mut next = draft.get();
        match next.press(chosen.get(), at) {
            Ok(()) => drafts.change(Draft::Board(next)),
            Err(fault) => status.say(StudioMessage::Draft(fault)),
        }
    });
    let rows = Memo::new(move |_| draft.read().size[0]);
    let columns = Memo::new(move |_| draft.read().size[1]);
    view! {
        <div class="split">
            <div class="tray" style=move || grid((columns.get().into(), rows.get().into()))>
                <div class="well cells">
                    <For each=move || draft.read().cells() key=|at| *at let:at>
                        <Square draft at on_press />
                    </For>
                    <ShowLet some=move || draft.read().goal() let((at, size, exit))>
                        <Goal at size exit />
                    </ShowLet>
                </div>
            </div>
            <div class="stack">
                <p id="verdict">{verdict.text}</p>
                <div class="chips" role="group" aria-label="What to place">{tools.collect_view()}</div>
                <p class="aside">"Press an empty cell to place, and a piece to remove it."</p>
                <div class="fields">
                    <SideList label="Columns" axis=1 range=range(Dial::Width) side=columns />
                    <SideList label="Rows" axis=0 range=range(Dial::Height) side=rows />
                </div>
                <div class="chips"><KeepButtons verdict /></div>
            </div>
        </div>
    }
}

/// Where the hero must go, with the gap in the rim that the game shows there.
#[component]
fn Goal(at: Cell, size: Cell, exit: Option<Direction>) -> impl IntoView {
    let [row, column] = at;
    let [tall, wide] = size;
    let class =
        exit.map_or("fixture goal".into(), |way| format!("fixture goal exit {}", way.word()));
    let style = format!("--row:{row};--column:{column};--tall:{tall};--wide:{wide}");
    let name = format!("The hero must reach {}", cell_name(at));
    view! { <div class=class style=style role="img" aria-label=name></div> }
}
