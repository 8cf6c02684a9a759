//! The card from which the set leaves the Studio, and by which a pack comes in.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::exports;
use super::opener::Opener;
use super::print::PrintView;
use super::selection::Selection;
use crate::api;
use crate::browser::{self, patience};
use crate::model::messages::{Status, StudioMessage};
use crate::ui::safekeeping::ask_to_persist;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::widgets::{button, copy_field, file_button};

/// Enough to send the largest pack over a slow line, and have it verified.
const SERVER_PATIENCE: Duration = Duration::from_secs(60);

pub fn view(selection: Selection, opener: Opener, print: PrintView) -> AnyView {
    let set = selection.set;
    let ids = move || selection.boards().iter().map(|it| it.id.clone()).collect::<Vec<_>>();
    // It stands only until what was shared changes, in whichever tab.
    let link = Scoped::new(changes_of(Memo::new(move |_| (set.pack_name(), ids()))), None);
    let save = move |only_unique: bool| {
        let mut boards = set.peek(|set| set.boards().to_vec());
        boards.retain(|board| !only_unique || board.is_unique());
        exports::pack(set, &boards);
    };
    let shown = move || untrack(|| selection.boards());
    let may_be_cleared =
        ask_to_persist(Signal::derive(move || set.with(|it| !it.boards().is_empty())));
    view! {
        <section class="card" aria-label="Pack">
            <h2>"Pack"</h2>
            <div class="chips">
                {button("Save the set", move || save(false))}
                {button("Save the unique", move || save(true))}
                {file_button("Open a pack", None, move |file| opener.open(file))}
            </div>
            {opener.view()}
            <div class="chips">
                {button("Share the pack", move || share(selection, link))}
                {button("Print view", move || print.show())}
                {button("Save pictures", move || exports::pictures(set, shown()))}
                {button("Save as CSV", move || exports::table(set, shown()))}
            </div>
            {move || Some(copy_field("pack-link", "Link to this pack", link.get()?.into(), set.status))}
            <p class="aside">"Links, sheets, pictures and CSV take the boards that the filter shows. A pack file can also be dropped on this page."</p>
            <p class="aside" hidden=move || !may_be_cleared.get()>{Status::from(StudioMessage::SetMayBeCleared).text}</p>
        </section>
    }
    .into_any()
}

fn share(selection: Selection, link: Scoped<String>) {
    let Some(boards) = selection.some_boards() else { return };
    let name = untrack(|| selection.set.pack_name());
    let codes = boards.iter().map(|board| board.dealt.code.clone()).collect();
    let show = link.setter();
    spawn_local(async move {
        let shared = patience::within(SERVER_PATIENCE, api::share_pack(name, codes)).await;
        selection.set.status.say(match &shared {
            Some(Ok(link)) if show(browser::absolute(&format!("/pack/{}", link.id))) => {
                StudioMessage::PackShared(boards.len())
            }
            Some(Ok(_)) => StudioMessage::PackChanged,
            Some(Err(error)) => StudioMessage::PackNotShared(&error.reason),
            None => StudioMessage::PackNotShared("the server did not answer"),
        });
    });
}
