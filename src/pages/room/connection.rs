//! The room as this page knows it, which calls and events keep up to date.

use std::time::Duration;

use leptos::prelude::*;

use crate::api;
use crate::browser::{clock, events, slices, timers};
use crate::model::error::ApiError;
use crate::model::json;
use crate::model::messages::room::RoomMessage;
use crate::model::messages::{SiteMessage, Status};
use crate::model::room::{Change, MemberId, Race, Room};
use crate::pages::record::ask_the_server;
use crate::ui::status_line::Announcer;
use crate::ui::{on_mount, spawn};

const TICK: Duration = Duration::from_millis(200);
pub const RETRY: Duration = Duration::from_secs(1);
/// A call on a line that has gone dead is given up this soon, and made again.
pub const TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Unknown,
    Stranger,
    Member,
    /// There is no such room, or no more.
    Gone,
}

#[derive(Clone, Copy)]
pub struct CurrentRoom {
    id: StoredValue<String>,
    /// The last that was seen. It stays when the player has gone, so that no view of it breaks.
    room: RwSignal<Room>,
    pub race: Memo<Option<Race>>,
    pub access: RwSignal<Access>,
    pub you: RwSignal<MemberId>,
    /// By the server's clock.
    pub now: RwSignal<u64>,
    /// How far that is ahead of the page's own.
    lead: StoredValue<f64>,
    /// Counts the connections, so that one which has been replaced ends.
    connections: StoredValue<u32>,
    pub status: Announcer,
}

pub fn provide_room(id: String, status: Announcer) -> CurrentRoom {
    let room = RwSignal::new(Room::default());
    let current = CurrentRoom {
        id: StoredValue::new(id),
        room,
        race: Memo::new(move |_| room.read().race.clone()),
        access: RwSignal::new(Access::Unknown),
        you: RwSignal::default(),
        now: RwSignal::default(),
        lead: StoredValue::default(),
        connections: StoredValue::default(),
        status,
    };
    on_mount(move || {
        current.connect();
        timers::every(TICK, move || current.tick());
    });
    provide_context(current);
    current
}

pub fn use_room() -> CurrentRoom {
    expect_context()
}

impl CurrentRoom {
    pub fn id(self) -> String {
        self.id.get_value()
    }

    pub fn with<T>(self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.room.read())
    }

    /// It wakes its readers only when this part has changed.
    pub fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Room) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn is_owner(self) -> bool {
        self.with(|room| room.owner == self.you.get())
    }

    fn tick(self) {
        self.now.set((clock::elapsed() + self.lead.get_value()) as u64);
    }

    /// Events and answers may overtake each other.
    pub fn take(self, room: Room) {
        if self.with(|shown| (shown.version, shown.now) <= (room.version, room.now)) {
            self.room.set(room);
        }
    }

    /// Begins anew, with the room as the server has it.
    pub fn connect(self) {
        *self.connections.write_value() += 1;
        let own = self.connections.get_value();
        spawn(async move {
            let mut was_cut_off = false;
            while self.connections.get_value() == own {
                if document().hidden() {
                    slices::sleep(TICK).await;
                    continue;
                }
                match api::within(TIMEOUT, api::room::visit(self.id())).await {
                    Ok(Some(room)) => {
                        if std::mem::take(&mut was_cut_off) {
                            self.status.say(RoomMessage::Back);
                        }
                        self.watch(room).await;
                        continue;
                    }
                    Ok(None) if self.access.get() == Access::Member => {
                        self.part(Access::Stranger, RoomMessage::NoMember)
                    }
                    Ok(None) => self.access.set(Access::Stranger),
                    Err(error) if error.status == 404 => {
                        self.part(Access::Gone, SiteMessage::Failed(&error.reason))
                    }
                    Err(_) => {
                        if !std::mem::replace(&mut was_cut_off, true) {
                            self.status.say(RoomMessage::OutOfReach);
                        }
                        slices::sleep(RETRY).await;
                        continue;
                    }
                }
                return;
            }
        });
    }

    /// Until the stream ends.
    async fn watch(self, room: Room) {
        self.lead.set_value(room.now as f64 - clock::elapsed());
        self.tick();
        self.you.set(room.you.unwrap_or_default());
        self.room.set(room);
        self.access.set(Access::Member);
        let on_event = move |text: String| {
            if let Ok(room) = json::read(&text) {
                untrack(|| self.take(room));
            }
        };
        // A stream that is refused at once must not be asked for again at once.
        let pause = slices::sleep(RETRY);
        events::follow(&format!("/api/room/events?id={}", self.id()), on_event).await;
        pause.await;
    }

    fn part(self, access: Access, news: impl Into<Status>) {
        *self.connections.write_value() += 1;
        self.access.set(access);
        self.status.say(news);
    }

    /// Makes a call, and says why if it fails. What was said of an earlier one goes.
    pub fn ask<T>(
        self,
        call: impl Future<Output = Result<T, ApiError>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        self.status.say(Status::default());
        spawn(async move {
            match ask_the_server(call).await {
                Ok(answer) => then(answer),
                Err(error) => self.status.say(SiteMessage::Failed(&error.reason)),
            }
        });
    }

    pub fn change(self, change: Change) {
        let is_a_deletion = matches!(change, Change::Delete);
        self.ask(api::room::change(self.id(), change), move |room| match room {
            Some(room) => self.take(room),
            None if is_a_deletion => self.part(Access::Gone, RoomMessage::Deleted),
            None => self.part(Access::Stranger, RoomMessage::Left),
        });
    }
}
