//! The player's photos. Each is kept for as long as a saved game shows it, and is sent nowhere.
//!
//! Stability: a photo is a JPEG in a `data:` URL, under these keys.

use std::cell::RefCell;

use super::{LOCAL, NotStored, saves};
use crate::browser::{database, photo};
use crate::model::hash::hash;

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
    for key in database::keys(PREFIX).await.unwrap_or_default() {
        if !is_in_use(&key[PREFIX.len()..]) {
            writes.push((key, None));
        }
    }
    let stored = database::write(&writes).await.ok_or(NotStored);
    let stored = stored.and_then(|()| LOCAL.set_text(LATEST, &id));
    (id, stored)
}

fn is_in_use(id: &str) -> bool {
    shown(id).is_some() || latest().as_deref() == Some(id) || saves::mention(LOCAL, id)
}

/// The id of the photo for a new photo puzzle.
pub fn latest() -> Option<String> {
    LOCAL.text(LATEST).or_else(|| LOCAL.text(PHOTO_1).map(|_| ID_OF_PHOTO_1.into()))
}

pub async fn url(id: &str) -> Option<String> {
    if shown(id).is_none() {
        let data = match id {
            ID_OF_PHOTO_1 => LOCAL.text(PHOTO_1)?,
            _ => database::read(&format!("{PREFIX}{id}")).await?,
        };
        remember(id, &data);
    }
    shown(id)
}

fn remember(id: &str, data: &str) {
    SHOWN.with_borrow_mut(|shown| shown.extend(photo::short_url(data).map(|url| (id.into(), url))));
}

fn shown(id: &str) -> Option<String> {
    SHOWN.with_borrow(|shown| Some(shown.iter().find(|(known, _)| known == id)?.1.clone()))
}
