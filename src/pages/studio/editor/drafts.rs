//! The draft in the editor, its undo and redo, and the earlier ones that can be brought back.

use leptos::prelude::*;

use crate::browser::{self, clock, web_storage};
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::draft::{Draft, History};
use crate::model::studio::sets::SetId;
use crate::storage::drafts::{self, DraftTab};
use crate::storage::{LOCAL, THIS_TAB};
use crate::ui::effect;

#[derive(Clone, Copy)]
pub struct Drafts {
    /// None until scripts have taken over.
    tab: RwSignal<Option<DraftTab>>,
    history: RwSignal<History>,
    /// Changes when the editor gets another draft, or closes.
    pub openings: Trigger,
    /// A warning about what the last change has cost.
    pub cut_off: RwSignal<Option<Status>>,
}

impl Drafts {
    pub fn new() -> Self {
        let this = Self {
            tab: RwSignal::new(None),
            history: <_>::default(),
            openings: Trigger::new(),
            cut_off: <_>::default(),
        };
        effect(move || {
            let tab = DraftTab::restore(LOCAL, THIS_TAB, clock::now().millis);
            this.history.set(drafts::history(THIS_TAB, tab.current()));
            this.tab.set(Some(tab));
            this.openings.notify();
            // Another tab's drafts are among the earlier ones.
            web_storage::on_change(move || this.tab.notify());
            // The draft itself is stored at each change, so a failure here costs only its undo.
            window_event_listener_untyped("pagehide", move |_| {
                _ = drafts::keep_history(THIS_TAB, &this.history.read_untracked())
            });
        });
        this
    }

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
        if untrack(|| self.current()).as_ref() != Some(&draft) {
            self.history.write().push(draft.clone());
            self.keep(draft);
        }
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
        self.openings.notify();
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

    pub fn earlier_view(self) -> AnyView {
        let earlier = Memo::new(move |_| {
            self.tab.read().as_ref().map(|tab| tab.earlier(LOCAL)).unwrap_or_default()
        });
        let reopen = move |label: String, draft: Draft| {
            view! { <button type="button" on:click=move |_| self.open(Some(draft.clone()))>{label}</button> }
        };
        let named = move |draft| reopen(Status::from(StudioMessage::DraftName(&draft)).text, draft);
        let content = move || {
            let mut drafts = earlier.get().into_iter();
            let last = reopen("Bring back the last board".into(), drafts.next()?);
            let older = (drafts.len() > 0).then(|| {
                view! {
                    <details>
                        <summary>"Older drafts"</summary>
                        <div class="chips">{drafts.map(named).collect_view()}</div>
                    </details>
                }
            });
            Some((last, older))
        };
        let warning = Status::from(StudioMessage::DraftNotSaved).text;
        (view! { <p class="problem" hidden=move || self.is_saved()>{warning}</p> }, content)
            .into_any()
    }
}
