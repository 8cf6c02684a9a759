//! The room's link, to send or to scan.

use leptos::prelude::*;
use unshuffle_words::t;

use super::connection::use_room;
use crate::model::room;
use crate::ui::fields::CopyField;
use crate::ui::spawn;
use crate::ui::widgets::Button;
use crate::{api, browser};

#[component]
pub fn Invitation() -> impl IntoView {
    let room = use_room();
    let link = move || browser::absolute(&room::path(&room.id()));
    let picture = RwSignal::new(String::new());
    room.ask(api::room::qr_code(room.id()), move |svg| _ = picture.try_set(svg));
    let send = move || {
        let name = room.with(|room| room.name.clone());
        spawn(async move {
            _ = browser::share_sheet(&name, &browser::absolute(&room::path(&room.id()))).await
        });
    };
    let is_closed = room.follow(|room| room.is_closed);
    view! {
        <section id="invitation" class="card invitation" aria-label=t!("Invitation")>
            <div class="qr" role="img" aria-label=t!("QR code of the link") inner_html=picture></div>
            <p class="address" dir="ltr">{link()}</p>
            <div class="stack">
                <CopyField id="room-link" label=t!("Scan, or send this link") text=link() />
                {browser::has_share_sheet().then(|| view! { <Button label=t!("Send the link") on_click=send /> })}
                <p class="aside" hidden=move || !is_closed.get()>{t!("The room is closed to newcomers.")}</p>
            </div>
        </section>
    }
}
