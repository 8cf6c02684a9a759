//! The set as a signal, kept in the database and in step with other tabs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::Dealt;

use crate::browser::channel::Channel;
use crate::browser::{self, clock, loading};
use crate::model::json;
use crate::model::messages::{Added, Status, StudioMessage};
use crate::model::studio::board_set::{BoardSet, Change};
use crate::storage::LOCAL;
use crate::storage::board_set::{self, Intake, KeyWrite};
use crate::ui::effect;
use crate::ui::status_line::StatusLine;

/// Named for the format of the writes that it carries.
const CHANNEL: &str = "unshuffle.studio.2";
const UNNAMED: &str = "My pack";

#[derive(Clone, Copy)]
pub struct StoredSet {
    set: RwSignal<BoardSet>,
    pub status: StatusLine,
    /// Whether the last write failed.
    pub is_unsaved: RwSignal<bool>,
    /// Stored boards that this release cannot read.
    pub unreadable: RwSignal<usize>,
    outbox: StoredValue<Outbox>,
    channel: StoredValue<Option<Channel>, LocalStorage>,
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

impl StoredSet {
    pub fn new(status: StatusLine) -> Self {
        let stored = Self {
            set: RwSignal::default(),
            status,
            is_unsaved: RwSignal::new(false),
            unreadable: RwSignal::new(0),
            outbox: StoredValue::default(),
            channel: StoredValue::new_local(None),
        };
        effect(move || untrack(|| stored.come_alive()));
        stored
    }

    /// Reads the set, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&BoardSet) -> T) -> T {
        read(&self.set.read())
    }

    /// Reads the set once.
    pub fn peek<T>(self, read: impl FnOnce(&BoardSet) -> T) -> T {
        read(&self.set.read_untracked())
    }

    pub fn pack_name(self) -> String {
        self.with(|set| {
            Some(set.name().trim()).filter(|it| !it.is_empty()).unwrap_or(UNNAMED).into()
        })
    }

    fn come_alive(self) {
        self.outbox.write_value().tab = browser::random_number();
        let first_stamp = self.stamp();
        self.outbox.write_value().first_stamp = first_stamp;
        self.channel.set_value(Some(Channel::join(CHANNEL, move |text| {
            self.apply(&json::read::<Vec<KeyWrite>>(&text).unwrap_or_default());
        })));
        window_event_listener_untyped("pagehide", move |_| _ = self.leave_over());
        loading::spawn(async move {
            let stored = board_set::read().await.unwrap_or_default();
            self.apply(&stored);
            // What was done meanwhile is newer.
            self.apply(&self.outbox.read_value().writes);
            let intake = self.peek(|set| Intake::gather(LOCAL, &stored, set));
            self.queue(intake.writes.clone());
            if self.flush().await || self.leave_over() {
                intake.clear_sources(LOCAL);
            }
        });
    }

    fn apply(self, writes: &[KeyWrite]) {
        let unreadable = board_set::apply(&mut self.set.write(), writes);
        *self.unreadable.write() += unreadable;
    }

    fn queue(self, writes: Vec<KeyWrite>) {
        self.apply(&writes);
        self.outbox.write_value().writes.extend(writes);
    }

    /// Shows a change at once. It is stored with the next [`Self::save`].
    pub fn change(self, make: &dyn Fn(&BoardSet, &str) -> Vec<Change>) {
        let stamp = self.stamp();
        let changes = self.peek(|set| make(set, &stamp));
        self.queue(changes.iter().map(board_set::encode).collect());
    }

    /// Like a change, for the boards that are not in the set yet.
    pub fn add(self, boards: Vec<Dealt>) -> Added {
        let stamp = self.stamp();
        let (changes, added) = self.peek(|set| set.add(boards, &stamp));
        self.queue(changes.iter().map(board_set::encode).collect());
        added
    }

    /// Stores the changes so far. `news` is said only once that is done, or with word that it failed.
    pub fn save(self, news: Option<Status>) {
        spawn_local(async move {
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
            self.channel.with_value(|channel| channel.iter().for_each(|it| it.tell(&text)));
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
        format!("{:013}-{:09}", outbox.last_stamp, outbox.tab)
    }
}
