//! Opening a file of puzzles or boards: in the place of the set, after it, or as a set of its own.

use leptos::prelude::*;
use unshuffle_protocol::OpenedPack;
use unshuffle_protocol::request::OpenPack;
use unshuffle_words::t;
use web_sys::File;

use super::recipe_form::{RecipeForm, use_recipe_form};
use super::stored_set::{StoredSet, use_set};
use crate::browser::{self, files, worker};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::Change;
use crate::ui::spawn;
use crate::ui::widgets::Button;

const MOST_LISTED: usize = 200;

#[derive(Clone, Copy)]
pub struct Opener {
    set: StoredSet,
    /// Bare boards are taken to be of its game.
    form: RecipeForm,
    /// A verified pack that waits to be told where to go.
    waiting: RwSignal<Option<OpenedPack>>,
    /// What was left out of the last file that was opened.
    failures: RwSignal<Vec<String>>,
    /// What was guessed in reading its boards.
    notes: RwSignal<Vec<String>>,
}

#[derive(Clone, Copy)]
enum Way {
    Replace,
    Add,
    NewSet,
}

pub fn provide_opener() -> Opener {
    let opener = Opener {
        set: use_set(),
        form: use_recipe_form(),
        waiting: RwSignal::new(None),
        failures: RwSignal::default(),
        notes: RwSignal::default(),
    };
    provide_context(opener);
    opener
}

pub fn use_opener() -> Opener {
    expect_context()
}

impl Opener {
    pub fn open(self, file: File) {
        let status = self.set.status;
        status.say(StudioMessage::VerifyingFile);
        self.failures.set(Vec::new());
        self.notes.set(Vec::new());
        self.waiting.set(None);
        spawn(async move {
            let file = match files::read(file).await {
                Ok(file) => file,
                Err(problem) => return status.say(problem),
            };
            match worker::ask(OpenPack { text: file.text, game: self.form.game() }).await {
                Ok(pack) => self.offer(pack),
                Err(error) => status.say(SiteMessage::Failed(&error.to_string())),
            }
        });
    }

    fn offer(self, pack: OpenedPack) {
        self.notes.set(pack.notes.clone());
        self.failures.set(pack.failures.clone());
        let has_a_choice =
            !pack.puzzles.is_empty() && self.set.with(|set| !set.boards().is_empty());
        self.waiting.set(Some(pack));
        if has_a_choice {
            self.set.status.say(self.verdict());
            browser::go_to("opened");
        } else {
            self.take_in(Way::Add);
        }
    }

    fn verdict(self) -> Status {
        StudioMessage::FileVerified { failed: self.failures.read().len() }.into()
    }

    fn take_in(self, way: Way) {
        let Some(OpenedPack { name, puzzles, .. }) = self.waiting.write().take() else { return };
        let set = self.set.pinned_for_boards();
        let news = match way {
            Way::Replace => {
                let added =
                    set.change_and_tell(|set, stamp| set.replace_all(&name, puzzles, stamp));
                StudioMessage::SetReplaced(added.new)
            }
            Way::Add => {
                if !name.is_empty()
                    && set.with(|set| set.name().is_empty() || set.boards().is_empty())
                {
                    set.change(|_, _| vec![Change::name(&name)]);
                }
                StudioMessage::Added(set.add(puzzles))
            }
            Way::NewSet => StudioMessage::Added(set.begin_another(&name).add(puzzles)),
        };
        set.save(Some(self.verdict().and(news)));
        browser::focus("set");
    }
}

/// Asks where an opened pack is to go, and lists what was left out of it or guessed.
#[component]
pub fn OpenedFile() -> impl IntoView {
    let opener = use_opener();
    let question = move || {
        let here = opener.set.with(|set| set.boards().len());
        let waiting = opener.waiting.read();
        let OpenedPack { name, puzzles, .. } = waiting.as_ref()?;
        let name = StudioMessage::set_name(name);
        Some(Status::from(StudioMessage::WhereToOpen(name, puzzles.len(), here)).text)
    };
    let cancel = move || {
        opener.waiting.set(None);
        browser::focus("set");
    };
    view! {
        <div
            id="opened"
            class="stack"
            role="group"
            aria-labelledby="where-to"
            tabindex="-1"
            hidden=move || opener.waiting.read().is_none()
        >
            <p id="where-to">{question}</p>
            <div class="chips">
                <Button label=t!("Replace the set") on_click=move || opener.take_in(Way::Replace) />
                <Button label=t!("Add to the end") on_click=move || opener.take_in(Way::Add) />
                <Button label=t!("Open as a new set") on_click=move || opener.take_in(Way::NewSet) />
                <Button label=t!("Leave it out") on_click=cancel />
            </div>
        </div>
        <ul id="failures" class="rules problem"><Sentences all=opener.failures /></ul>
        <ul id="guesses" class="rules aside"><Sentences all=opener.notes /></ul>
    }
}

#[component]
fn Sentences(all: RwSignal<Vec<String>>) -> impl IntoView {
    let listed = move || all.get().into_iter().take(MOST_LISTED).enumerate();
    view! { <For each=listed key=Clone::clone let((_, sentence))><li>{sentence}</li></For> }
}
