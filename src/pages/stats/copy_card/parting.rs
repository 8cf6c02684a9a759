//! Taking the record off this device, or off the server.

use leptos::prelude::*;
use unshuffle_words::t;

use super::{Card, Question};
use crate::api;
use crate::model::messages::{RecordMessage, Status};
use crate::pages::record::ask_the_server;
use crate::storage::keeper;

#[component]
pub fn LeaveQuestion() -> impl IntoView {
    let card: Card = expect_context();
    let has_a_way_back =
        move || card.summary().is_some_and(|it| it.has_recovery_key || it.devices > 1);
    let leave = move || {
        card.run(async move {
            let was_promised = has_a_way_back();
            let is_behind = card.copying.bring_up_to_date().await.behind.is_some();
            if is_behind || was_promised && !has_a_way_back() {
                return Ok(RecordMessage::CannotLeave.into());
            }
            ask_the_server(api::record::leave()).await?;
            Ok(keeper::erase()
                .await
                .map_or(RecordMessage::NotErased.into(), |()| Status::default()))
        });
    };
    let warning = || {
        view! {
            <p class="problem">
                {t!("You have no recovery key and no other device, so your record would be gone for good. \
                Save a recovery key first.")}
            </p>
        }
    };
    view! {
        <Question title=t!("Leave this device?") yes=t!("Yes, leave") removes=true on_yes=leave>
            <p>{t!("Your record, photos and drafts are removed from this browser, as suits a shared computer.")}</p>
            <Show when=has_a_way_back fallback=warning>
                <p>{t!("Your copy stays. It has no photos or drafts.")}</p>
            </Show>
        </Question>
    }
}

#[component]
pub fn DeleteQuestion() -> impl IntoView {
    let card: Card = expect_context();
    let delete = move || {
        card.run(async move {
            // What only the copy has would otherwise be lost.
            if card.copying.bring_up_to_date().await.is_cut_short {
                return Ok(RecordMessage::NotDeleted.into());
            }
            card.copying.change_the_cookie(api::record::delete_copy()).await?;
            card.close();
            Ok(RecordMessage::CopyDeleted.into())
        });
    };
    view! {
        <Question title=t!("Delete your copy?") yes=t!("Yes, delete it") removes=true on_yes=delete>
            <p>
                {t!("It is deleted from the server, and no device of yours makes another. \
                Each keeps the record that it has, and your recovery key stops working.")}
            </p>
        </Question>
    }
}
