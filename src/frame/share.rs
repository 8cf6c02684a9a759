use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::Table;
use super::widgets::card;
use crate::status::Status;
use crate::{api, browser};

impl Table {
    pub(super) fn share(self) {
        let code = self.code.get_untracked();
        spawn_local(async move {
            let (path, news) = match api::share(code.clone()).await {
                Ok(link) => (format!("/p/{}", link.id), Status::shared()),
                Err(error) if error.is_refusal() => return self.say(Status::problem(error)),
                Err(_) => (format!("/play/{code}"), Status::shared_whole()),
            };
            if !self.holds(&code) {
                return;
            }
            let link = browser::absolute(&path);
            self.link.set(Some(link.clone()));
            self.say(news);
            browser::reveal("share");
            browser::share_sheet(self.room.title(), &link).await;
        });
    }

    fn copy(self, link: String) {
        spawn_local(async move {
            if browser::copy(&link).await {
                self.say(Status::plain("Link copied."));
            } else {
                browser::focus("link");
                self.say(Status::plain("The link is selected: copy it from there."));
            }
        });
    }
}

#[component]
pub fn ShareCard(table: Table) -> impl IntoView {
    move || {
        let link = table.link.get()?;
        let content = view! {
            <div class="row">
                <input
                    id="link"
                    aria-label="Link to this puzzle"
                    readonly
                    value=link.clone()
                    on:focus=select_all
                />
                <button type="button" class="snug scripted" on:click=move |_| table.copy(link.clone())>
                    "Copy"
                </button>
            </div>
            <p class="aside">"It opens on the starting board, and anyone can verify it."</p>
        };
        Some(card("share", "Your link", move || table.link.set(None), content.into_any()))
    }
}

fn select_all(event: leptos::ev::FocusEvent) {
    event_target::<HtmlInputElement>(&event).select();
}
