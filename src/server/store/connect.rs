//! Opening a database.

use anyhow::{Result, anyhow, bail};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;

use super::{Fault, Store, TIMEOUT};
use crate::server::Database;

pub(super) fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

pub(super) fn pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(connections).acquire_timeout(TIMEOUT / 2);
    if !is_sqlite(url) {
        return options.connect_lazy(url);
    }
    // A file cannot drop a connection, and a database in memory must not lose its only one.
    let options = options.idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    let options = options.after_connect(|connection, _| {
        // A link is acknowledged only once it is on disk.
        let durable = sqlx::raw_sql("PRAGMA synchronous = FULL");
        Box::pin(async move { sqlx::Executor::execute(connection, durable).await.map(drop) })
    });
    options.connect_lazy(url)
}

/// Flat, since sqlx repeats each cause in the error round it.
fn cannot_open(database: &Database, error: &anyhow::Error) -> anyhow::Error {
    match Fault::of(error) {
        Fault::Other | Fault::Newer => anyhow!("cannot open {database}: {error}"),
        fault => anyhow!("cannot open {database}: {} ({error})", fault.words()),
    }
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rwc")?;
        store.migrate().await.map_err(|error| cannot_open(database, &error))?;
        Ok(store)
    }

    /// For an export or a removal. It makes no file and changes no schema.
    pub async fn open_as_it_is(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rw")?;
        store.is_current().await.map_err(|error| cannot_open(database, &error))?;
        Ok(store)
    }

    /// Like [`Store::open`], but a database that is down or full is left for later.
    pub async fn open_or_wait(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rwc")?;
        match store.migrate().await {
            Err(error) if Fault::of(&error).may_pass() => {
                tracing::warn!("{}. Short links wait for it", cannot_open(database, &error))
            }
            other => other.map_err(|error| cannot_open(database, &error))?,
        }
        Ok(store)
    }

    /// `mode` tells SQLite whether it may create its file.
    fn unconnected(url: &str, mode: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_nameless = url.split('?').next().is_some_and(|place| place.ends_with([':', '/']));
        let (url, connections) = match url.split(':').next() {
            Some("postgres" | "postgresql") => (url.to_owned(), 8),
            Some("sqlite") if url.contains(":memory:") || url.contains("mode=memory") => {
                (url.to_owned(), 1)
            }
            Some("sqlite") if is_nameless => {
                bail!("the database's URL names no file, as sqlite://links.db does")
            }
            Some("sqlite") if url.contains("mode=") => (url.to_owned(), 4),
            Some("sqlite") => {
                (format!("{url}{}mode={mode}", if url.contains('?') { '&' } else { '?' }), 4)
            }
            _ => bail!(
                "the database's URL must look like sqlite://links.db or postgres://user@host/name"
            ),
        };
        Ok(Self {
            pool: pool(&url, connections)?,
            url: url.into(),
            migration: <_>::default(),
            size: <_>::default(),
            last_write_failed: <_>::default(),
        })
    }
}
