//! The player's rooms, and making one.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_words::t;

use super::record::{ask_the_server, use_copying};
use super::room::{NameField, OwnName};
use crate::api;
use crate::browser::history;
use crate::model::messages::room::{EXPIRY, WHAT_MEMBERS_SEE, member_count};
use crate::model::messages::words::sentences;
use crate::model::messages::{SiteMessage, Status};
use crate::model::nickname::LONGEST_NAME;
use crate::model::record::copy::Standing;
use crate::model::room::{self, Listed};
use crate::ui::spawn;
use crate::ui::status_line::{StatusLine, provide_status};

#[component]
pub fn RoomsPage() -> impl IntoView {
    let (status, copying) = (provide_status(Status::default()), use_copying());
    let name = RwSignal::new(t!("Puzzle club").to_owned());
    let own_name = OwnName::new();
    let is_busy = RwSignal::new(false);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        spawn(async move {
            let call = api::room::create(name.get(), own_name.typed.get());
            match copying.change_the_cookie(call).await {
                Ok(link) => {
                    own_name.keep().await;
                    history::go_to(&room::path(&link.id));
                }
                Err(error) => status.say(SiteMessage::Failed(&error.reason)),
            }
            is_busy.set(false);
        });
    };
    view! {
        <main class="sheet rooms">
            <h1>{t!("Play together")}</h1>
            <p>{t!("A room is a link for your family, club or class. Compare the daily puzzles, work through a pack, or race.")}</p>
            <noscript>{t!("Rooms need scripts.")}</noscript>
            <form class="card scripted" on:submit=on_submit>
                <label for="room-name">{t!("The room’s name")}</label>
                <input id="room-name" required maxlength=LONGEST_NAME autocomplete="off" value=name.get_untracked() on:input=move |event| name.set(event_target_value(&event)) />
                <NameField own_name />
                <button class="primary" disabled=move || own_name.is_due()>{t!("Make the room")}</button>
                <StatusLine />
                <p class="aside">{sentences(&[WHAT_MEMBERS_SEE.text(), EXPIRY.text()])}</p>
            </form>
            <Rooms />
        </main>
    }
}

/// For the front door.
#[component]
pub fn RoomList() -> impl IntoView {
    let copying = use_copying();
    view! {
        <section class="stack" aria-label=t!("Play together") hidden=move || copying.standing() == Some(Standing::NotOffered)>
            <h2>{t!("Play together")}</h2>
            <Rooms />
            <div class="chips"><a class="button" href="/rooms">{t!("Make a room for family, club or class")}</a></div>
        </section>
    }
}

#[component]
fn Rooms() -> impl IntoView {
    let copying = use_copying();
    // Someone without a copy has no rooms, and costs the server no call.
    let has_a_copy = Memo::new(move |_| matches!(copying.standing(), Some(Standing::Kept(_))));
    let rooms = RwSignal::new(Vec::new());
    Effect::new(move || {
        if has_a_copy.get() {
            spawn(
                async move { rooms.set(ask_the_server(api::room::list()).await.unwrap_or_default()) },
            );
        }
    });
    let card = |Listed { id, name, members }| {
        view! {
            <li>
                <a class="card" href=room::path(&id)>
                    <strong><bdi>{name}</bdi></strong>
                    <span class="aside">{member_count(members)}</span>
                </a>
            </li>
        }
    };
    view! {
        <ul id="rooms" aria-label=t!("Your rooms") hidden=move || rooms.read().is_empty()>
            <For each=move || rooms.get() key=|it| it.id.clone() children=card />
        </ul>
    }
}
