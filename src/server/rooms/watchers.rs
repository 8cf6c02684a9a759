//! The rooms that pages are watching on this instance. A change that is made here is told at once.
//! The database is the only state that instances share, so it is also asked for the others' changes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use unshuffle_words::reason;

use super::now;
use crate::model::error::ApiError;
use crate::model::room::stored::StoredRoom;
use crate::server::Store;

const LOOKING: Duration = Duration::from_millis(100);
const MOST_STREAMS: usize = 8_000;
/// Ten classes of 40.
const MOST_OF_A_CLIENT: usize = 400;

/// A room, with the event that tells of it. A deleted one has no members.
pub struct Snapshot {
    pub room: StoredRoom,
    pub json: String,
    has_started: bool,
}

#[derive(Clone, Default)]
pub struct Watchers(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    rooms: HashMap<String, watch::Sender<Arc<Snapshot>>>,
    streams: HashMap<IpAddr, usize>,
    all_streams: usize,
}

/// One open stream.
pub struct Watcher {
    pub snapshots: watch::Receiver<Arc<Snapshot>>,
    watchers: Watchers,
    client: IpAddr,
}

fn snapshot(room: StoredRoom) -> Arc<Snapshot> {
    let now = now();
    let json = serde_json::to_string(&room.seen(None, now)).expect("a room is plain data");
    Arc::new(Snapshot { has_started: room.has_started(now), room, json })
}

impl Watchers {
    /// `room` has just been read.
    pub fn watch(&self, id: &str, room: StoredRoom, client: IpAddr) -> Result<Watcher, ApiError> {
        self.tell(id, room.clone());
        let mut state = self.0.lock();
        if state.all_streams >= MOST_STREAMS {
            return Err(ApiError::new(
                503,
                reason!("too many pages are watching rooms; try again soon"),
            ));
        } else if state.streams.get(&client) >= Some(&MOST_OF_A_CLIENT) {
            return Err(ApiError::new(
                429,
                format!("the limit is {MOST_OF_A_CLIENT} open rooms from one network"),
            ));
        }
        state.all_streams += 1;
        *state.streams.entry(client).or_default() += 1;
        let sender =
            state.rooms.entry(id.into()).or_insert_with(|| watch::Sender::new(snapshot(room)));
        Ok(Watcher { snapshots: sender.subscribe(), watchers: self.clone(), client })
    }

    pub fn tell(&self, id: &str, room: StoredRoom) {
        let version = room.version;
        self.replace_if(id, room, |shown| shown.room.version < version);
    }

    fn replace_if(&self, id: &str, room: StoredRoom, is_stale: impl Fn(&Snapshot) -> bool) {
        if let Some(sender) = self.0.lock().rooms.get(id) {
            sender.send_if_modified(|shown| {
                let is_news = is_stale(shown);
                if is_news {
                    *shown = snapshot(room);
                }
                is_news
            });
        }
    }

    /// Ends every stream, so that a shutdown need not wait for them.
    pub fn end_all(&self) {
        self.0.lock().rooms.clear();
    }

    pub async fn keep_looking(self, store: Store) {
        loop {
            tokio::time::sleep(LOOKING).await;
            // While the database is down, pages keep what they have.
            self.look(&store).await.ok();
        }
    }

    pub async fn look(&self, store: &Store) -> anyhow::Result<()> {
        let watched: Vec<_> = {
            let rooms = &mut self.0.lock().rooms;
            rooms.retain(|_, sender| !sender.is_closed());
            rooms.iter().map(|(id, sender)| (id.clone(), sender.borrow().clone())).collect()
        };
        // The start of a race is no change in the database, but it uncovers the boards.
        for (id, shown) in
            watched.iter().filter(|(_, it)| it.room.has_started(now()) != it.has_started)
        {
            self.replace_if(id, shown.room.clone(), |it| it.room.version == shown.room.version);
        }
        if watched.is_empty() {
            return Ok(());
        }
        let ids: Vec<_> = watched.iter().map(|(id, _)| id.clone()).collect();
        let versions: HashMap<_, _> = store.versions(&ids).await?.into_iter().collect();
        for (id, shown) in watched {
            let seen = shown.room.version;
            let is_told = |version: &i64| self.version(&id) == Some(*version as u64);
            if !versions.get(&id).is_some_and(is_told) {
                let room = store.room(&id).await?.unwrap_or_default();
                // A lower version is news too if the database was put back, but not if it was read too early.
                let version = room.version;
                self.replace_if(&id, room, |it| {
                    it.room.version == seen || it.room.version < version
                });
            }
        }
        Ok(())
    }

    fn version(&self, id: &str) -> Option<u64> {
        Some(self.0.lock().rooms.get(id)?.borrow().room.version)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let mut state = self.watchers.0.lock();
        state.all_streams -= 1;
        match state.streams.get_mut(&self.client) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = state.streams.remove(&self.client),
        }
    }
}

#[test]
fn streams_are_bounded_for_each_client_and_in_all() {
    let watchers = Watchers::default();
    let watch = |nth: usize| {
        let client = IpAddr::from([192, 0, 2, (nth / MOST_OF_A_CLIENT) as u8]);
        watchers.watch("room", StoredRoom::default(), client).map_err(|error| error.status)
    };
    let mut open: Vec<_> = (1..MOST_STREAMS).map(|nth| watch(nth).unwrap()).collect();
    assert_eq!(watch(MOST_OF_A_CLIENT).err(), Some(429));
    open.push(watch(0).unwrap());
    assert_eq!(watch(MOST_STREAMS).err(), Some(503));
    open.clear();
    assert!(watch(MOST_OF_A_CLIENT).is_ok() && watchers.0.lock().streams.is_empty());
}
