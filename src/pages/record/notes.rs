//! Lines about the server's copy, for pages that are about something else.

use leptos::prelude::*;
use unshuffle_words::t;

use super::use_copying;
use crate::browser::{clock, web_storage};
use crate::model::messages::{CopyMessage, Status};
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
    let words = Signal::derive(move || is_news.get().then(|| CopyMessage::CopyBegun.into()));
    view! { <Note id="copy-news" words leads_to_the_record=true /> <CopyBehind /> }
}

#[component]
pub fn CopyBehind() -> impl IntoView {
    let copying = use_copying();
    let words = Signal::derive(move || Some(CopyMessage::Behind(&copying.behind()?).into()));
    view! { <Note words /> }
}

/// Asks for persistent storage once there is something to lose, since some browsers then ask the
/// player. If that is refused and there is no copy either, it warns.
#[component]
pub fn ClearingWarning(
    #[prop(into)] has_work: Signal<bool>,
    /// For a page that cannot export it.
    #[prop(optional)]
    leads_to_the_record: bool,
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
    let words = Signal::derive(move || {
        (is_refused.get() && has_no_copy()).then(|| CopyMessage::MayBeCleared.into())
    });
    view! { <Note words leads_to_the_record /> }
}

/// A line that is there while it has words.
#[component]
pub fn Note(
    words: Signal<Option<Status>>,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional)] leads_to_the_record: bool,
) -> impl IntoView {
    move || {
        let Status { text, is_problem, .. } = words.get()?;
        let link = leads_to_the_record.then(|| view! { <a href="/stats">{t!("Manage")}</a> });
        Some(
            view! { <p id=id class=if is_problem { "aside note behind" } else { "aside note" }>{text + " "} {link}</p> },
        )
    }
}
