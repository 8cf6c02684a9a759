//! The set as a file and as a link.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Job, Reply};
use web_sys::File;

use super::selection::Selection;
use super::stored_set::StoredSet;
use crate::api;
use crate::browser::{self, files, worker};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::{Change, SetBoard};
use crate::ui::safekeeping::ask_to_persist;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::widgets::{button, copy_field, file_button};

const FAILURES_LISTED: usize = 200;
const MAX_NAME_LENGTH: usize = 100;

#[derive(Clone, Copy)]
pub struct Packs {
    set: StoredSet,
    selection: Selection,
    /// It stands only until what was shared changes, in whichever tab.
    link: Scoped<String>,
    /// What was left out of the last file that was opened.
    failures: RwSignal<Vec<String>>,
}

impl Packs {
    pub fn new(selection: Selection) -> Self {
        let set = selection.set;
        let ids = move || selection.boards().iter().map(|it| it.id.clone()).collect::<Vec<_>>();
        let shared = Memo::new(move |_| (set.pack_name(), ids()));
        let link = Scoped::new(changes_of(shared), None);
        Self { set, selection, link, failures: RwSignal::default() }
    }

    /// Says so if there are none.
    fn has_boards(self, boards: &[Arc<SetBoard>]) -> bool {
        if boards.is_empty() {
            self.set.status.say(StudioMessage::NoBoards);
        }
        !boards.is_empty()
    }

    pub fn save(self, boards: &[Arc<SetBoard>]) {
        if !self.has_boards(boards) {
            return;
        }
        let name = untrack(|| self.set.pack_name());
        let count = boards.len();
        let file = format!("{}.json", name.replace(|c: char| !c.is_alphanumeric(), "-"));
        let puzzles = boards.iter().map(|board| board.dealt.clone()).collect();
        spawn_local(async move {
            match worker::result(&Job::WritePack { name, puzzles }).await {
                Some(Reply::Texts(text)) => {
                    files::save(&file, "application/json", &text.concat());
                    self.set.status.say(StudioMessage::Saved { count, file: &file });
                }
                Some(other) => self.set.status.say(SiteMessage::Failed(other.failure())),
                None => {}
            }
        });
    }

    pub fn open(self, file: File) {
        let status = self.set.status;
        status.say(StudioMessage::VerifyingFile);
        self.failures.set(Vec::new());
        spawn_local(async move {
            match files::read(file).await {
                Ok(file) => {
                    _ = worker::result(&Job::OpenPack(file.text)).await.map(|it| self.take_in(it))
                }
                Err(problem) => status.say(problem),
            }
        });
    }

    fn take_in(self, reply: Reply) {
        let Reply::Pack { name, puzzles, failures } = reply else {
            return self.set.status.say(SiteMessage::Failed(reply.failure()));
        };
        if self.set.peek(|set| set.name().is_empty() || set.boards().is_empty()) {
            self.set
                .change(&|_, _| vec![Change::Name(name.chars().take(MAX_NAME_LENGTH).collect())]);
        }
        let added = StudioMessage::Added(self.set.add(puzzles));
        let verified = Status::from(StudioMessage::FileVerified { failed: failures.len() });
        self.set.save(Some(verified.and(added)));
        self.failures.set(failures);
    }

    fn share(self) {
        if !self.has_boards(&untrack(|| self.selection.boards())) {
            return;
        }
        let (name, codes) = untrack(|| (self.set.pack_name(), self.selection.codes()));
        let count = codes.len();
        let show = self.link.setter();
        spawn_local(async move {
            let shared = api::share_pack(name, codes).await;
            self.set.status.say(match &shared {
                Ok(link) if show(browser::absolute(&format!("/pack/{}", link.id))) => {
                    StudioMessage::PackShared(count)
                }
                Ok(_) => StudioMessage::PackChanged,
                Err(error) => StudioMessage::PackNotShared(&error.reason),
            });
        });
    }

    pub fn view(self, is_printing: RwSignal<bool>) -> AnyView {
        let set = self.set;
        let save = move |only_unique: bool| {
            let mut boards = set.peek(|set| set.boards().to_vec());
            boards.retain(|board| !only_unique || board.is_unique());
            self.save(&boards);
        };
        let rename = move |event| {
            set.change(&|_, _| vec![Change::Name(event_target_value(&event))]);
            set.save(None);
        };
        let print = move || is_printing.set(self.has_boards(&untrack(|| self.selection.boards())));
        let failures = move || {
            let failures = self.failures.get().into_iter().take(FAILURES_LISTED);
            failures.map(|failure| view! { <li>{failure}</li> }).collect_view()
        };
        let may_be_cleared =
            ask_to_persist(Signal::derive(move || set.with(|it| !it.boards().is_empty())));
        view! {
            <section class="card" aria-label="Pack">
                <h2>"Pack"</h2>
                <label for="pack-name">"Name"</label>
                <input
                    id="pack-name"
                    maxlength=MAX_NAME_LENGTH
                    placeholder="My pack"
                    prop:value=move || set.with(|set| set.name().to_owned())
                    on:input=rename
                />
                <div class="chips">
                    {button("Save the set", move || save(false))}
                    {button("Save the unique", move || save(true))}
                    {file_button("Open a pack", None, move |file| self.open(file))}
                    {button("Share the pack", move || self.share())}
                    {button("Print view", print)}
                </div>
                {move || Some(copy_field("pack-link", "Link to this pack", self.link.get()?.into(), set.status))}
                <ul id="failures" class="rules problem">{failures}</ul>
                <p class="aside">"Sharing and printing take the boards that the filter shows. A pack file can also be dropped on this page."</p>
                <p class="aside" hidden=move || !may_be_cleared.get()>{Status::from(StudioMessage::SetMayBeCleared).text}</p>
            </section>
        }
        .into_any()
    }
}
