//! The open set: its curve, its filter, its order and its boards.

use leptos::prelude::*;
use unshuffle_words::{Phrase, phrase, t};

use super::checkbox::Checkbox;
use super::curve::Curve;
use super::grader::grade_in_background;
use super::histogram::Histogram;
use super::selection::use_selection;
use super::set_list::SetList;
use super::shelf::{Cards, provide_shelf, use_shelf};
use super::stored_set::use_set;
use crate::browser;
use crate::model::messages::words::board_count;
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::board_set::{Act, Sorting};
use crate::ui::fields::Select;
use crate::ui::widgets::Button;

const SORTINGS: [(&str, Phrase, Sorting); 3] = [
    ("easiest", phrase!("Easiest first"), Sorting::EasiestFirst),
    ("hardest", phrase!("Hardest first"), Sorting::HardestFirst),
    ("added", phrase!("As added"), Sorting::AsAdded),
];

#[component]
pub fn SetCard() -> impl IntoView {
    let set = use_set();
    let selection = use_selection();
    let count = provide_shelf().count;
    let heading = move || match set.with(|set| set.boards().len()) {
        all if all == count.get() => board_count(all),
        all => t!("{part} of {count} board" | "{part} of {count} boards", all, part = count.get()),
    };
    let unreadable = move || {
        let count = Some(set.unreadable.get()).filter(|&count| count > 0)?;
        Some(Status::from(StudioMessage::Unreadable(count)).text)
    };
    let delete = move || {
        set.delete();
        set.save(Some(StudioMessage::SetDeleted.into()));
        browser::focus_soon("undo");
    };
    view! {
        <div class="card">
            <SetList />
            <div class="toolbar">
                <h2 id="set" tabindex="-1">{heading}</h2>
                <Checkbox label=t!("Only unique") is_on=selection.only_unique />
                <SortList ungraded=grade_in_background(set) />
            </div>
            <p id="set-unsaved" class="problem" hidden=move || !set.is_unsaved.get()>
                {Status::from(StudioMessage::SetNotSaved).text}
            </p>
            <p class="problem" hidden=move || set.unreadable.get() == 0>{unreadable}</p>
            <p class="aside" hidden=move || count.get() != 0>
                {t!("No boards here. Generate some, open a pack, or build one in the editor.")}
            </p>
            <div class="stack" hidden=move || count.get() == 0>
                <Curve />
                <a class="skip" href="#after-boards">{t!("Skip the boards")}</a>
                <Cards />
                <details id="after-boards"><summary>{t!("Spread of difficulty")}</summary><Histogram /></details>
            </div>
            <div class="toolbar">
                <span hidden=move || count.get() == 0>
                    <Button label=t!("Drop all") on_click=move || selection.drop(None) />
                </span>
                <Button label=t!("Delete the set") on_click=delete />
            </div>
        </div>
    }
}

/// Sorting is an act, not a state: later boards are appended. It waits here for missing grades.
#[component]
fn SortList(ungraded: Signal<usize>) -> impl IntoView {
    let set = use_set();
    let shelf = use_shelf();
    let asked = RwSignal::new(String::new());
    Effect::watch(
        move || {
            let &(.., sorting) = SORTINGS.iter().find(|(name, ..)| *name == *asked.read())?;
            Some((sorting, ungraded.get()))
        },
        move |wanted, _, _| {
            untrack(|| match *wanted {
                Some((sorting, 0)) => {
                    set.change(|set, stamp| set.sort(sorting, stamp));
                    set.save(Some(StudioMessage::Sorted.into()));
                    shelf.reveal(0);
                    asked.set(String::new());
                }
                Some((_, waiting)) => set.status.say(StudioMessage::Measuring(waiting)),
                None => {}
            })
        },
        true,
    );
    let open = Memo::new(move |_| set.id());
    Effect::new(move || open.with(|_| asked.set(String::new())));
    let mut options = vec![(String::new(), t!("Sort…").into())];
    options.extend(SORTINGS.map(|(name, label, _)| (name.into(), label.to_string())));
    view! {
        <label class="unseen" for="order">{t!("Sort")}</label>
        <Select id="order" options value=asked on_change=move |name: String| asked.set(name) />
    }
}

#[component]
pub fn UndoButton() -> impl IntoView {
    let set = use_set();
    let last = Memo::new(move |_| set.to_undo_in().with(|set| Some(set.last_step()?.0)));
    let undo = move |_| {
        let undone = last.get();
        set.open(set.to_undo_in().id());
        set.change(|set, _| set.undo());
        set.save(undone.map(|act| StudioMessage::Undone(act).into()));
        if last.get().is_none() {
            browser::focus("set");
        }
    };
    view! {
        <button id="undo" type="button" hidden=move || last.get().is_none() on:click=undo>
            {move || last.get().map(Act::undo_label)}
        </button>
    }
}
