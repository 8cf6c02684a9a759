//! Opening a database.

use anyhow::{Result, anyhow, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Executor};

use super::{Fault, Size, Store, TIMEOUT};
use crate::server::Database;

/// Has SQLite read a file without the locks and the `-shm` file that it cannot make there.
const WITHOUT_LOCKS: &str = "vfs=unix-none";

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
    let own_url = url.to_owned();
    let options = options.after_connect(move |connection, _| {
        let url = own_url.clone();
        Box::pin(async move { prepare(connection, &url).await })
    });
    options.connect_lazy(url)
}

/// Sets up a new connection.
pub(super) async fn prepare(connection: &mut AnyConnection, url: &str) -> sqlx::Result<()> {
    let pragma = match url {
        _ if !is_sqlite(url) => return Ok(()),
        // SQLite then keeps the index of the `-wal` file in memory.
        _ if url.contains(WITHOUT_LOCKS) => "PRAGMA locking_mode = EXCLUSIVE",
        // A link or a copy is acknowledged only once it is on disk.
        _ => "PRAGMA synchronous = FULL",
    };
    connection.execute(sqlx::raw_sql(pragma)).await.map(drop)
}

fn with_parameter(url: &str, parameter: &str) -> String {
    format!("{url}{}{parameter}", if url.contains('?') { '&' } else { '?' })
}

/// SQLite makes files beside a database even to read it. In a folder where it cannot, no process has
/// the database open, or they would be there. This gives the URL by which it reads such a one.
fn in_a_read_only_folder(url: &str) -> Option<String> {
    let file = url.parse::<SqliteConnectOptions>().ok()?.get_filename().canonicalize().ok()?;
    let mut log = file.into_os_string();
    log.push("-wal");
    // An immutable database is read without its `-wal` file, which may hold the newest links.
    let has_log = std::fs::exists(log).ok()?;
    Some(with_parameter(url, if has_log { WITHOUT_LOCKS } else { "immutable=1" }))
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

    /// For an export or a removal. It makes no database, changes no schema, and needs no right to write.
    pub async fn open_as_it_is(database: &Database) -> Result<Self> {
        let mut store = Self::unconnected(&database.url, "rw")?;
        let mut opened = store.is_current().await;
        let fault = opened.as_ref().err().map(Fault::of);
        if matches!(fault, Some(Fault::ReadOnly | Fault::Missing))
            && is_sqlite(&database.url)
            && let Some(url) = in_a_read_only_folder(&database.url)
        {
            store = Self::unconnected(&url, "ro")?;
            opened = store.is_current().await;
        }
        opened.map_err(|error| cannot_open(database, &error))?;
        Ok(store)
    }

    /// Like [`Store::open`], but a database that is down or full is left for later.
    pub async fn open_or_wait(database: &Database) -> Result<Self> {
        let store = Self::unconnected(&database.url, "rwc")?;
        match store.migrate().await {
            Err(error) if Fault::of(&error).may_pass() => {
                tracing::warn!(
                    "{}. Short links and copies wait for it",
                    cannot_open(database, &error)
                )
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
            Some("sqlite") => (with_parameter(url, &format!("mode={mode}")), 4),
            _ => bail!(
                "the database's URL must look like sqlite://links.db or postgres://user@host/name"
            ),
        };
        let pool = pool(&url, connections)?;
        Ok(Self {
            size_of_links: Size::of_links(&pool),
            size_of_records: Size::of_records(&pool),
            pool,
            url: url.into(),
            migration: <_>::default(),
            writing: <_>::default(),
            last_write_failed: <_>::default(),
        })
    }
}
