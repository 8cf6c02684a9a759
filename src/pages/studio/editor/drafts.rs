//! The draft in the editor, its undo and redo, and the earlier ones that can be brought back.

use leptos::prelude::*;
use unshuffle_words::t;

use crate::browser::{self, clock, web_storage};
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::draft::{Draft, History};
use crate::model::studio::sets::SetId;
use crate::storage::drafts::{self, DraftTab};
use crate::storage::{LOCAL, THIS_TAB};
use crate::ui::on_mount;

#[derive(Clone, Copy)]
pub struct Drafts {
    /// None until scripts have taken over.
    tab: RwSignal<Option<DraftTab>>,
    history: RwSignal<History>,
    /// The draft as it was when the editor opened on it; none while the editor is closed.
    pub opened: RwSignal<Option<Draft>>,
    /// A warning about what the last change has cost.
    pub cut_off: RwSignal<Option<Status>>,
}

pub fn provide_drafts() {
    let drafts = Drafts {
        tab: RwSignal::new(None),
        history: RwSignal::default(),
        opened: RwSignal::new(None),
        cut_off: RwSignal::new(None),
    };
    on_mount(move || {
        let tab = DraftTab::restore(LOCAL, THIS_TAB, clock::now().millis);
        drafts.history.set(drafts::history(THIS_TAB, tab.current()));
        drafts.opened.set(tab.current().cloned());
        drafts.tab.set(Some(tab));
        // Another tab's drafts are among the earlier ones.
        web_storage::on_change(move || drafts.tab.notify());
        // The draft itself is stored at each change, so a failure here costs only its undo.
        window_event_listener_untyped("pagehide", move |_| {
            _ = drafts::keep_history(THIS_TAB, &drafts.history.read())
        });
    });
    provide_context(drafts);
}

pub fn use_drafts() -> Drafts {
    expect_context()
}

impl Drafts {
    pub fn current(self) -> Option<Draft> {
        self.tab.read().as_ref()?.current().cloned()
    }

    fn is_saved(self) -> bool {
        self.tab.read().as_ref().is_none_or(DraftTab::is_saved)
    }

    /// A failure shows through [`Self::is_saved`].
    fn keep(self, draft: Draft) {
        self.cut_off.set(None);
        if let Some(tab) = self.tab.write().as_mut() {
            tab.change(LOCAL, THIS_TAB, draft, clock::now().millis).ok();
        }
    }

    pub fn change(self, draft: Draft) {
        if self.current().as_ref() != Some(&draft) {
            self.history.write().push(draft.clone());
            self.keep(draft);
        }
    }

    pub fn warn_of_a_cut(self, lost: usize) {
        self.cut_off.set((lost > 0).then(|| StudioMessage::CutOff(lost).into()));
    }

    /// Undo is a step of -1, and redo of 1.
    pub fn can_step(self, by: isize) -> bool {
        self.history.read().can_step(by)
    }

    pub fn step(self, by: isize) {
        let draft = self.history.write().step(by);
        draft.into_iter().for_each(|draft| self.keep(draft));
    }

    /// Opens the editor on a draft, or closes it. The one that it had can be brought back.
    pub fn open(self, draft: Option<Draft>) {
        if let Some(tab) = self.tab.write().as_mut() {
            tab.close(LOCAL, THIS_TAB);
        }
        self.history.set(History::beginning_with(draft.clone()));
        draft.into_iter().for_each(|draft| self.keep(draft));
        self.opened.set(self.current());
        browser::go_to("editor");
    }

    /// Opens it on a board of a set, whose place the result can then take.
    pub fn correct(self, draft: Draft, original: (SetId, String)) {
        self.open(Some(draft));
        self.note_original(original);
    }

    pub fn note_original(self, original: (SetId, String)) {
        self.history.write().original = Some(original);
    }

    pub fn original(self) -> Option<(SetId, String)> {
        self.history.read().original.clone()
    }
}

#[component]
pub fn EarlierDrafts() -> impl IntoView {
    let drafts = use_drafts();
    let earlier = Memo::new(move |_| {
        drafts.tab.read().as_ref().map(|tab| tab.earlier(LOCAL)).unwrap_or_default()
    });
    let name = move |index: usize| {
        earlier.read().get(index).map(|draft| Status::from(StudioMessage::DraftName(draft)).text)
    };
    let reopen = move |index: usize| drafts.open(earlier.with(|all| all.get(index).cloned()));
    let has_older = move || earlier.read().len() > 1;
    view! {
        <p class="problem" hidden=move || drafts.is_saved()>{Status::from(StudioMessage::DraftNotSaved).text}</p>
        <Show when=move || !earlier.read().is_empty()>
            <button type="button" on:click=move |_| reopen(0)>{t!("Bring back the last board")}</button>
        </Show>
        <Show when=has_older>
            <details>
                <summary>{t!("Older drafts")}</summary>
                <div class="chips">
                    <For each=move || 1..earlier.read().len() key=|index| *index let:index>
                        <button type="button" on:click=move |_| reopen(index)>{move || name(index)}</button>
                    </For>
                </div>
            </details>
        </Show>
    }
}
