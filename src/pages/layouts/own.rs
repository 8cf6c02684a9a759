//! Mahjong layouts from the player's files, which are kept until they are removed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::mahjong::Layout;
use unshuffle_worker::{Job, Reply};
use web_sys::File;

use super::mahjong::{entry, random_link};
use super::{Log, link};
use crate::browser::files::{self, TextFile};
use crate::browser::{self, worker};
use crate::model::layouts::OwnLayout;
use crate::model::messages::{SiteMessage, Status};
use crate::model::route::Fields;
use crate::storage::layouts;
use crate::ui::effect;
use crate::ui::icons::{CLOSE, icon};
use crate::ui::status_line::StatusLine;
use crate::ui::stored::Stored;
use crate::ui::widgets::file_button;

#[derive(Clone, Copy)]
struct OwnLayouts {
    stored: RwSignal<Vec<OwnLayout>>,
    /// Those that found no room, and last as long as the page.
    unstored: RwSignal<Vec<OwnLayout>>,
    status: StatusLine,
}

impl OwnLayouts {
    async fn reread(self) {
        let stored = layouts::all().await;
        if *self.stored.read_untracked() != stored {
            self.stored.set(stored);
        }
    }

    async fn open(self, file: File) {
        self.status.say(SiteMessage::ReadingLayouts);
        let TextFile { stem, text } = match files::read(file).await {
            Ok(file) => file,
            Err(problem) => return self.status.say(problem),
        };
        let (usable, faults) = match worker::result(&Job::Layouts { stem, text }).await {
            Some(Reply::Layouts { usable, faults }) => (usable, faults),
            Some(other) => return self.status.say(SiteMessage::Failed(other.failure())),
            None => return,
        };
        let own = |(name, layout, grade)| OwnLayout { name, layout, grade };
        let opened: Vec<_> = usable.into_iter().map(own).collect();
        let mut news = Status::from(SiteMessage::LayoutsKept(opened.len()));
        if !faults.is_empty() {
            news = news.and(SiteMessage::Failed(&faults));
        }
        if layouts::keep(&opened).await.is_err() {
            self.unstored.write().extend(opened);
            news = news.and(SiteMessage::LayoutsNotSaved);
        }
        self.reread().await;
        self.status.say(news);
    }

    async fn remove(self, own: OwnLayout) {
        self.unstored.write().retain(|other| *other != own);
        let removed = layouts::remove(&own).await;
        self.reread().await;
        self.status.say(match removed.is_err() && self.stored.read_untracked().contains(&own) {
            true => SiteMessage::SettingNotSaved,
            false => SiteMessage::LayoutRemoved(&own.name),
        });
    }

    fn item(self, own: OwnLayout, log: Log) -> Option<AnyView> {
        let layout: Layout = own.layout.parse().ok()?;
        let mut query = Fields::default();
        query.set("layout", &own.layout);
        query.set("name", &own.name);
        let entry = entry(&layout, own.name.clone(), own.grade, format!("/mahjong?{query}"));
        let label = format!("Remove {}", own.name);
        let remove = move |_| spawn_local(self.remove(own.clone()));
        let item = view! {
            <li>
                {link(entry, log)}
                <button type="button" class="square" aria-label=label on:click=remove>{icon(CLOSE)}</button>
            </li>
        };
        Some(item.into_any())
    }
}

pub fn view(log: Log, stored: Stored) -> AnyView {
    let status = StatusLine::new(Status::default());
    let own = OwnLayouts { stored: <_>::default(), unstored: <_>::default(), status };
    effect(move || {
        stored.track();
        browser::loading::spawn(own.reread());
    });
    let list = move || {
        let mut all = [own.stored.get(), own.unstored.get()].concat();
        all.sort_by(|a, b| (&a.name, &a.layout).cmp(&(&b.name, &b.layout)));
        all.dedup();
        let items: Vec<_> = all.into_iter().filter_map(|layout| own.item(layout, log)).collect();
        (!items.is_empty()).then(|| view! { <h2>"Yours"</h2> <ul class="gallery">{items}</ul> })
    };
    view! {
        <div class="chips">
            {random_link()}
            {file_button("Open a layout file", None, move |file| spawn_local(own.open(file)))}
        </div>
        <p class="aside scripted">"It reads KMahjongg, Kyodai, GNOME Mahjongg and mah files, with up to 400 tiles, and keeps them in this browser."</p>
        {status.view()}
        {list}
    }
    .into_any()
}
