//! The recovery key, which leads to the copy from any device at any time.

use leptos::prelude::*;
use unshuffle_words::t;

use super::{Card, Panel, Question};
use crate::api;
use crate::browser::{self, files};
use crate::model::access_code;
use crate::model::messages::{RecordMessage, recovery_file};
use crate::ui::fields::CopyField;
use crate::ui::widgets::Button;

/// The server keeps only a key's hash, so an earlier one cannot be shown again.
pub fn save(card: Card) {
    match card.panel.get() {
        Some(Panel::Key(_)) => {}
        _ if card.summary().is_some_and(|it| it.has_recovery_key) => card.open(Panel::ReplaceKey),
        _ => save_a_new_one(card),
    }
}

fn save_a_new_one(card: Card) {
    card.run(async move {
        let key = card.copying.change_the_cookie(api::record::new_recovery_key()).await?;
        let link = browser::absolute(&access_code::path(&key));
        files::save("unshuffle-recovery-key.txt", "text/plain", recovery_file(&key, &link));
        card.open(Panel::Key(key));
        Ok(RecordMessage::KeySaved.into())
    });
}

#[component]
pub fn ReplaceQuestion() -> impl IntoView {
    let card: Card = expect_context();
    view! {
        <Question title=t!("Replace your recovery key?") yes=t!("Yes, replace it") on_yes=move || save_a_new_one(card)>
            <p>{t!("You have one already. It stops working when you save a new one.")}</p>
        </Question>
    }
}

#[component]
pub fn KeyPanel(key: String) -> impl IntoView {
    let card: Card = expect_context();
    view! {
        <CopyField id="recovery-key" label=t!("Your recovery key") text=key />
        <p class="aside">
            {t!("Type it under Link a device, anywhere and at any time, to get your record back. \
            It is shown only now, and whoever has it has your record.")}
        </p>
        <Button label=t!("Close") on_click=move || card.close() />
    }
}
