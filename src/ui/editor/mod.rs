//! Building a board by hand, piece by piece. The Studio and the solver's pages share it.

mod pictures;
mod square;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_engine::{Dial, Direction};
use unshuffle_words::t;

use super::boards::{at, extent, grid};
use super::fields::Select;
use super::status_line::use_status;
use crate::model::games::Editor;
use crate::model::messages::StudioMessage;
use crate::model::studio::draft::{self, BoardDraft, Cell, Fault, Kind, Tool};
use pictures::pictures;
use square::{Square, cell_name};

/// A draft, and the tool that a press on it uses.
#[derive(Clone, Copy)]
pub struct Editing {
    draft: Memo<BoardDraft>,
    editor: Editor,
    tool: RwSignal<Tool>,
    on_change: Callback<BoardDraft>,
}

impl Editing {
    pub fn new(draft: Memo<BoardDraft>, editor: Editor, on_change: Callback<BoardDraft>) -> Self {
        Self { draft, editor, tool: RwSignal::new(draft::tools(editor)[0].1), on_change }
    }

    fn has_blocks(self) -> bool {
        matches!(self.editor, Editor::Cars | Editor::Blocks)
    }

    fn change(
        self,
        change: impl FnOnce(&mut BoardDraft) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut next = self.draft.get();
        let had_no_hero = next.goal().is_none();
        change(&mut next)?;
        // The next press is hardly meant to place the hero again.
        if had_no_hero
            && next.goal().is_some()
            && matches!(self.tool.get(), Tool::Place(Kind::Hero, _))
        {
            self.tool.set(draft::tools(self.editor)[1].1);
        }
        self.on_change.run(next);
        Ok(())
    }
}

#[component]
pub fn EditedBoard(editing: Editing) -> impl IntoView {
    let Editing { draft, editor, tool, .. } = editing;
    let status = use_status();
    let report = move |fault| status.say(StudioMessage::Draft(fault));
    let press =
        move |cell| editing.change(|draft| draft.press(tool.get(), cell)).unwrap_or_else(report);
    let well = NodeRef::<Div>::new();
    let cell_under = move |event: &MouseEvent| {
        let (frame, size) = (well.get()?.get_bounding_client_rect(), draft.read().size);
        let parts = [
            (f64::from(event.client_y()) - frame.top()) / frame.height(),
            (f64::from(event.client_x()) - frame.left()) / frame.width(),
        ];
        Some([0, 1].map(|axis| ((parts[axis] * f64::from(size[axis])) as u8).min(size[axis] - 1)))
    };
    // Where a drag began, and where it is.
    let stroke = RwSignal::new(None::<(Cell, Cell)>);
    let was_a_drag = StoredValue::new(false);
    // A browser sends no click for a tap that follows a flick, so blocks go by the release.
    let was_released = StoredValue::new(false);
    let on_down = move |event: PointerEvent| {
        was_a_drag.set_value(false);
        was_released.set_value(false);
        let start = cell_under(&event).filter(|_| editing.has_blocks() && event.button() == 0);
        stroke.set(start.map(|cell| (cell, cell)));
        // It then hears of a release anywhere.
        event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id()).ok();
    };
    let on_move = move |event: PointerEvent| {
        let (Some((from, last)), Some(to)) = (stroke.get(), cell_under(&event)) else { return };
        if to != last {
            was_a_drag.set_value(true);
            stroke.set(Some((from, to)));
        }
    };
    let on_up = move |_| {
        let Some((from, to)) = stroke.write().take() else { return };
        was_released.set_value(true);
        if from != to {
            editing.change(|draft| draft.drag(from, to)).unwrap_or_else(report);
        } else if !was_a_drag.get_value() {
            press(from);
        }
    };
    let on_press = Callback::new(move |(cell, is_by_a_key): (Cell, bool)| {
        if !std::mem::take(&mut *was_released.write_value()) || is_by_a_key {
            press(cell);
        }
    });
    // What the drag would leave, as far as that fits.
    let shown = Memo::new(move |_| {
        let mut shown = draft.get();
        stroke.get().filter(|(from, to)| from != to).map(|(from, to)| shown.drag(from, to));
        shown
    });
    let class = match editor {
        Editor::Tiles => "tray edited tiles",
        Editor::Cars => "tray edited blocks gridlock",
        Editor::Blocks => "tray edited blocks klotski",
        Editor::Arrows => "tray edited",
    };
    let size = Memo::new(move |_| draft.read().size);
    view! {
        <div class=class style=move || grid((size.get()[1].into(), size.get()[0].into()))>
            <div
                class="well cells"
                node_ref=well
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerup=on_up
                on:pointercancel=move |_| stroke.set(None)
            >
                <div class="pieces" aria-hidden="true" inner_html=move || pictures(&shown.read())></div>
                <For each=move || draft.read().cells() key=|at| *at let:at>
                    <Square draft at on_press />
                </For>
                <ShowLet some=move || shown.read().goal() let((cell, size, exit))>
                    <Goal cell size exit />
                </ShowLet>
            </div>
        </div>
    }
}

