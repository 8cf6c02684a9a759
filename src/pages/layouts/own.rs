//! Mahjong layouts from the player's files, which are kept until they are removed.

use leptos::prelude::*;
use unshuffle_protocol::{Layouts, UsableLayout, request};
use unshuffle_words::t;
use web_sys::File;

use super::mahjong::MahjongLink;
use crate::browser::files::{self, TextFile};
use crate::browser::worker::{self, WorkerError};
use crate::browser::{self, clock};
use crate::model::layouts::{OwnLayout, RANDOM};
use crate::model::messages::{SiteMessage, Status};
use crate::model::route::Fields;
use crate::storage::{keeper, layouts};
use crate::ui::icons::{CLOSE, Icon, NEW};
use crate::ui::spawn;
use crate::ui::status_line::{Announcer, StatusLine, provide_status};
use crate::ui::stored::{FollowedRecord, use_record};
use crate::ui::widgets::FileButton;

#[derive(Clone, Copy)]
struct Collection {
    record: FollowedRecord,
    /// Those that were removed on this page, the latest last.
    removed: RwSignal<Vec<OwnLayout>>,
    status: Announcer,
}

impl Collection {
    async fn open(self, file: File) {
        self.status.say(SiteMessage::ReadingLayouts);
        let TextFile { stem, text } = match files::read(file).await {
            Ok(file) => file,
            Err(problem) => return self.status.say(problem),
        };
        let Layouts { usable, faults } =
            match worker::ask(request::ReadLayouts { stem, text }).await {
                Ok(layouts) => layouts,
                Err(WorkerError::Failed(reason)) => {
                    return self.status.say(SiteMessage::Failed(&reason));
                }
                Err(WorkerError::Cancelled) => return,
            };
        let own = |UsableLayout { name, text, grade }| OwnLayout { name, layout: text, grade };
        let opened: Vec<_> = usable.into_iter().map(own).collect();
        let mut news = Status::from(SiteMessage::LayoutsKept(opened.len()));
        if !faults.is_empty() {
            news = news.and(SiteMessage::Failed(&faults));
        }
        let now = clock::now().millis;
        self.record.change(|memory| opened.iter().for_each(|own| layouts::keep(memory, own, now)));
        if keeper::stored().await.is_err() {
            news = news.and(SiteMessage::LayoutsNotSaved);
        }
        self.status.say(news);
    }

    fn undo(self) {
        let Some(own) = self.removed.write().pop() else { return };
        self.record.change(|memory| layouts::keep(memory, &own, clock::now().millis));
        self.status.say(SiteMessage::LayoutsKept(1));
        browser::focus("yours");
    }

    async fn remove(self, own: OwnLayout) {
        self.removed.write().push(own.clone());
        self.record.change(|memory| layouts::remove(memory, &own, clock::now().millis));
        self.status.say(match keeper::saved().await {
            true => SiteMessage::LayoutRemoved(&own.name),
            false => SiteMessage::SettingNotSaved,
        });
    }
}

#[component]
pub fn OwnLayouts() -> impl IntoView {
    let collection = Collection {
        record: use_record(),
        removed: RwSignal::default(),
        status: provide_status(Status::default()),
    };
    let all = collection.record.follow(layouts::all);
    // Without keys, the focus passes from the button of a removed layout to that of the next.
    let items = move || {
        all.get().into_iter().map(|own| view! { <OwnItem own collection /> }).collect_view()
    };
    view! {
        <div class="chips">
            <a class="button primary" href=format!("/mahjong?layout={RANDOM}")>
                <Icon path=NEW />
                {t!("A random layout")}
            </a>
            <FileButton label=t!("Open a layout file") on_file=move |file| spawn(collection.open(file)) />
        </div>
        <p class="aside scripted">
            {t!("It reads KMahjongg, Kyodai, GNOME Mahjongg and mah files, with up to 400 tiles, \
            and keeps them in your record.")}
        </p>
        <div id="yours" class="outcome" tabindex="-1">
            <StatusLine />
            <button id="undo" type="button" hidden=move || collection.removed.read().is_empty() on:click=move |_| collection.undo()>
                {t!("Undo")}
            </button>
        </div>
        <Show when=move || !all.read().is_empty()>
            <h2>{t!("Yours")}</h2>
            <ul class="gallery">{items}</ul>
        </Show>
    }
}

#[component]
fn OwnItem(own: OwnLayout, collection: Collection) -> impl IntoView {
    let layout = own.layout.parse().ok()?;
    let mut query = Fields::default();
    query.set("layout", &own.layout);
    query.set("name", &own.name);
    let label = t!("Remove {name}", name = own.name);
    let OwnLayout { name, grade, .. } = own.clone();
    let remove = move |_| spawn(collection.remove(own.clone()));
    Some(view! {
        <li>
            <MahjongLink layout name grade path=format!("/mahjong?{query}") />
            <button type="button" class="square" aria-label=label on:click=remove>
                <Icon path=CLOSE />
            </button>
        </li>
    })
}
