//! Opening a database.

use anyhow::{Result, anyhow, bail};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use tokio::time::error::Elapsed;

use super::{PATIENCE, Store};
use crate::server::Database;

pub(super) fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

pub(super) fn pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE / 2);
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

/// Whether the database may just be away or out of room for now, as opposed to refusing us.
fn is_outage(error: &anyhow::Error) -> bool {
    let is_passing = |cause: &sqlx::Error| match cause {
        sqlx::Error::Database(refusal) => refusal.code().is_some_and(|code| match code.len() {
            // PostgreSQL is short of resources, or is starting or stopping.
            5 => code.starts_with("53") || code.starts_with("57P"),
            // SQLite is busy, cannot read or write, or is full.
            _ => code.parse().is_ok_and(|code: u32| [5, 10, 13].contains(&(code & 0xff))),
        }),
        other => matches!(other, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut),
    };
    error.is::<Elapsed>() || error.chain().filter_map(|cause| cause.downcast_ref()).any(is_passing)
}

/// Flat, since sqlx repeats each cause in the error round it.
fn cannot_open(database: &Database, error: &anyhow::Error) -> anyhow::Error {
    let guess =
        if is_sqlite(&database.url) && is_outage(error) { "; its disk may be full" } else { "" };
    anyhow!("cannot open {database}: {error}{guess}")
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rwc")?;
        store.migrate().await.map_err(|error| cannot_open(database, &error))?;
        Ok(store)
    }

    /// For an export. It makes no file and changes no schema.
    pub async fn open_to_read(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rw")?;
        store.is_current().await.map_err(|error| cannot_open(database, &error))?;
        Ok(store)
    }

    /// Like [`Store::open`], but a database that is down or full is left for later.
    pub async fn open_or_wait(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rwc")?;
        match store.migrate().await {
            Err(error) if is_outage(&error) => {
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
            migrated: <_>::default(),
            last_write_failed: <_>::default(),
        })
    }
}
