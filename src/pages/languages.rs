//! The switch of languages. It is a plain form, so it needs no scripts.

use leptos::prelude::*;
use unshuffle_words::{Language, language, t};

use crate::ui::icons::{GLOBE, Icon};

#[component]
pub fn LanguageSwitch() -> impl IntoView {
    let current = language();
    let choice = |Language { tag, name, .. }| {
        view! {
            <button name="language" value=tag lang=tag aria-current=(tag == current.tag).then_some("true")>{name}</button>
        }
    };
    view! {
        <details class="languages">
            <summary>
                <Icon path=GLOBE />
                <span class="unseen">{t!("Language")} " "</span>
                <span lang=current.tag>{current.name}</span>
            </summary>
            <form method="post" action="/language">{Language::all().map(choice).collect_view()}</form>
        </details>
    }
}
