//! The steps of racers' bars, which are written once a second for a whole room. Each write is an event
//! for every member, and a step that is lost costs nothing.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::now;
use crate::model::room::stored::StoredRoom;
use crate::model::room::{MemberId, Progress};
use crate::server::Store;

const GATHERING: Duration = Duration::from_secs(1);

/// Each member's latest word, by room.
#[derive(Clone, Default)]
pub struct UnwrittenProgress(Arc<Mutex<HashMap<String, HashMap<MemberId, Progress>>>>);

impl UnwrittenProgress {
    pub(super) fn add(&self, room: &str, member: MemberId, progress: Progress) {
        self.0.lock().entry(room.into()).or_default().insert(member, progress);
    }

    pub async fn keep_writing(self, store: Store) {
        loop {
            tokio::time::sleep(GATHERING).await;
            let rooms = std::mem::take(&mut *self.0.lock());
            for (id, words) in rooms {
                let note_all = |room: &mut StoredRoom| {
                    words.iter().for_each(|(&member, &word)| room.note(member, word, now()));
                    Ok(())
                };
                store.change_room(&id, note_all).await.ok();
            }
        }
    }
}
