//! The editor: a board, a shape or a Mahjong layout, with the engine's verdict after each change.

mod board;
mod canvas;
mod drafts;
mod sketch;
mod verdict;

use std::ops::RangeInclusive;

pub use drafts::{provide_drafts, use_drafts};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::{Phrase, phrase, t};
use web_sys::Element;

use crate::model::games::Game;
use crate::model::studio::draft::{BoardDraft, Draft, Sketch};
use crate::ui::editor::SideList;
use crate::ui::icons::{Icon, REDO, UNDO};
use crate::ui::widgets::Button;
use board::BoardEditor;
use drafts::EarlierDrafts;
use sketch::SketchEditor;

const SKETCHES: [(Phrase, GameKind); 3] = [
    (phrase!("Flat shape"), GameKind::Clear),
    (phrase!("Solid shape"), GameKind::Clear3d),
    (phrase!("Mahjong layout"), GameKind::Mahjong),
];

#[component]
pub fn Editor() -> impl IntoView {
    view! {
        <ShowLet some=use_drafts().opened let:first fallback=|| view! { <Starts /> }>
            <OpenEditor first />
        </ShowLet>
    }
}

/// Games that share their tools are offered once, under the first one's name.
#[component]
fn Starts() -> impl IntoView {
    let drafts = use_drafts();
    let mut games: Vec<_> = Game::all().filter(|game| game.editor.is_some()).collect();
    games.dedup_by_key(|game| game.editor);
    let boards = games.into_iter().map(|game| {
        let begin = move || drafts.open(BoardDraft::empty(game.kind).map(Draft::Board));
        view! { <Button label=game.title.text() on_click=begin /> }
    });
    let sketches = SKETCHES.map(|(label, game)| {
        view! { <Button label=label.text() on_click=move || drafts.open(Sketch::empty(game).map(Draft::Sketch)) /> }
    });
    view! {
        <details class="card scripted">
            <summary id="editor">{t!("Build a board, a shape or a layout")}</summary>
            <div class="stack">
                <div class="chips">{boards.collect_view()}</div>
                <div class="chips">{sketches}</div>
                <EarlierDrafts />
            </div>
        </details>
    }
}

#[component]
fn OpenEditor(first: Draft) -> impl IntoView {
    let drafts = use_drafts();
    let subject = match &first {
        Draft::Board(board) => Game::of(board.game).title.text(),
        Draft::Sketch(sketch) if sketch.is_layout() => t!("Mahjong layout"),
        Draft::Sketch(_) => t!("Shape"),
    };
    let content = match first {
        Draft::Board(first) => {
            first.editor().map(|editor| view! { <BoardEditor first editor /> }).into_any()
        }
        Draft::Sketch(first) => view! { <SketchEditor first /> }.into_any(),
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
        <section id="editor" class="card" tabindex="-1" aria-label=t!("Editor") on:keydown=on_key>
            <div class="toolbar">
                <h2>{t!("Editor: {subject}", subject)}</h2>
                <span class="row">
                    <StepButton label=t!("Undo") icon=UNDO by=-1 />
                    <StepButton label=t!("Redo") icon=REDO by=1 />
                </span>
            </div>
            {content}
            <div class="chips"><Button label=t!("Close the editor") on_click=move || drafts.open(None) /></div>
            <EarlierDrafts />
        </section>
    }
}

#[component]
fn StepButton(label: &'static str, icon: &'static str, by: isize) -> impl IntoView {
    let drafts = use_drafts();
    view! {
        <button
            type="button"
            class="square"
            aria-label=label
            title=label
            aria-disabled=move || (!drafts.can_step(by)).then_some("true")
            on:click=move |_| drafts.step(by)
        >
            <Icon path=icon />
        </button>
    }
}

/// A list that sets one side of a sketch.
#[component]
fn SketchSide(
    label: &'static str,
    axis: usize,
    range: RangeInclusive<u8>,
    #[prop(into)] side: Signal<u8>,
) -> impl IntoView {
    let drafts = use_drafts();
    let on_change = Callback::new(move |side| {
        let Some(Draft::Sketch(mut sketch)) = drafts.current() else { return };
        let (mut sides, before) = (sketch.sides, sketch.spots.len());
        sides[axis] = side;
        sketch.resize(sides);
        let lost = before - sketch.spots.len();
        drafts.change(Draft::Sketch(sketch));
        drafts.warn_of_a_cut(lost);
    });
    view! { <SideList label range side on_change /> }
}
