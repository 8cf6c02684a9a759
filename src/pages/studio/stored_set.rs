//! The sets as a signal, kept in the database and in step with other tabs.

use std::cell::OnceCell;

use leptos::prelude::*;
use unshuffle_protocol::Dealt;

use crate::browser::channel::Channel;
use crate::browser::{self, clock, loading, slices};
use crate::model::json;
use crate::model::messages::{Added, Status, StudioMessage};
use crate::model::studio::board_set::{BoardSet, Change};
use crate::model::studio::sets::{self, FIRST, Listed, SetId, Sets};
use crate::storage::board_set::{self, Intake, KeyWrite};
use crate::storage::{LOCAL, THIS_TAB};
use crate::ui::status_line::{Announcer, use_status};
use crate::ui::{on_mount, spawn};

/// Named for the format of the writes that it carries.
const CHANNEL: &str = "unshuffle.studio.2";
/// Few enough to be no long task.
const BOARDS_READ_AT_ONCE: usize = 1_000;

thread_local! {
    static OTHER_TABS: OnceCell<Channel> = const { OnceCell::new() };
}

/// The set that is open, or one that [`StoredSet::pinned`] has fixed.
#[derive(Clone, Copy)]
pub struct StoredSet {
    sets: RwSignal<Sets>,
    open: RwSignal<SetId>,
    pinned: Option<SetId>,
    pub status: Announcer,
    /// Whether the last write failed.
    pub is_unsaved: RwSignal<bool>,
    /// Stored boards that this release cannot read.
    pub unreadable: RwSignal<usize>,
    outbox: StoredValue<Outbox>,
}

/// Writes that the database has not confirmed.
#[derive(Default)]
struct Outbox {
    writes: Vec<KeyWrite>,
    /// How many went before them.
    confirmed: usize,
    /// Tells this tab's stamps from another's.
    tab: u32,
    first_stamp: String,
    last_stamp: u64,
}

/// Gives the page's components the open set, which is empty until the database has been read.
pub fn provide_set() {
    let set = StoredSet {
        sets: RwSignal::default(),
        open: RwSignal::new(FIRST),
        pinned: None,
        status: use_status(),
        is_unsaved: RwSignal::new(false),
        unreadable: RwSignal::new(0),
        outbox: StoredValue::default(),
    };
    on_mount(move || set.load());
    provide_context(set);
}

pub fn use_set() -> StoredSet {
    expect_context()
}

impl StoredSet {
    pub fn id(self) -> SetId {
        self.pinned.unwrap_or_else(|| self.open.get())
    }

    /// For work that takes a while, so that its result lands here whichever set is open by then.
    pub fn pinned(self) -> Self {
        self.other(self.id())
    }

    pub fn other(self, id: SetId) -> Self {
        Self { pinned: Some(id), ..self }
    }

    pub fn with<T>(self, read: impl FnOnce(&BoardSet) -> T) -> T {
        read(self.sets.read().get(self.id()))
    }

    pub fn pack_name(self) -> String {
        self.with(|set| StudioMessage::set_name(set.name()).into())
    }

    pub fn listed(self) -> Vec<Listed> {
        self.sets.read().listed(self.open.get())
    }

    pub fn open(self, id: SetId) {
        self.open.set(id);
        board_set::note_open_set(LOCAL, THIS_TAB, id);
    }

    /// Opens a set that is new. One without a name is stored only once it has a board.
    pub fn begin_another(self, name: &str) -> Self {
        // The last digits keep apart two tabs that do so at once.
        let id = 1_000 * clock::now().millis + u64::from(browser::random_number() % 1_000);
        self.open(id);
        let set = self.other(id);
        set.change(|_, _| vec![Change::name(name)]);
        set
    }

