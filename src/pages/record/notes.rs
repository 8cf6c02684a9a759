//! Lines about the server's copy, for pages that are about something else.

use leptos::prelude::*;

use super::{ExportButton, use_copying};
use crate::browser::{clock, web_storage};
use crate::model::messages::{RecordMessage, Status};
use crate::model::record::copy::Standing;
use crate::storage::keeper;
use crate::storage::settings::Setting;
use crate::ui::spawn;

/// Says that there is a copy, once in the life of a record, and whenever that copy is behind.
#[component]
pub fn CopyNews(
    /// Whether there is something to keep, so that a copy is about to begin if it has not.
    #[prop(optional)]
    has_work: bool,
) -> impl IntoView {
    let copying = use_copying();
    let is_news = Memo::new(move |was_news: Option<&bool>| {
        let is_kept = match copying.standing() {
            Some(Standing::Kept(_)) => true,
            Some(Standing::NoCopy) => has_work,
            _ => false,
        };
        let is_unknown = || !keeper::read(|record| Setting::KnowsOfTheCopy.read(record));
        is_kept && copying.behind().is_none() && (was_news == Some(&true) || is_unknown())
    });
    Effect::new(move || {
        if is_news.get() {
            keeper::change(|memory| {
                Setting::KnowsOfTheCopy.write(memory, true, clock::now().millis)
            });
        }
    });
    view! {
        <Show when=move || is_news.get()>
            <p id="copy-news" class="aside">
                {Status::from(RecordMessage::CopyBegun).text} " " <a href="/stats">"Manage"</a>
            </p>
        </Show>
        <CopyBehind />
    }
}

#[component]
pub fn CopyBehind() -> impl IntoView {
    let copying = use_copying();
    let words = move || Some(Status::from(RecordMessage::Behind(&copying.behind()?)).text);
    view! {
        <ShowLet some=words let:words>
            <p class="aside behind">{words}</p>
        </ShowLet>
    }
}

/// Asks for persistent storage once there is something to lose, since some browsers then ask the
/// player. If that is refused and there is no copy either, it warns.
#[component]
pub fn ClearingWarning(
    #[prop(into)] has_work: Signal<bool>,
    /// Whether the page has no other way to export.
    #[prop(optional)]
    with_export: bool,
) -> impl IntoView {
    let copying = use_copying();
    let is_refused = RwSignal::new(false);
    let mut has_asked = false;
    Effect::new(move || {
        if !has_asked && has_work.get() {
            has_asked = true;
            spawn(async move { is_refused.set(!web_storage::ask_to_persist().await) });
        }
    });
    let has_no_copy =
        move || matches!(copying.standing(), Some(Standing::TurnedOff | Standing::NotOffered));
    view! {
        <Show when=move || is_refused.get() && has_no_copy()>
            <p class="aside">{Status::from(RecordMessage::MayBeCleared).text}</p>
            {with_export.then(|| view! { <ExportButton /> })}
        </Show>
    }
}
