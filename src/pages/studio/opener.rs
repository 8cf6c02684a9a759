//! Opening a file of puzzles or boards: in the place of the set, after it, or as a set of its own.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Dealt, Job, Reply};
use web_sys::File;

use super::recipe_form::RecipeForm;
use super::stored_set::StoredSet;
use crate::browser::{self, files, worker};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::Change;
use crate::ui::widgets::button;

const MOST_LISTED: usize = 200;

#[derive(Clone, Copy)]
pub struct Opener {
    set: StoredSet,
    /// Bare boards are taken to be of its game.
    form: RecipeForm,
    /// A verified pack that waits to be told where to go.
    waiting: RwSignal<Option<Opened>>,
    /// What was left out of the last file that was opened.
    failures: RwSignal<Vec<String>>,
    /// What was guessed in reading its boards.
    notes: RwSignal<Vec<String>>,
}

struct Opened {
    name: String,
    puzzles: Vec<Dealt>,
}

#[derive(Clone, Copy)]
enum Way {
    Replace,
    Add,
    NewSet,
}

impl Opener {
    pub fn new(set: StoredSet, form: RecipeForm) -> Self {
        Self {
            set,
            form,
            waiting: RwSignal::new(None),
            failures: RwSignal::default(),
            notes: RwSignal::default(),
        }
    }

    pub fn open(self, file: File) {
        let status = self.set.status;
        status.say(StudioMessage::VerifyingFile);
        self.failures.set(Vec::new());
        self.notes.set(Vec::new());
        self.waiting.set(None);
        spawn_local(async move {
            let file = match files::read(file).await {
                Ok(file) => file,
                Err(problem) => return status.say(problem),
            };
            match worker::result(&Job::OpenPack { text: file.text, game: self.form.game() }).await {
                Some(Reply::Pack { name, puzzles, failures, notes }) => {
                    self.notes.set(notes);
                    self.failures.set(failures);
                    self.offer(Opened { name, puzzles });
                }
                Some(other) => status.say(SiteMessage::Failed(other.failure())),
                None => {}
            }
        });
    }

    fn offer(self, pack: Opened) {
        let has_a_choice =
            !pack.puzzles.is_empty() && self.set.peek(|set| !set.boards().is_empty());
        self.waiting.set(Some(pack));
        if has_a_choice {
            self.set.status.say(self.verdict());
            browser::go_to("opened");
        } else {
            self.take_in(Way::Add);
        }
    }

    fn verdict(self) -> Status {
        StudioMessage::FileVerified { failed: self.failures.read_untracked().len() }.into()
    }

    fn take_in(self, way: Way) {
        let Some(Opened { name, puzzles }) = self.waiting.write().take() else { return };
        let set = self.set;
        let news = match way {
            Way::Replace => {
                let added =
                    set.change_and_tell(|set, stamp| set.replace_all(&name, puzzles, stamp));
                StudioMessage::SetReplaced(added.new)
            }
            Way::Add => {
                if !name.is_empty()
                    && set.peek(|set| set.name().is_empty() || set.boards().is_empty())
                {
                    set.change(&|_, _| vec![Change::name(&name)]);
                }
                StudioMessage::Added(set.add(puzzles))
            }
            Way::NewSet => StudioMessage::Added(set.begin_another(&name).add(puzzles)),
        };
        set.save(Some(self.verdict().and(news)));
        browser::focus("set");
    }

    pub fn view(self) -> AnyView {
        let question = move || {
            let here = self.set.with(|set| set.boards().len());
            let waiting = self.waiting.read();
            let Opened { name, puzzles } = waiting.as_ref()?;
            Some(
                Status::from(StudioMessage::WhereToOpen(
                    StudioMessage::set_name(name),
                    puzzles.len(),
                    here,
                ))
                .text,
            )
        };
        let cancel = move || {
            self.waiting.set(None);
            browser::focus("set");
        };
        let listed = |sentences: RwSignal<Vec<String>>| {
            move || {
                let first = sentences.get().into_iter().take(MOST_LISTED);
                first.map(|sentence| view! { <li>{sentence}</li> }).collect_view()
            }
        };
        view! {
            <div id="opened" class="stack" role="group" aria-labelledby="where-to" tabindex="-1" hidden=move || self.waiting.read().is_none()>
                <p id="where-to">{question}</p>
                <div class="chips">
                    {button("Replace the set", move || self.take_in(Way::Replace))}
                    {button("Add to the end", move || self.take_in(Way::Add))}
                    {button("Open as a new set", move || self.take_in(Way::NewSet))}
                    {button("Leave it out", cancel)}
                </div>
            </div>
            <ul id="failures" class="rules problem">{listed(self.failures)}</ul>
            <ul id="guesses" class="rules aside">{listed(self.notes)}</ul>
        }
        .into_any()
    }
}
