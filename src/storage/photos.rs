//! The player's photos. Each is kept for as long as a saved game shows it, and is sent nowhere.
//! Only an exported file carries them.
//!
//! Stability: a photo is a JPEG in a `data:` URL, under these keys.

use std::cell::RefCell;

use unshuffle_engine::GameKind;

use super::{Database, INDEXED, LOCAL, NotStored, keeper};
use crate::browser::photo;
use crate::model::hash::hash;
use crate::model::record::{Entry, Part};

/// In the database, before an id.
const PREFIX: &str = "photo.1.";
/// The id of the photo that was chosen last.
const LATEST: &str = "unshuffle.photo.2";
/// The one photo that saved games of format 1 refer to.
const PHOTO_1: &str = "unshuffle.photo.1";
pub(super) const ID_OF_PHOTO_1: &str = "first";

thread_local! {
    /// The ids and URLs of the photos that this page has shown, stored or not, the newest last.
    static SHOWN: RefCell<Vec<(String, String)>> = RefCell::default();
}

/// Gives the id that shows the photo in this page, and whether it will after a reload.
pub async fn keep(data: String) -> (String, Result<(), NotStored>) {
    let id = format!("{:016x}", hash(&data));
    remember(&id, &data);
    let mut writes = vec![(format!("{PREFIX}{id}"), Some(data))];
    for key in INDEXED.keys(PREFIX).await.unwrap_or_default() {
        if !is_in_use(&key[PREFIX.len()..]) {
            writes.push((key, None));
        }
    }
    let stored = INDEXED.update(&[], &|_| writes.clone()).await;
    let stored = stored.and_then(|()| LOCAL.set_text(LATEST, &id));
    (id, stored)
}

fn is_in_use(id: &str) -> bool {
    let shows_it =
        |entry: &Entry| matches!(entry, Entry::Game(_, it) if it.photo.as_deref() == Some(id));
    shown(id).is_some()
        || latest().as_deref() == Some(id)
        || keeper::read(|record| record.entries_of(Part::Puzzles(GameKind::Tiles)).any(shows_it))
}

/// Each photo's id and its data.
pub(super) async fn all() -> Vec<(String, String)> {
    let mut all = Vec::from_iter(LOCAL.text(PHOTO_1).map(|data| (ID_OF_PHOTO_1.into(), data)));
    for key in INDEXED.keys(PREFIX).await.unwrap_or_default() {
        if let Ok(Some(data)) = INDEXED.read(&key).await {
            all.push((key[PREFIX.len()..].into(), data));
        }
    }
    all
}

/// Adds a photo that [`all`] gave elsewhere, and tells whether it is new here.
pub(super) async fn take_in(id: &str, data: &str) -> Result<bool, NotStored> {
    if stored(id).await.is_some() {
        return Ok(false);
    }
    INDEXED.update(&[], &|_| vec![(format!("{PREFIX}{id}"), Some(data.into()))]).await?;
    Ok(true)
}

async fn stored(id: &str) -> Option<String> {
    match LOCAL.text(PHOTO_1).filter(|_| id == ID_OF_PHOTO_1) {
        Some(data) => Some(data),
        None => INDEXED.read(&format!("{PREFIX}{id}")).await.ok()?,
    }
}

/// The id of the photo for a new photo puzzle.
pub fn latest() -> Option<String> {
    LOCAL.text(LATEST).or_else(|| LOCAL.text(PHOTO_1).map(|_| ID_OF_PHOTO_1.into()))
}

pub async fn url(id: &str) -> Option<String> {
    if shown(id).is_none() {
        remember(id, &stored(id).await?);
    }
    shown(id)
}

fn remember(id: &str, data: &str) {
    SHOWN.with_borrow_mut(|shown| shown.extend(photo::short_url(data).map(|url| (id.into(), url))));
}

fn shown(id: &str) -> Option<String> {
    SHOWN.with_borrow(|shown| Some(shown.iter().find(|(known, _)| known == id)?.1.clone()))
}