/// Where the hero must go, with the gap in the rim that the game shows there.
#[component]
fn Goal(cell: Cell, size: Cell, exit: Option<Direction>) -> impl IntoView {
    let class =
        exit.map_or("fixture goal".into(), |way| format!("fixture goal exit {}", way.word()));
    let style = format!("{};{}", at((cell[0], cell[1])), extent(size));
    let name = t!("The hero must reach {place}", place = cell_name(cell));
    view! { <div class=class style=style role="img" aria-label=name></div> }
}

/// What a press places, and how the board is worked.
#[component]
pub fn Tools(editing: Editing) -> impl IntoView {
    let Editing { editor, tool: chosen, .. } = editing;
    let tools = draft::tools(editor).into_iter().map(|(label, tool)| {
        let is_pressed = move || (chosen.get() == tool).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=move |_| chosen.set(tool)>{label}</button> }
    });
    let advice = match editor {
        Editor::Tiles => t!("Tap where each tile lies, from 1 upward. Tap a tile to remove it."),
        Editor::Cars | Editor::Blocks => {
            t!(
                "Drag across empty cells to draw a piece, or tap to place the chosen one. Drag a piece to move it, \
             and tap to remove it. With Hero chosen, a tap makes it the hero."
            )
        }
        Editor::Arrows => t!("Tap an empty cell to place, and a piece to remove it."),
    };
    view! {
        <div class="chips" role="group" aria-label=t!("What to place") hidden=editor == Editor::Tiles>
            {tools.collect_view()}
        </div>
        <p class="aside">{advice}</p>
    }
}

/// The lists that set the board's size.
#[component]
pub fn Sides(
    editing: Editing,
    /// Hears of the pieces that a change has cost.
    on_cut: Callback<usize>,
) -> impl IntoView {
    let Editing { draft, on_change, .. } = editing;
    let game = draft.read_untracked().game;
    let list = move |label, axis: usize, dial| {
        let bounds = game.dials().iter().find(|it| it.dial == dial).and_then(|it| it.bounds);
        let (least, most) = bounds.unwrap_or((3, 8));
        let range = least as u8..=most.min(draft::LONGEST_SIDE) as u8;
        let resize = move |side| {
            let mut next = draft.get();
            let (mut size, before) = (next.size, next.pieces.len());
            size[axis] = side;
            next.resize(size);
            let lost = before - next.pieces.len();
            on_change.run(next);
            on_cut.run(lost);
        };
        view! { <SideList label range side=move || draft.read().size[axis] on_change=Callback::new(resize) /> }
    };
    view! { <div class="fields">{list(t!("Columns"), 1, Dial::Width)} {list(t!("Rows"), 0, Dial::Height)}</div> }
}

/// A list that sets one side of a grid.
#[component]
pub fn SideList(
    label: &'static str,
    range: std::ops::RangeInclusive<u8>,
    #[prop(into)] side: Signal<u8>,
    on_change: Callback<u8>,
) -> impl IntoView {
    let options = range.map(|it| (it.to_string(), it.to_string())).collect();
    let choose = move |side: String| side.parse().into_iter().for_each(|side| on_change.run(side));
    view! {
        <div>
            <label for=label>{label}</label>
            <Select id=label options value=move || side.get().to_string() on_change=choose />
        </div>
    }
}
