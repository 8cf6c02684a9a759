//! Joining two devices: one shows a code, and the other scans or types it.

use std::time::Duration;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_words::t;

use super::{Card, Panel, Question};
use crate::api;
use crate::browser::{self, clock, timers};
use crate::model::access_code::{AccessCode, CodeKind};
use crate::model::messages::words::sentences;
use crate::model::messages::{RecordMessage, Status};
use crate::model::record::copy::{Invitation, MINUTES_OF_A_LINK_CODE};
use crate::ui::on_mount;
use crate::ui::widgets::Button;

/// How often a device that shows a code looks whether the other has joined.
const LOOKING: Duration = Duration::from_secs(2);

#[component]
pub fn LinkPanel() -> impl IntoView {
    let card: Card = expect_context();
    let invitation = RwSignal::new(None::<Invitation>);
    // When it was made, and how many devices shared the copy then.
    let made = StoredValue::new(None::<(u64, usize)>);
    let invite = move || {
        card.run(async move {
            let new = card.copying.change_the_cookie(api::record::invite()).await?;
            let devices = card.summary().map_or(1, |it| it.devices);
            // The panel may have closed meanwhile.
            made.try_set_value(Some((clock::now().millis, devices)));
            invitation.try_set(Some(new));
            browser::reveal("copy-panel");
            Ok(Status::default())
        });
    };
    let look = move || {
        let Some((made_at, devices)) = made.get_value() else { return };
        if card.summary().is_some_and(|now| now.devices > devices) {
            card.close();
            card.status.say(RecordMessage::OtherDeviceJoined);
        } else if clock::now().millis > made_at + MINUTES_OF_A_LINK_CODE * 60_000 {
            made.set_value(None);
            invitation.set(None);
            card.status.say(RecordMessage::CodeExpired);
        } else {
            card.copying.now();
        }
    };
    let timer = StoredValue::new(None::<timers::Timer>);
    on_mount(move || {
        invite();
        timer.set_value(Some(timers::every(LOOKING, move || untrack(look))));
    });
    on_cleanup(move || timer.get_value().iter().for_each(|timer| timer.clear()));
    let waiting =
        move || view! { <div class="qr"><Button label=t!("Get a code") on_click=invite /></div> };
    view! {
        <div class="invitation">
            <ShowLet some=invitation fallback=waiting let:invitation>
                <div class="qr" role="img" aria-label=t!("QR code of the link") inner_html=invitation.picture></div>
            </ShowLet>
            <div class="stack">
                <h3>{t!("On your other device")}</h3>
                <p class="aside">{t!("Scan this, or go to Record, Link a device, and type:")}</p>
                <strong id="link-code">{move || invitation.get().map_or("····-····".into(), |it| it.code)}</strong>
                <p class="aside">{t!("It works once, for {count} minute." | "It works once, for {count} minutes.", MINUTES_OF_A_LINK_CODE)}</p>
            </div>
        </div>
        <CodeForm />
        <Button label=t!("Close") on_click=move || card.close() />
    }
}

/// An app on the Home Screen opens no link, so a code can always be typed.
#[component]
fn CodeForm() -> impl IntoView {
    let card: Card = expect_context();
    let typed = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        match AccessCode::parse(&typed.get()) {
            Some(code) => card.open(Panel::Join(code)),
            None => card.status.say(RecordMessage::NotACode),
        }
    };
    view! {
        <form class="stack" on:submit=on_submit>
            <label for="typed-code">{t!("Code from another device, or recovery key")}</label>
            <div class="row">
                <input
                    id="typed-code"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button class="snug">{t!("Use it")}</button>
            </div>
        </form>
    }
}

#[component]
pub fn JoinQuestion(code: AccessCode) -> impl IntoView {
    let card: Card = expect_context();
    let what_happens = match code.kind {
        CodeKind::Link => t!("Your record here and the one on the device that shows {code} become one, with all that either holds.", code),
        CodeKind::Recovery => t!("Your record here and the one that this recovery key belongs to become one, with all that either holds.").into(),
    };
    let join = move || {
        let code = code.to_string();
        card.run(async move {
            card.status.say(RecordMessage::Joining);
            // The join then carries this device's own record, and can check that there is room.
            card.copying.bring_up_to_date().await;
            let joined = card.copying.change_the_cookie(api::record::join(code)).await;
            card.close();
            joined?;
            Ok(RecordMessage::Joined.into())
        });
    };
    view! {
        <Question title=t!("Link this device?") yes=t!("Yes, link") on_yes=join>
            <p>
                {sentences(&[&what_happens, t!("Do this only if that record is your own: whoever has it can then see and change yours.")])}
            </p>
        </Question>
    }
}
