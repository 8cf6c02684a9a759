//! The set as thumbnails, with its filter, order and pager.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;

use super::histogram;
use super::selection::{PAGE_SIZE, Selection};
use super::stored_set::StoredSet;
use crate::browser;
use crate::model::games::Game;
use crate::model::messages::words::counted;
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::board_set::{SetBoard, Sorting};
use crate::ui::icons::{BACK, CLOSE, FORWARD, icon};
use crate::ui::widgets::{button, icon_button, select};

const SORTINGS: [(&str, &str, Sorting); 3] = [
    ("easiest", "Easiest first", Sorting::EasiestFirst),
    ("hardest", "Hardest first", Sorting::HardestFirst),
    ("added", "As added", Sorting::AsAdded),
];

/// One board, or all.
fn drop(set: StoredSet, id: Option<&str>) {
    set.change(&|set, stamp| set.drop(id, stamp));
    let news = if id.is_some() { StudioMessage::DroppedOne } else { StudioMessage::DroppedAll };
    set.save(Some(news.into()));
    request_animation_frame(|| browser::focus("undo-drop"));
}

pub fn view(selection: Selection) -> AnyView {
    let set = selection.set;
    let count = Memo::new(move |_| selection.boards().len());
    let pages = move || count.get().div_ceil(PAGE_SIZE).max(1);
    let page = move || selection.page.get().min(pages() - 1);
    let turn =
        move |by| selection.page.set(untrack(|| page().saturating_add_signed(by).min(pages() - 1)));
    let on_page = Memo::new(move |_| {
        let boards = selection.boards().into_iter().skip(page() * PAGE_SIZE).take(PAGE_SIZE);
        boards.map(|board| board.id.clone()).collect::<Vec<_>>()
    });
    let heading = move || match set.with(|set| set.boards().len()) {
        all if all == count.get() => counted(all, "board"),
        all => format!("{} of {}", count.get(), counted(all, "board")),
    };
    let unreadable = move || {
        let count = Some(set.unreadable.get()).filter(|&count| count > 0)?;
        Some(Status::from(StudioMessage::Unreadable(count)).text)
    };
    view! {
        <div class="card">
            <div class="toolbar">
                <h2 id="set" tabindex="-1">{heading}</h2>
                <label class="switch">
                    <input type="checkbox" on:change=move |event| selection.only_unique.set(event_target_checked(&event)) />
                    "Only unique"
                </label>
                <label class="unseen" for="order">"Sort"</label>
                {sort_list(selection)}
            </div>
            <p id="set-unsaved" class="problem" hidden=move || !set.is_unsaved.get()>{Status::from(StudioMessage::SetNotSaved).text}</p>
            <p class="problem" hidden=move || set.unreadable.get() == 0>{unreadable}</p>
            <p class="aside" hidden=move || count.get() != 0>"No boards here. Generate some, open a pack, or build one in the editor."</p>
            {move || histogram::view(&selection.boards())}
            <ul class="thumbnails">
                {move || on_page.get().iter().filter_map(|id| untrack(|| thumbnail(selection, id))).collect_view()}
            </ul>
            <div class="toolbar" hidden=move || count.get() == 0>
                {icon_button(BACK, "Previous page", move || turn(-1))}
                <span id="pager">{move || format!("Page {} of {}", page() + 1, pages())}</span>
                {icon_button(FORWARD, "Next page", move || turn(1))}
                {button("Drop all", move || drop(set, None))}
            </div>
        </div>
    }
    .into_any()
}

fn sort_list(selection: Selection) -> AnyView {
    let shown = RwSignal::new(String::new());
    let sort = Callback::new(move |chosen: String| {
        let Some(&(.., sorting)) = SORTINGS.iter().find(|(name, ..)| *name == chosen) else {
            return;
        };
        selection.set.change(&|set, _| set.sort(sorting));
        selection.set.save(Some(StudioMessage::Sorted.into()));
        selection.page.set(0);
        // Sorting is an act, not a state: later boards are appended.
        shown.set(chosen);
        request_animation_frame(move || shown.set(String::new()));
    });
    let options = [("", "Sort…")].into_iter().chain(SORTINGS.map(|(name, label, _)| (name, label)));
    let options = options.map(|(name, label)| (name.into(), label.into()));
    select("order".into(), options.collect(), shown.into(), sort)
}

pub fn undo_button(set: StoredSet) -> AnyView {
    let undo = move |_| {
        set.change(&|set, _| set.undo_drop());
        set.save(Some(StudioMessage::BroughtBack.into()));
        browser::focus("set");
    };
    let is_hidden = move || !set.with(|set| set.can_undo_drop());
    view! { <button id="undo-drop" type="button" hidden=is_hidden on:click=undo>"Undo drop"</button> }.into_any()
}

fn thumbnail(selection: Selection, id: &str) -> Option<AnyView> {
    let set = selection.set;
    let board: Arc<SetBoard> = set.peek(|set| Some(set.boards()[set.place_of(id)?].clone()))?;
    let puzzle = Puzzle::from_code(&board.dealt.code).ok()?;
    let id = StoredValue::new(board.id.clone());
    let number =
        Memo::new(move |_| set.with(|set| set.place_of(&id.read_value())).map_or(0, |at| at + 1));
    let title = Game::of(puzzle.game()).title;
    let report = &board.dealt.report;
    let badge = if report.fallback {
        "Fallback"
    } else if board.is_unique() {
        "Unique"
    } else {
        ""
    };
    let choose = move |_| {
        selection.chosen.set(Some(id.get_value()));
        browser::go_to("detail");
    };
    let is_chosen = move || selection.chosen.get() == Some(id.get_value());
    let view = view! {
        <li>
            <button type="button" class="thumbnail" aria-pressed=move || is_chosen().to_string() on:click=choose>
                <span class="picture" aria-hidden="true" inner_html=Picture::new(puzzle.board(), Ground::Tray).to_string()></span>
                <span>{move || format!("{}. {title} ", number.get())}</span>
                <span class="aside">{Status::from(StudioMessage::Headline(&puzzle, report)).text}</span>
                <span class="badge" class:problem=report.fallback>{badge}</span>
            </button>
            <button type="button" class="cross" aria-label=move || format!("Drop board {}", number.get()) on:click=move |_| drop(set, Some(&id.get_value()))>
                {icon(CLOSE)}
            </button>
        </li>
    };
    Some(view.into_any())
}
