//! The open set: its curve, its filter, its order and its boards.

use leptos::prelude::*;

use super::grader::Grader;
use super::selection::Selection;
use super::shelf::Shelf;
use super::stored_set::StoredSet;
use super::{curve, histogram, set_list};
use crate::browser;
use crate::model::messages::words::counted;
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::board_set::{Act, Sorting};
use crate::ui::effect;
use crate::ui::widgets::{button, select};

const SORTINGS: [(&str, &str, Sorting); 3] = [
    ("easiest", "Easiest first", Sorting::EasiestFirst),
    ("hardest", "Hardest first", Sorting::HardestFirst),
    ("added", "As added", Sorting::AsAdded),
];

pub fn view(selection: Selection, grader: Grader) -> AnyView {
    let set = selection.set;
    let shelf = Shelf::new(selection);
    let count = shelf.count;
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
            {set_list::view(set)}
            <div class="toolbar">
                <h2 id="set" tabindex="-1">{heading}</h2>
                <label class="switch">
                    <input type="checkbox" on:change=move |event| selection.only_unique.set(event_target_checked(&event)) />
                    "Only unique"
                </label>
                <label class="unseen" for="order">"Sort"</label>
                {sort_list(set, grader, shelf)}
            </div>
            <p id="set-unsaved" class="problem" hidden=move || !set.is_unsaved.get()>{Status::from(StudioMessage::SetNotSaved).text}</p>
            <p class="problem" hidden=move || set.unreadable.get() == 0>{unreadable}</p>
            <p class="aside" hidden=move || count.get() != 0>"No boards here. Generate some, open a pack, or build one in the editor."</p>
            <div class="stack" hidden=move || count.get() == 0>
                {curve::view(selection, shelf)}
                <a class="skip" href="#after-boards">"Skip the boards"</a>
                {shelf.view()}
                <details id="after-boards"><summary>"Spread of difficulty"</summary>{move || histogram::view(&selection.boards())}</details>
            </div>
            <div class="toolbar">
                <span hidden=move || count.get() == 0>{button("Drop all", move || selection.drop(None))}</span>
                {set_list::delete_button(set)}
            </div>
        </div>
    }
    .into_any()
}

fn sort_list(set: StoredSet, grader: Grader, shelf: Shelf) -> AnyView {
    // Sorting is an act, not a state: later boards are appended. It waits here for missing grades.
    let asked = RwSignal::new(String::new());
    effect(move || {
        let Some(&(.., sorting)) = SORTINGS.iter().find(|(name, ..)| *name == *asked.read()) else {
            return;
        };
        if let waiting @ 1.. = grader.waiting() {
            return set.status.say(StudioMessage::Measuring(waiting));
        }
        set.change(&|set, stamp| set.sort(sorting, stamp));
        set.save(Some(StudioMessage::Sorted.into()));
        shelf.reveal(0);
        asked.set(String::new());
    });
    let open = Memo::new(move |_| set.id());
    effect(move || open.with(|_| asked.set(String::new())));
    let options = [("", "Sort…")].into_iter().chain(SORTINGS.map(|(name, label, _)| (name, label)));
    let options = options.map(|(name, label)| (name.into(), label.into()));
    select(
        "order".into(),
        options.collect(),
        asked.into(),
        Callback::new(move |name| asked.set(name)),
    )
}

pub fn undo_button(set: StoredSet) -> AnyView {
    let last = Memo::new(move |_| set.with(|set| Some(set.last_step()?.0)));
    let undo = move |_| {
        let undone = last.get_untracked();
        set.change(&|set, _| set.undo());
        set.save(undone.map(|act| StudioMessage::Undone(act).into()));
        if last.get_untracked().is_none() {
            browser::focus("set");
        }
    };
    view! {
        <button id="undo" type="button" hidden=move || last.get().is_none() on:click=undo>
            {move || last.get().map(Act::undo_label)}
        </button>
    }
    .into_any()
}
