//! The board in the editor, and the earlier ones that can be brought back.

use leptos::prelude::*;

use crate::browser::{self, clock, web_storage};
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::draft::Draft;
use crate::storage::drafts::DraftTab;
use crate::storage::{LOCAL, THIS_TAB};
use crate::ui::effect;

#[derive(Clone, Copy)]
pub struct Drafts {
    /// None until scripts have taken over.
    tab: RwSignal<Option<DraftTab>>,
}

impl Drafts {
    pub fn new() -> Self {
        let tab = RwSignal::new(None);
        effect(move || {
            tab.set(Some(DraftTab::restore(LOCAL, THIS_TAB, clock::now().millis)));
            // Another tab's drafts are among the earlier ones.
            web_storage::on_change(move || tab.notify());
        });
        Self { tab }
    }

    pub fn current(self) -> Option<Draft> {
        self.tab.read().as_ref()?.current().cloned()
    }

    fn is_saved(self) -> bool {
        self.tab.read().as_ref().is_none_or(DraftTab::is_saved)
    }

    /// A failure shows through [`Self::is_saved`].
    pub fn change(self, draft: Draft) {
        if let Some(tab) = self.tab.write().as_mut() {
            tab.change(LOCAL, THIS_TAB, draft, clock::now().millis).ok();
        }
    }

    /// Opens the editor on a board, or closes it. The board that it had can be brought back.
    pub fn open(self, draft: Option<Draft>) {
        if let Some(tab) = self.tab.write().as_mut() {
            tab.close(LOCAL, THIS_TAB);
        }
        if let Some(draft) = draft {
            self.change(draft);
        }
        browser::go_to("editor");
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
