//! The editor: a board, a shape or a Mahjong layout, with the engine's verdict after each change.

mod board;
mod canvas;
mod drafts;
mod sketch;
mod square;
mod verdict;

use std::ops::RangeInclusive;

pub use drafts::Drafts;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::GameKind;
use web_sys::Element;

use super::recipe_form::RecipeForm;
use super::selection::Selection;
use crate::model::games::Game;
use crate::model::messages::StudioMessage;
use crate::model::studio::draft::{BoardDraft, Draft, Sketch};
use crate::ui::icons::{REDO, UNDO, icon};
use crate::ui::widgets::{button, select};

const SKETCHES: [(&str, GameKind); 3] = [
    ("Flat shape", GameKind::Clear),
    ("Solid shape", GameKind::Clear3d),
    ("Mahjong layout", GameKind::Mahjong),
];

pub fn view(drafts: Drafts, selection: Selection, form: RecipeForm) -> AnyView {
    let content = move || {
        drafts.openings.track();
        untrack(|| match drafts.current() {
            None => starts(drafts),
            Some(Draft::Board(first)) => {
                frame(drafts, Game::of(first.game).title, board::view(first, drafts, selection))
            }
            Some(Draft::Sketch(first)) => {
                let subject = if first.is_layout() { "Mahjong layout" } else { "Shape" };
                frame(drafts, subject, sketch::view(first, drafts, selection, form))
            }
        })
    };
    content.into_any()
}

/// Games that share their tools are offered once, under the first one's name.
fn starts(drafts: Drafts) -> AnyView {
    let mut games: Vec<_> = Game::all().filter(|game| game.editor.is_some()).collect();
    games.dedup_by_key(|game| game.editor);
    let board = |game: &'static Game| {
        button(game.title, move || drafts.open(BoardDraft::empty(game.kind).map(Draft::Board)))
    };
    let sketch =
        |(label, game)| button(label, move || drafts.open(Sketch::empty(game).map(Draft::Sketch)));
    view! {
        <details class="card scripted">
            <summary id="editor">"Build a board, a shape or a layout"</summary>
            <div class="stack">
                <div class="chips">{games.into_iter().map(board).collect_view()}</div>
                <div class="chips">{SKETCHES.map(sketch)}</div>
                {drafts.earlier_view()}
            </div>
        </details>
    }
    .into_any()
}

fn frame(drafts: Drafts, subject: &str, content: AnyView) -> AnyView {
    let step = move |label: &'static str, symbol, by| {
        view! {
            <button type="button" class="square" aria-label=label title=label aria-disabled=move || (!drafts.can_step(by)).then_some("true") on:click=move |_| drafts.step(by)>
                {icon(symbol)}
            </button>
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let is_typing =
            event_target::<Element>(&event).matches("input:not([type])").unwrap_or(false);
        let by = match event.key().to_lowercase().as_str() {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => return,
            "z" if !event.shift_key() => -1,
            "z" | "y" => 1,
            _ => return,
        };
        event.prevent_default();
        drafts.step(by);
    };
    view! {
        <section id="editor" class="card" tabindex="-1" aria-label="Editor" on:keydown=on_key>
            <div class="toolbar">
                <h2>{format!("Editor: {subject}")}</h2>
                <span class="row">{step("Undo", UNDO, -1)} {step("Redo", REDO, 1)}</span>
            </div>
            {content}
            <div class="chips">{button("Close the editor", move || drafts.open(None))}</div>
            {drafts.earlier_view()}
        </section>
    }
    .into_any()
}

/// A list that sets one side of the grid. `resized` gives the draft at that size.
fn side_list(
    drafts: Drafts,
    label: &'static str,
    range: RangeInclusive<u8>,
    side: Signal<u8>,
    resized: impl Fn(u8) -> Draft + Send + Sync + 'static,
) -> AnyView {
    let resize = Callback::new(move |side: String| {
        let (Ok(side), Some(before)) = (side.parse(), untrack(|| drafts.current())) else { return };
        let next = resized(side);
        let lost = before.count() - next.count();
        drafts.change(next);
        drafts.cut_off.set((lost > 0).then(|| StudioMessage::CutOff(lost).into()));
    });
    let options = range.map(|it| (it.to_string(), it.to_string())).collect();
    let value = Signal::derive(move || side.get().to_string());
    view! { <div><label for=label>{label}</label>{select(label.into(), options, value, resize)}</div> }.into_any()
}
