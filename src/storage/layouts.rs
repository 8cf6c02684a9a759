//! The Mahjong layouts of the player's own files, each under a key of its own in the database.
//!
//! Stability: these keys, format 1, must open in every later release.

use super::NotStored;
use crate::browser::database;
use crate::model::hash::hash;
use crate::model::json;
use crate::model::layouts::OwnLayout;

const PREFIX: &str = "layout.1.";

/// Opening a file again adds nothing, and another layout of the same name replaces nothing.
fn key(own: &OwnLayout) -> String {
    format!("{PREFIX}{:016x}", hash(&format!("{} {}", own.layout, own.name)))
}

pub async fn all() -> Vec<OwnLayout> {
    let entries = database::entries(PREFIX).await.unwrap_or_default();
    entries.iter().filter_map(|(_, text)| json::read(text).ok()).collect()
}

pub async fn keep(layouts: &[OwnLayout]) -> Result<(), NotStored> {
    let write = |own| Some((key(own), Some(serde_json::to_string(own).ok()?)));
    let writes: Option<Vec<_>> = layouts.iter().map(write).collect();
    database::write(&writes.ok_or(NotStored)?).await.ok_or(NotStored)
}

pub async fn remove(own: &OwnLayout) -> Result<(), NotStored> {
    database::write(&[(key(own), None)]).await.ok_or(NotStored)
}
