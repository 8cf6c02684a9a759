//! A room's page: the way in for a stranger, and for a member its cards, or the race that is on.

mod connection;
mod invitation;
mod members;
mod own_name;
mod pack;
mod race_card;
mod race_screen;
mod racing;
mod results;
mod today;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
pub use own_name::{NameField, OwnName};
use unshuffle_words::t;

use super::header::Header;
use super::record::use_copying;
use crate::api;
use crate::model::day::Day;
use crate::model::messages::room::{EXPIRY, WHAT_MEMBERS_SEE, member_count};
use crate::model::messages::words::sentences;
use crate::model::messages::{SiteMessage, Status};
use crate::ui::spawn;
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::stored::provide_today;
use crate::ui::widgets::Button;
use connection::{Access, provide_room, use_room};
use invitation::Invitation;
use members::MembersCard;
use pack::PackCard;
use race_card::RaceCard;
use race_screen::RaceScreen;
use racing::provide_racing;
use results::use_tables;
use today::{TodayCard, WeekCard};

#[component]
pub fn RoomPage(id: String) -> impl IntoView {
    // No date shows until the browser has put its own in place of this.
    provide_today(Day::at(0));
    let room = provide_room(id, provide_status(Status::default()));
    let racing = provide_racing();
    let access = Memo::new(move |_| room.access.get());
    let is_racing =
        Memo::new(move |_| access.get() == Access::Member && racing.board.get().is_some());
    move || match access.get() {
        Access::Member if is_racing.get() => view! { <RaceScreen /> }.into_any(),
        Access::Member => view! { <Lobby is_projected=racing.is_projected /> }.into_any(),
        access => view! { <Header /> <Doorstep access /> }.into_any(),
    }
}

#[component]
fn Doorstep(access: Access) -> impl IntoView {
    let (room, copying) = (use_room(), use_copying());
    let own_name = OwnName::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        spawn(async move {
            match copying.change_the_cookie(api::room::join(room.id(), own_name.typed.get())).await
            {
                Ok(_) => {
                    own_name.keep().await;
                    room.status.say(Status::default());
                    room.connect();
                }
                Err(error) => room.status.say(SiteMessage::Failed(&error.reason)),
            }
        });
    };
    let heading = match access {
        Access::Stranger => t!("Join this room"),
        Access::Gone => t!("This room is gone"),
        Access::Unknown | Access::Member => t!("A puzzle room"),
    };
    view! {
        <main class="sheet rooms">
            <h1>{heading}</h1>
            <noscript>{t!("Rooms need scripts.")}</noscript>
            {(access == Access::Stranger).then(|| view! {
                <form class="card" on:submit=on_submit>
                    <NameField own_name />
                    <button class="primary">{t!("Join")}</button>
                    <p class="aside">{WHAT_MEMBERS_SEE.text()}</p>
                </form>
            })}
            <StatusLine />
            <a class="more" href="/rooms">{t!("Make a room of your own")}</a>
        </main>
    }
}

#[component]
fn Lobby(is_projected: RwSignal<bool>) -> impl IntoView {
    let room = use_room();
    let tables = use_tables();
    let name = room.follow(|room| room.name.clone());
    let count = room.follow(|room| room.members.len());
    let is_inviting = RwSignal::new(count.get_untracked() == 1);
    let for_members = move || {
        view! {
            <TodayCard tables />
            <WeekCard tables />
            <PackCard tables />
            <MembersCard />
            <p class="aside">{sentences(&[EXPIRY.text(), t!("Moves are replayed by the server; a daily’s time and help are self-reported.")])}</p>
        }
    };
    view! {
        <Show when=move || !is_projected.get()><Header /></Show>
        <main class="sheet room" class:projected=is_projected>
            <header>
                <h1><bdi>{name}</bdi> <small id="member-count">{move || member_count(count.get())}</small></h1>
                <Show
                    when=move || !is_projected.get()
                    fallback=move || view! { <Button label=t!("Leave the projector") on_click=move || is_projected.set(false) /> }
                >
                    <button type="button" aria-expanded=move || is_inviting.get().to_string() on:click=move |_| is_inviting.set(!is_inviting.get())>
                        {t!("Invite")}
                    </button>
                    <Button label=t!("Projector") on_click=move || is_projected.set(true) />
                </Show>
            </header>
            <StatusLine />
            <Show when=move || is_inviting.get() || is_projected.get()><Invitation /></Show>
            <RaceCard />
            <Show when=move || !is_projected.get()>{for_members()}</Show>
        </main>
    }
}
