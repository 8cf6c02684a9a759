//! Opening a database, and bringing its schema up to date.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, Connection};

use super::{PATIENCE, Store};

fn is_sqlite(url: &str) -> bool {
    url.starts_with("sqlite:")
}

fn pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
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

/// Whether the database may just be away for now, as opposed to refusing us.
fn is_outage(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref()).any(|cause| match cause {
        sqlx::Error::Database(refusal) => {
            refusal.code().is_some_and(|code| code.starts_with("57P"))
        }
        other => matches!(other, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut),
    })
}

impl Store {
    pub async fn open(url: &str) -> Result<Self> {
        let store = Self::unconnected(url, "rwc")?;
        store.migrate().await?;
        Ok(store)
    }

    /// Like [`Store::open`], but a mistyped name is an error, and no new empty database.
    pub async fn open_existing(url: &str) -> Result<Self> {
        let store = Self::unconnected(url, "rw")?;
        store.check_file().await?;
        sqlx::query("SELECT id FROM links LIMIT 1").execute(&store.pool).await?;
        store.migrate().await?;
        Ok(store)
    }

    /// The pool would try again and again, and then report only that it timed out.
    async fn check_file(&self) -> Result<()> {
        if is_sqlite(&self.url) {
            let read = async {
                let mut connection = AnyConnection::connect(&self.url).await?;
                sqlx::query("PRAGMA schema_version").execute(&mut connection).await?;
                connection.close().await
            };
            read.await.map_err(|error| anyhow!("{}: {error}", self.url))?;
        }
        Ok(())
    }

    /// Like [`Store::open`], but a PostgreSQL that is down is left for later.
    pub async fn open_or_wait(url: &str) -> Result<Self> {
        let store = Self::unconnected(url, "rwc")?;
        match store.migrate().await {
            Err(error) if !is_sqlite(url) && is_outage(&error) => {
                tracing::warn!("the database does not answer, so short links wait for it: {error}");
            }
            other => other?,
        }
        Ok(store)
    }

    /// `mode` tells SQLite whether it may create its file.
    fn unconnected(url: &str, mode: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let (url, connections) = match url.split(':').next() {
            Some("postgres" | "postgresql") => (url.to_owned(), 8),
            Some("sqlite") if url.contains(":memory:") || url.contains("mode=memory") => {
                (url.to_owned(), 1)
            }
            Some("sqlite") if url.contains("mode=") => (url.to_owned(), 4),
            Some("sqlite") => {
                (format!("{url}{}mode={mode}", if url.contains('?') { '&' } else { '?' }), 4)
            }
            _ => bail!("its URL must look like sqlite://links.db or postgres://user@host/name"),
        };
        Ok(Self {
            pool: pool(&url, connections)?,
            url: url.into(),
            migrated: <_>::default(),
            last_write_failed: <_>::default(),
        })
    }

    pub(super) async fn migrate(&self) -> Result<()> {
        let migrate = async || {
            if is_sqlite(&self.url) {
                return self.migrate_sqlite().await;
            }
            // Instances take turns by a lock that lasts as long as its connection, so this one is
            // never used again.
            let own = pool(&self.url, 1)?;
            let migrated = apply_migrations(&own).await;
            own.close().await;
            migrated
        };
        self.migrated.get_or_try_init(migrate).await.copied()
    }

    /// SQLite has no such lock: of two processes that start at once, one fails and tries again.
    async fn migrate_sqlite(&self) -> Result<()> {
        let attempt = async || {
            self.check_file().await?;
            apply_migrations(&self.pool).await?;
            Ok(sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&self.pool).await.map(drop)?)
        };
        for _ in 0..3 {
            if attempt().await.is_ok() {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(rand::random_range(30..150))).await;
        }
        attempt().await
    }
}

async fn apply_migrations(pool: &AnyPool) -> Result<()> {
    match sqlx::migrate!().run(pool).await {
        Err(MigrateError::VersionMissing(version)) => {
            bail!(
                "it is from a newer release of Unshuffle (schema {version}), and was left as it is"
            )
        }
        other => Ok(other?),
    }
}
