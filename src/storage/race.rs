//! The player's own part in the latest race, so that a reload goes on where it was.
//!
//! Stability: the key, and the fields of [`OwnRace`].

use serde::{Deserialize, Serialize};

use super::Storage;

const KEY: &str = "unshuffle.race.1";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnRace {
    /// These two name the race.
    pub room: String,
    pub starts_at: u64,
    /// The steps on each board that has been begun.
    pub steps: Vec<String>,
    /// The boards that those win, whether or not the server has heard of it.
    pub won: Vec<usize>,
}

impl OwnRace {
    pub fn open(storage: &dyn Storage, room: &str, starts_at: u64) -> Self {
        let kept =
            storage.read::<Self>(KEY).filter(|it| it.room == room && it.starts_at == starts_at);
        kept.unwrap_or_else(|| Self { room: room.into(), starts_at, ..Self::default() })
    }

    /// Without storage, a reload costs the moves of one board, which is not worth a warning in a race.
    pub fn keep(&self, storage: &dyn Storage) {
        storage.write(KEY, self).ok();
    }
}

#[test]
fn a_race_of_format_1_opens_but_not_for_another_race() {
    let storage = super::tests::Texts::default();
    storage.set_text(KEY, r#"{"room":"ab","starts_at":5,"steps":["BA"],"won":[0]}"#).unwrap();
    assert_eq!(OwnRace::open(&storage, "ab", 5).won, [0]);
    assert!(OwnRace::open(&storage, "ab", 6).steps.is_empty());
}
