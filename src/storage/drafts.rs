//! The boards in the Studio's editor. Each draft has a key of its own, which only one tab writes.
//!
//! Stability: these keys must open in every later release.

use serde::{Deserialize, Serialize};

use super::{NotStored, Storage};
use crate::model::studio::draft::{Draft, History};

const PREFIX: &str = "unshuffle.studio.2.draft.";
/// In a tab's own storage: the key of its draft, or nothing once it has closed the editor.
const OWN: &str = "unshuffle.studio.2.own-draft";
/// In a tab's own storage: its [`History`], so that a reload costs no undo.
const HISTORY: &str = "unshuffle.studio.2.history";
/// The one draft of format 1.
const DRAFT_1: &str = "unshuffle.studio.1.draft";
const DRAFTS_KEPT: usize = 30;

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(skip)]
    key: String,
    /// Milliseconds since 1970. It rises with each change.
    saved_at: u64,
    /// Whether a new tab opens on it.
    is_open: bool,
    draft: Draft,
}

/// One tab's editor.
#[derive(Default)]
pub struct DraftTab {
    current: Option<Draft>,
    /// The key and the `saved_at` of the entry that holds it.
    source: Option<(String, u64)>,
    /// Whether this tab wrote that entry. Another's is copied at the first change.
    is_own: bool,
    /// Drafts that were closed and could not be stored. Each change tries them again.
    unsaved: Vec<Draft>,
    is_current_unsaved: bool,
}

/// Newest first.
fn all(storage: &dyn Storage) -> Vec<Stored> {
    let read = |key: String| Some(Stored { key: key.clone(), ..storage.read(&key)? });
    let mut drafts: Vec<_> = storage.keys(PREFIX).into_iter().filter_map(read).collect();
    drafts.sort_unstable_by_key(|stored| std::cmp::Reverse(stored.saved_at));
    drafts
}

/// The history that led to `current`, if the tab has kept it.
pub fn history(tab: &dyn Storage, current: Option<&Draft>) -> History {
    let kept = tab.read::<History>(HISTORY).filter(|history| history.current() == current);
    kept.unwrap_or_else(|| History::beginning_with(current.cloned()))
}

pub fn keep_history(tab: &dyn Storage, history: &History) -> Result<(), NotStored> {
    tab.write(HISTORY, history)
}

impl DraftTab {
    /// Opens on this tab's own draft after a reload, else on the newest that is open.
    pub fn restore(storage: &dyn Storage, tab: &dyn Storage, now: u64) -> Self {
        if let Some(draft) = storage.read::<Draft>(DRAFT_1) {
            let mut moved = Self::default();
            if moved.change(storage, tab, draft, now).is_ok() {
                storage.remove(DRAFT_1);
            }
            return moved;
        }
        let own_key = tab.text(OWN);
        let is_wanted = |stored: &Stored| match &own_key {
            Some(key) => stored.key == *key,
            None => stored.is_open,
        };
        let Some(Stored { key, saved_at, draft, .. }) = all(storage).into_iter().find(is_wanted)
        else {
            return Self::default();
        };
        let source = Some((key, saved_at));
        Self { current: Some(draft), source, is_own: own_key.is_some(), ..Self::default() }
    }

    pub fn current(&self) -> Option<&Draft> {
        self.current.as_ref()
    }

    pub fn is_saved(&self) -> bool {
        !self.is_current_unsaved && self.unsaved.is_empty()
    }

    /// The other drafts, of any tab, newest first.
    pub fn earlier(&self, storage: &dyn Storage) -> Vec<Draft> {
        let stored = all(storage).into_iter().map(|stored| stored.draft);
        let mut drafts = Vec::new();
        for draft in self.unsaved.iter().rev().cloned().chain(stored) {
            if draft.count() > 0 && self.current() != Some(&draft) && !drafts.contains(&draft) {
                drafts.push(draft);
            }
        }
        drafts
    }

    /// Its entry, unless another tab has changed that.
    fn stored(&self, storage: &dyn Storage) -> Option<Stored> {
        let (key, saved_at) = self.source.clone()?;
        let stored = storage.read::<Stored>(&key).filter(|stored| stored.saved_at == saved_at)?;
        Some(Stored { key, ..stored })
    }

    /// Makes `draft` the next state of the one that is open, or opens it.
    pub fn change(
        &mut self,
        storage: &dyn Storage,
        tab: &dyn Storage,
        draft: Draft,
        now: u64,
    ) -> Result<(), NotStored> {
        self.current = Some(draft.clone());
        self.is_current_unsaved = true;
        let others = all(storage);
        let saved_at =
            now.max(others.first().map_or(0, |newest| newest.saved_at.saturating_add(1)));
        let own = self.stored(storage).filter(|_| self.is_own);
        let key = own.map_or_else(|| format!("{PREFIX}{saved_at}"), |own| own.key);
        let stored = Stored { key: key.clone(), saved_at, is_open: true, draft };
        storage.write(&key, &stored)?;
        // Without this, a reload opens the newest draft, and this one is among the earlier.
        tab.set_text(OWN, &key).ok();
        // A draft that is brought back leaves no copy behind.
        let is_copy = |other: &&Stored| !other.is_open && other.draft == stored.draft;
        let (copies, rest): (Vec<_>, Vec<_>) =
            others.iter().filter(|other| other.key != key).partition(is_copy);
        for old in copies.iter().chain(rest.iter().skip(DRAFTS_KEPT - 1)) {
            storage.remove(&old.key);
        }
        self.source = Some((key, saved_at));
        self.is_own = true;
        self.is_current_unsaved = false;
        while let Some(draft) = self.unsaved.last().cloned() {
            let key = format!("{PREFIX}{saved_at}-{}", self.unsaved.len());
            storage.write(&key.clone(), &Stored { key, saved_at, is_open: false, draft })?;
            self.unsaved.pop();
        }
        Ok(())
    }

    /// The draft stays among the earlier ones, unless it is empty.
    pub fn close(&mut self, storage: &dyn Storage, tab: &dyn Storage) {
        // If either write fails, the editor merely opens again.
        tab.set_text(OWN, "").ok();
        match self.stored(storage) {
            Some(stored) if stored.draft.count() == 0 => storage.remove(&stored.key),
            Some(stored) => {
                _ = storage.write(&stored.key.clone(), &Stored { is_open: false, ..stored })
            }
            None => {}
        }
        let mut unsaved = std::mem::take(&mut self.unsaved);
        unsaved.extend(self.current.take().filter(|it| self.is_current_unsaved && it.count() > 0));
        *self = Self { unsaved, ..Self::default() };
    }
}
