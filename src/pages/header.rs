use leptos::prelude::*;

use crate::icons::{MENU, icon};
use crate::room::Room;

#[component]
pub fn Header(room: Option<Room>) -> impl IntoView {
    let links = Room::all().map(|other| {
        let current = (Some(other) == room).then_some("page");
        view! { <a href=other.path() aria-current=current>{other.title()}</a> }
    });
    view! {
        <header class="site-header">
            <a class="brand" href="/">"Unshuffle"</a>
            <button class="quiet" popovertarget="games">{icon(MENU)} "Games"</button>
            <nav id="games" aria-label="Games" popover="">{links.collect_view()}</nav>
        </header>
    }
}
