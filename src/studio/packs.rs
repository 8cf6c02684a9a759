//! The set as a file and as a link.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Job, Reply};

use super::Studio;
use super::batch::added_in_words;
use super::set::Entry;
use crate::api;
use crate::browser::{self, files, worker};
use crate::status::Status;
use crate::widgets::{button, copy_field, file_button};
use crate::words::counted;

const FAILURES_LISTED: usize = 200;

impl Studio {
    pub(super) fn pack_name(self) -> String {
        Some(self.set.read_untracked().name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "My pack".into())
    }

    /// Says so if there are none.
    fn has_boards(self, entries: &[Arc<Entry>]) -> bool {
        if entries.is_empty() {
            self.status.set(Status::problem("there are no such boards in the set"));
        }
        !entries.is_empty()
    }

    pub(super) fn save(self, entries: &[Arc<Entry>]) {
        if !self.has_boards(entries) {
            return;
        }
        let (name, count) = (self.pack_name(), counted(entries.len(), "board"));
        let file = format!("{}.json", name.replace(|c: char| !c.is_alphanumeric(), "-"));
        let job =
            Job::WritePack { name, puzzles: entries.iter().map(|it| it.dealt.clone()).collect() };
        worker::result(&job, move |reply| {
            let Reply::Texts(text) = reply else {
                return self.status.set(Status::problem(reply.failure()));
            };
            files::save(&file, "application/json", &text.concat());
            self.status.set(Status::plain(format!("Saved {count} as {file}.")));
        });
    }

    pub(super) fn open(self, file: files::Opened) {
        let text = match file {
            Ok((_, text)) => text,
            Err(reason) => return self.status.set(Status::problem(reason)),
        };
        self.status.set(Status::plain("Verifying the file…"));
        worker::result(&Job::OpenPack(text), move |reply| {
            let Reply::Pack { name, puzzles, failures } = reply else {
                return self.status.set(Status::problem(reply.failure()));
            };
            let count = puzzles.len();
            let added = self.change_set(|set| {
                if set.name.is_empty() || set.entries.is_empty() {
                    set.name = name.chars().take(100).collect();
                }
                set.add(puzzles)
            });
            let news = added_in_words(added, count - added);
            self.status.set(match failures.len() {
                0 => Status::plain(format!("Every puzzle verified. {news}")),
                failed => Status::problem(format!(
                    "{} failed, as listed under Pack. {news}",
                    counted(failed, "puzzle")
                )),
            });
            self.failures.set(failures);
        });
    }

    pub(super) fn codes(self) -> Vec<String> {
        untrack(|| self.shown()).iter().map(|entry| entry.dealt.code.clone()).collect()
    }

    fn share_pack(self) {
        if !self.has_boards(&untrack(|| self.shown())) {
            return;
        }
        spawn_local(async move {
            let codes = self.codes();
            let count = counted(codes.len(), "board");
            let shared = api::share_pack(self.pack_name(), codes).await;
            self.pack_link
                .set(shared.as_ref().ok().map(|it| browser::absolute(&format!("/pack/{}", it.id))));
            self.status.set(match shared {
                Ok(_) => Status::plain(format!("Verified and stored {count}. Your link is ready.")),
                Err(error) => {
                    Status::problem(format!("{error}. You can still save the pack as a file"))
                }
            });
        });
    }
}

pub fn view(studio: Studio) -> AnyView {
    let save = move |only_unique: bool| {
        let mut entries = studio.set.read_untracked().entries.clone();
        entries.retain(|entry| !only_unique || entry.is_unique());
        studio.save(&entries);
    };
    let failures = move || {
        let failures = studio.failures.get().into_iter().take(FAILURES_LISTED);
        failures.map(|failure| view! { <li>{failure}</li> }).collect_view()
    };
    view! {
        <section class="card" aria-label="Pack">
            <h2>"Pack"</h2>
            <label for="pack-name">"Name"</label>
            <input
                id="pack-name"
                maxlength="100"
                placeholder="My pack"
                prop:value=move || studio.set.read().name.clone()
                on:input=move |event| studio.change_set(|set| set.name = event_target_value(&event))
            />
            <div class="chips">
                {button("Save the set", move || save(false))}
                {button("Save the unique", move || save(true))}
                {file_button("Open a pack", move |file| studio.open(file))}
                {button("Share the pack", move || studio.share_pack())}
                {button("Print view", move || studio.is_printing.set(studio.has_boards(&untrack(|| studio.shown()))))}
            </div>
            {move || Some(copy_field("pack-link", "Link to this pack", studio.pack_link.get()?.into(), studio.status))}
            <ul id="failures" class="rules problem">{failures}</ul>
            <p class="aside">"Sharing and printing take the boards that the filter shows. A pack file can also be dropped on this page."</p>
        </section>
    }
    .into_any()
}