    fn load(self) {
        self.outbox.write_value().tab = browser::random_number();
        let first_stamp = self.stamp();
        self.outbox.write_value().first_stamp = first_stamp;
        let hear = move |text: String| {
            self.apply(&json::read::<Vec<KeyWrite>>(&text).unwrap_or_default());
        };
        OTHER_TABS.with(|tabs| _ = tabs.set(Channel::join(CHANNEL, hear)));
        window_event_listener_untyped("pagehide", move |_| _ = self.leave_over());
        self.open(board_set::open_set(LOCAL, THIS_TAB));
        spawn(loading::before_ready(async move {
            let mut stored = board_set::read().await.unwrap_or_default();
            // With orders and drops known first, no board shows in a wrong place.
            stored.sort_by_key(board_set::is_board);
            for some in stored.chunks(BOARDS_READ_AT_ONCE) {
                self.apply(some);
                // What was done meanwhile is newer.
                self.apply(&self.outbox.read_value().writes);
                slices::pause().await;
            }
            let intake = Intake::gather(LOCAL, &stored, &self.sets.read());
            self.queue(intake.writes.clone());
            let expired = self.sets.read().expire(clock::now().millis);
            self.queue(expired.iter().map(|(id, change)| board_set::encode(*id, change)).collect());
            if self.flush().await || self.leave_over() {
                intake.clear_sources(LOCAL);
            }
        }));
    }

    fn apply(self, writes: &[KeyWrite]) {
        let unreadable = board_set::apply(&mut self.sets.write(), writes);
        *self.unreadable.write() += unreadable;
    }

    fn queue(self, writes: Vec<KeyWrite>) {
        self.apply(&writes);
        self.outbox.write_value().writes.extend(writes);
    }

    /// Shows a change at once. It is stored with the next [`Self::save`].
    pub fn change(self, make: impl FnOnce(&BoardSet, &str) -> Vec<Change>) {
        self.change_and_tell(|set, stamp| (make(set, stamp), ()));
    }

    /// The same for a change that has more to tell.
    pub fn change_and_tell<T>(self, make: impl FnOnce(&BoardSet, &str) -> (Vec<Change>, T)) -> T {
        let stamp = self.stamp();
        let (changes, more) = self.with(|set| make(set, &stamp));
        self.queue(changes.iter().map(|change| board_set::encode(self.id(), change)).collect());
        more
    }

    /// Adds the boards that are not in the set yet.
    pub fn add(self, boards: Vec<Dealt>) -> Added {
        self.change_and_tell(|set, stamp| set.add(boards, stamp))
    }

    /// Gives the new board's id, if it took the other's place.
    pub fn replace(self, id: &str, new: Dealt) -> Option<String> {
        let new_id = self.change_and_tell(|set, stamp| match set.replace(id, new, stamp) {
            Some((changes, new_id)) => (changes, Some(new_id)),
            None => (Vec::new(), None),
        });
        let place = new_id.as_ref().and_then(|id| self.with(|set| set.place_of(id)));
        self.save(Some(
            place.map_or(StudioMessage::NotReplaced, |at| StudioMessage::Replaced(at + 1)).into(),
        ));
        new_id
    }

    /// Stores the changes so far. `news` is said only once that is done, or with word that it failed.
    pub fn save(self, news: Option<Status>) {
        spawn(async move {
            let is_saved = self.flush().await;
            if let Some(news) = news {
                self.status.say(if is_saved { news } else { news.and(StudioMessage::SetNotSaved) });
            }
        });
    }

    /// Writes that failed before go again with the rest.
    async fn flush(self) -> bool {
        let (writes, end) =
            self.outbox.with_value(|it| (it.writes.clone(), it.confirmed + it.writes.len()));
        if writes.is_empty() {
            return true;
        }
        let is_saved = board_set::write(&writes).await.is_ok();
        self.is_unsaved.set(!is_saved);
        if is_saved {
            self.outbox.update_value(|outbox| {
                outbox.writes.drain(..end.saturating_sub(outbox.confirmed));
                outbox.confirmed = outbox.confirmed.max(end);
            });
            let text = serde_json::to_string(&writes).expect("writes are texts");
            OTHER_TABS.with(|tabs| tabs.get().map(|tabs| tabs.tell(&text)));
        }
        if !is_saved || self.outbox.read_value().writes.is_empty() {
            self.leave_over();
        }
        is_saved
    }

    /// Tells whether the small storage now holds just what the database lacks.
    fn leave_over(self) -> bool {
        let outbox = self.outbox.read_value();
        board_set::leave_over(LOCAL, &outbox.first_stamp, &outbox.writes).is_ok()
    }

    fn stamp(self) -> String {
        let mut outbox = self.outbox.write_value();
        outbox.last_stamp = clock::now().millis.max(outbox.last_stamp + 1);
        sets::stamp(outbox.last_stamp, outbox.tab)
    }
}
