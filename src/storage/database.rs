//! The record in the browser's database: each bundle under a key, and beside it whatever of that
//! bundle the server has not been sent.
//!
//! Stability: these keys must open in every later release.

use super::NotStored;
use crate::browser::database::{self, KeyWrite};
use crate::model::record::{Bundle, Record};

/// Both stand before a bundle's name.
pub(super) const STORED: &str = "record.1.";
pub(super) const UNSENT: &str = "unsent.1.";
/// Merging this many of the largest bundles is still no long task.
pub(super) const BUNDLES_AT_ONCE: usize = 4;

pub const INDEXED: &Indexed = &Indexed;

/// Texts under keys, which all tabs share. Tests have one of their own, which fails on demand.
pub trait Database {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, NotStored>;
    async fn read(&self, key: &str) -> Result<Option<String>, NotStored>;
    /// Reads `keys`, and makes all the writes that `change` gives or none, with no other in between.
    async fn update(
        &self,
        keys: &[String],
        change: &dyn Fn(Vec<Option<String>>) -> Vec<KeyWrite>,
    ) -> Result<(), NotStored>;
}

/// IndexedDB.
pub struct Indexed;

impl Database for Indexed {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, NotStored> {
        database::keys(prefix).await.ok_or(NotStored)
    }

    async fn read(&self, key: &str) -> Result<Option<String>, NotStored> {
        database::read(key).await.ok_or(NotStored)
    }

    async fn update(
        &self,
        keys: &[String],
        change: &dyn Fn(Vec<Option<String>>) -> Vec<KeyWrite>,
    ) -> Result<(), NotStored> {
        database::update(keys, change).await.ok_or(NotStored)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// The server has yet to be sent it.
    ThisDevice,
    Server,
}

/// Merges `record` into the database, a few bundles at a time.
pub(super) async fn store(
    database: &impl Database,
    record: &Record,
    origin: Origin,
) -> Result<(), NotStored> {
    let places: &[&str] = if origin == Origin::Server { &[STORED] } else { &[STORED, UNSENT] };
    let bundles: Vec<_> = record.bundles().collect();
    for some in bundles.chunks(BUNDLES_AT_ONCE) {
        let mut targets: Vec<(String, &Bundle)> = Vec::new();
        for &(name, bundle) in some {
            targets.extend(places.iter().map(|place| (format!("{place}{name}"), bundle)));
        }
        let keys: Vec<_> = targets.iter().map(|(key, _)| key.clone()).collect();
        let merge = |held: Vec<Option<String>>| {
            let merged = |((key, bundle), held): (&(String, &Bundle), Option<String>)| {
                (key.clone(), Some(bundle.merged_into(held.as_deref())))
            };
            targets.iter().zip(held).map(merged).collect()
        };
        database.update(&keys, &merge).await?;
    }
    Ok(())
}
