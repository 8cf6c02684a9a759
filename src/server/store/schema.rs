//! Reading a database's schema version, and bringing it up to date.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

use super::connect::{is_sqlite, pool};
use super::{PATIENCE, Store};

static MIGRATIONS: Migrator = sqlx::migrate!();

#[derive(Debug, thiserror::Error)]
#[error("the database is from a newer release of Unshuffle (schema {0}), and was left as it is")]
pub struct Newer(i64);

impl Store {
    /// Whether no migration is due. It only reads, so it suits a backup role or a replica.
    pub(super) async fn is_current(&self) -> Result<bool> {
        // The pool would try again and again, and then report only that it timed out.
        let connecting = tokio::time::timeout(PATIENCE, AnyConnection::connect(&self.url));
        let mut connection = connecting.await.context("it does not answer")??;
        let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations WHERE success");
        let latest: Result<Option<i64>, _> = latest.fetch_one(&mut connection).await;
        connection.close().await?;
        let found = match latest {
            Err(error) if is_missing_table(&error) => None,
            other => other?,
        };
        let known = MIGRATIONS.iter().map(|migration| migration.version).max();
        match found {
            Some(version) if found > known => Err(Newer(version).into()),
            _ => Ok(found == known),
        }
    }

    pub(super) async fn migrate(&self) -> Result<()> {
        let migrate = async || {
            if is_sqlite(&self.url) {
                self.migrate_sqlite().await
            } else {
                self.migrate_postgres().await
            }
        };
        self.migrated.get_or_try_init(migrate).await.copied()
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

/// PostgreSQL has a code for it, and SQLite only words.
fn is_missing_table(error: &sqlx::Error) -> bool {
    let refusal = error.as_database_error();
    refusal.is_some_and(|it| {
        it.code().as_deref() == Some("42P01") || it.message().starts_with("no such table")
    })
}
