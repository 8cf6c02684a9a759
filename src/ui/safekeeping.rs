//! What a page offers for work that only this browser holds.

use leptos::prelude::*;

use super::status_line::{StatusLine, provide_status};
use super::stored::use_stored;
use super::widgets::{Button, FileButton};
use crate::browser::{files, web_storage};
use crate::model::messages::{SiteMessage, Status};
use crate::storage::LOCAL;
use crate::storage::transfer::{self, Unstored};
use crate::ui::spawn;

/// Asks for persistent storage once there is something to lose, since some browsers then ask the
/// player. Tells whether that was refused.
pub fn ask_to_persist(has_work: Signal<bool>) -> Signal<bool> {
    let is_refused = RwSignal::new(false);
    let mut has_asked = false;
    Effect::new(move || {
        if !has_asked && has_work.get() {
            has_asked = true;
            spawn(async move { is_refused.set(!web_storage::ask_to_persist().await) });
        }
    });
    is_refused.into()
}

#[component]
pub fn ExportButton(
    /// Gives the results that only the page has.
    #[prop(optional, into)]
    unstored: Option<Callback<(), Unstored>>,
) -> impl IntoView {
    let export = move || {
        let unstored = unstored.map(|unstored| unstored.run(())).unwrap_or_default();
        let text = transfer::export(LOCAL, unstored);
        files::save("unshuffle-results.json", "application/json", text);
    };
    view! { <Button label="Export results" on_click=export /> }
}

/// Export and import, and a word of warning if the browser may clear what it keeps. It holds its
/// page's status line.
#[component]
pub fn KeepACopy(#[prop(into)] has_work: Signal<bool>) -> impl IntoView {
    let stored = use_stored();
    let status = provide_status(Status::default());
    let may_be_cleared = ask_to_persist(has_work);
    let import = move |file| {
        spawn(async move {
            let file = files::read(file).await;
            status.say(file.map_or_else(|problem| problem, |it| transfer::import(LOCAL, &it.text)));
            stored.reread();
        });
    };
    view! {
        <section class="card transfer scripted" aria-label="Keep a copy">
            <h2>"Keep a copy"</h2>
            <p class="aside">"One file carries your levels, dailies, statistics and games under way to another browser."</p>
            <p id="keep-a-copy" class="aside" hidden=move || !may_be_cleared.get()>
                {Status::from(SiteMessage::ResultsMayBeCleared).text}
            </p>
            <div class="chips">
                <ExportButton />
                <FileButton label="Import results" on_file=import />
            </div>
            <StatusLine />
        </section>
    }
}
