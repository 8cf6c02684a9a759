//! Reading a database's schema version, and bringing it up to date.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::migrate::{self, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlSafeStr};
use tokio::sync::Mutex;

use super::connect::{is_sqlite, pool, prepare};
use super::{Fault, Store, TIMEOUT};

/// In the order of their versions, from 1. The macro that would list them compiles sqlx a second time.
const SCRIPTS: [(&str, &str); 3] = [
    ("links", include_str!("../../../migrations/0001_links.sql")),
    ("records", include_str!("../../../migrations/0002_records.sql")),
    ("rooms", include_str!("../../../migrations/0003_rooms.sql")),
];

static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = SCRIPTS.into_iter().zip(1..).map(|((name, sql), version)| {
        migrate::Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    Migrator::with_migrations(migrations.collect())
});

/// Whether the schema is up to date. That waits for a database that was down at the start.
#[derive(Default)]
pub struct Migration {
    is_done: AtomicBool,
    under_way: Mutex<()>,
}

impl Migration {
    pub fn forget(&self) {
        self.is_done.store(false, Ordering::Release);
    }

    fn is_done(&self) -> bool {
        self.is_done.load(Ordering::Acquire)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the database is from a newer release of Unshuffle (schema {0}), and was left as it is")]
pub struct Newer(i64);

impl Store {
    /// Whether no migration is due. It only reads, so it suits a backup role or a replica.
    pub(super) async fn is_current(&self) -> Result<bool> {
        // The pool would try again and again, and then report only that it timed out.
        let connecting = tokio::time::timeout(TIMEOUT, AnyConnection::connect(&self.url));
        let mut connection = connecting.await.context("it does not answer")??;
        prepare(&mut connection, &self.url).await?;
        let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations WHERE success");
        let latest: Result<Option<i64>, _> = latest.fetch_one(&mut connection).await;
        connection.close().await?;
        let found = match latest {
            Err(error) if Fault::of_sqlx(&error) == Fault::NoTable => None,
            other => other?,
        };
        let known = MIGRATIONS.iter().map(|migration| migration.version).max();
        match found {
            Some(version) if found > known => Err(Newer(version).into()),
            _ => Ok(found == known),
        }
    }

    pub(super) async fn migrate(&self) -> Result<()> {
        if self.migration.is_done() {
            return Ok(());
        }
        let _alone = self.migration.under_way.lock().await;
        match (self.migration.is_done(), is_sqlite(&self.url)) {
            (true, _) => {}
            (false, true) => self.migrate_sqlite().await?,
            (false, false) => self.migrate_postgres().await?,
        }
        self.migration.is_done.store(true, Ordering::Release);
        Ok(())
    }

    async fn migrate_postgres(&self) -> Result<()> {
        if self.is_current().await? {
            return Ok(());
        }
        // Instances take turns by a lock that lasts as long as its connection, so this one is never
        // used again.
        let own = pool(&self.url, 1)?;
        let migrated = MIGRATIONS.run(&own).await;
        own.close().await;
        Ok(migrated?)
    }

    /// SQLite has no such lock: of two processes that start at once, one fails and tries again.
    async fn migrate_sqlite(&self) -> Result<()> {
        let attempt = async || {
            if !self.is_current().await? {
                MIGRATIONS.run(&self.pool).await?;
            }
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

#[test]
fn every_file_of_migrations_is_listed() {
    assert_eq!(std::fs::read_dir("migrations").unwrap().count(), SCRIPTS.len());
}
