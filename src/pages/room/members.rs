//! Who is in a room, what its owner may do, and leaving.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_words::t;

use super::connection::use_room;
use crate::api;
use crate::model::nickname::LONGEST_NAME;
use crate::model::room::{Change, Member, Room};
use crate::ui::widgets::Button;

#[component]
pub fn MembersCard() -> impl IntoView {
    let room = use_room();
    let is_owner = Memo::new(move |_| room.is_owner());
    let members = room.follow(|room| room.members.clone());
    let owner = room.follow(|room| t!("{name} owns this room.", name = room.name_of(room.owner)));
    view! {
        <details id="members" class="card">
            <summary>{t!("Members and settings")}</summary>
            <div class="stack">
                <p class="aside">{owner}</p>
                <Show when=move || is_owner.get()>
                    <For each=move || members.get() key=|it| (it.id, it.name.clone()) let:member>
                        <MemberRow member />
                    </For>
                    <RoomSwitch label=t!("Closed to newcomers") is_on=|room| room.is_closed change=Change::Close />
                    <RoomSwitch label=t!("Any member may start a race") is_on=|room| room.anyone_starts change=Change::LetAnyoneStart />
                    <Confirmed label=t!("Delete the room") question=t!("Delete it for everyone?") change=Change::Delete />
                </Show>
                <Confirmed label=t!("Leave the room") question=t!("Leave, with your results?") change=Change::Leave />
            </div>
        </details>
    }
}

#[component]
fn MemberRow(member: Member) -> impl IntoView {
    let room = use_room();
    let Member { id, name } = member;
    let typed = RwSignal::new(name.clone());
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        room.ask(api::room::change(room.id(), Change::Rename(id, typed.get())), move |changed| {
            let Some(changed) = changed else { return };
            // A name that is taken gets a number, and so may stay what it was.
            typed.try_set(changed.name_of(id).into());
            room.take(changed);
        });
    };
    view! {
        <form class="member" aria-label=name.clone() on:submit=rename>
            <input aria-label=t!("Name") required maxlength=LONGEST_NAME prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
            <button>{t!("Rename")}</button>
            {(id != room.you.get_untracked()).then(|| view! {
                <Confirmed label=t!("Remove") question=t!("They can join again unless you close the room.") change=Change::Remove(id) />
            })}
        </form>
    }
}

#[component]
fn RoomSwitch(
    label: &'static str,
    is_on: fn(&Room) -> bool,
    change: fn(bool) -> Change,
) -> impl IntoView {
    let room = use_room();
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=room.follow(is_on) on:change=move |event| room.change(change(event_target_checked(&event))) />
            {label}
        </label>
    }
}

/// A button for a change that cannot be undone, which asks first.
#[component]
fn Confirmed(label: &'static str, question: &'static str, change: Change) -> impl IntoView {
    let room = use_room();
    let is_asking = RwSignal::new(false);
    let change = StoredValue::new(change);
    view! {
        <button type="button" aria-expanded=move || is_asking.get().to_string() on:click=move |_| is_asking.set(!is_asking.get())>
            {label}
        </button>
        <Show when=move || is_asking.get()>
            <div class="question" role="group" aria-label=label>
                <p>{question}</p>
                <Button label=t!("Yes") on_click=move || room.change(change.get_value()) />
                <Button label=t!("No") on_click=move || is_asking.set(false) />
            </div>
        </Show>
    }
}
