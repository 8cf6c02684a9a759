//! The card from which the set leaves the Studio, and by which a pack comes in.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_words::t;

use super::opener::{OpenedFile, use_opener};
use super::selection::{Selection, use_selection};
use super::{exports, print};
use crate::api;
use crate::browser;
use crate::model::messages::StudioMessage;
use crate::pages::record::{ClearingWarning, CopyNews};
use crate::ui::fields::CopyField;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::spawn;
use crate::ui::widgets::{Button, FileButton};

/// Enough to send the largest pack over a slow line, and have it verified.
const SERVER_TIMEOUT: Duration = Duration::from_secs(60);

#[component]
pub fn PackCard(is_printing: RwSignal<bool>) -> impl IntoView {
    let selection = use_selection();
    let opener = use_opener();
    let set = selection.set;
    let ids = move || selection.boards().iter().map(|it| it.id.clone()).collect::<Vec<_>>();
    // It stands only until what was shared changes, in whichever tab.
    let link = Scoped::new(changes_of(Memo::new(move |_| (set.pack_name(), ids()))), None);
    let save = move |only_unique: bool| {
        let mut boards = set.with(|set| set.boards().to_vec());
        boards.retain(|board| !only_unique || board.is_unique());
        exports::pack(set, &boards);
    };
    let has_work = Signal::derive(move || set.with(|it| !it.boards().is_empty()));
    view! {
        <section class="card" aria-label=t!("Pack")>
            <h2>{t!("Pack")}</h2>
            <div class="chips">
                <Button label=t!("Save the set") on_click=move || save(false) />
                <Button label=t!("Save the unique") on_click=move || save(true) />
                <FileButton label=t!("Open a pack") on_file=move |file| opener.open(file) />
            </div>
            <OpenedFile />
            <div class="chips">
                <Button label=t!("Share the pack") on_click=move || share(selection, link) />
                <Button label=t!("Print view") on_click=move || print::show(selection, is_printing) />
                <Button label=t!("Save pictures") on_click=move || exports::pictures(set, selection.boards()) />
                <Button label=t!("Save as CSV") on_click=move || exports::table(set, selection.boards()) />
            </div>
            <ShowLet some=move || link.get() let:text>
                <CopyField id="pack-link" label=t!("Link to this pack") text />
            </ShowLet>
            <p class="aside">
                {t!("Links, sheets, pictures and CSV take the boards that the filter shows. \
                A pack file can also be dropped on this page.")}
            </p>
            <CopyNews />
            <ClearingWarning has_work leads_to_the_record=true />
        </section>
    }
}

fn share(selection: Selection, link: Scoped<String>) {
    let Some(boards) = selection.some_boards() else { return };
    let name = selection.set.pack_name();
    let codes = boards.iter().map(|board| board.dealt.code.clone()).collect();
    let show = link.setter();
    spawn(async move {
        let shared = api::within(SERVER_TIMEOUT, api::share_pack(name, codes)).await;
        selection.set.status.say(match &shared {
            Ok(link) if show(browser::absolute(&format!("/pack/{}", link.id))) => {
                StudioMessage::PackShared(boards.len())
            }
            Ok(_) => StudioMessage::PackChanged,
            Err(error) => StudioMessage::PackNotShared(&error.reason),
        });
    });
}
