//! Short links: text kept under an id made from its hash, in SQLite or PostgreSQL.

mod connect;
mod kinds;
mod schema;
#[cfg(test)]
mod tests;
mod transfer;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
pub use kinds::Kind;
use schema::Newer;
use sha2::{Digest, Sha256};
use sqlx::AnyPool;
use tokio::sync::OnceCell;

/// Hex digits of a usual id. One that another text holds already is lengthened.
const ID_LENGTH: usize = 12;
/// After this long a silent database counts as down.
const PATIENCE: Duration = Duration::from_secs(4);

const INSERT: &str = "INSERT INTO links (id, kind, body, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING";
const SELECT: &str = "SELECT body FROM links WHERE id = $1 AND kind = $2";

#[derive(Clone)]
pub struct Store {
    url: Arc<str>,
    pool: AnyPool,
    /// Set once the schema is up to date, which waits for a database that was down at the start.
    migrated: Arc<OnceCell<()>>,
    last_write_failed: Arc<AtomicBool>,
}

fn hash(body: &str) -> String {
    format!("{:x}", Sha256::digest(body))
}

impl Store {
    async fn patiently<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let prepared = async {
            self.migrate().await?;
            work.await
        };
        tokio::time::timeout(PATIENCE, prepared).await.context("it does not answer")?
    }

    /// Stores `body` for good, and gives its id. The same body always gets the same id.
    pub async fn put(&self, kind: Kind, body: &str) -> Result<String> {
        let stored = self.patiently(self.insert(kind, body)).await;
        self.last_write_failed.fetch_or(stored.is_err(), Ordering::Relaxed);
        stored
    }

    async fn insert(&self, kind: Kind, body: &str) -> Result<String> {
        let (hash, now) = (hash(body), SystemTime::UNIX_EPOCH.elapsed()?.as_secs() as i64);
        for id in (ID_LENGTH..=hash.len()).step_by(4).map(|length| &hash[..length]) {
            sqlx::query(INSERT)
                .bind(id)
                .bind(kind.name())
                .bind(body)
                .bind(now)
                .execute(&self.pool)
                .await?;
            if self.get(kind, id).await?.as_deref() == Some(body) {
                return Ok(id.to_owned());
            }
        }
        bail!("every id of this hash holds another link")
    }

    pub async fn get(&self, kind: Kind, id: &str) -> Result<Option<String>> {
        if id.len() > 64 || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(None);
        }
        let select = sqlx::query_scalar(SELECT).bind(id).bind(kind.name());
        self.patiently(async { Ok(select.fetch_optional(&self.pool).await?) }).await
    }

    /// What is wrong, if anything. A full database still answers, so after a failed write this tries
    /// one of its own.
    pub async fn trouble(&self) -> Option<&'static str> {
        match self.get(Kind::Puzzle, "0").await {
            Err(error) if error.is::<Newer>() => {
                return Some("the database is from a newer release");
            }
            Err(_) => return Some("the database does not answer"),
            Ok(_) => {}
        }
        if self.last_write_failed.load(Ordering::Relaxed) {
            if self.patiently(self.probe()).await.is_err() {
                return Some("the database takes no writes; it may be full");
            }
            self.last_write_failed.store(false, Ordering::Relaxed);
        }
        None
    }

    /// Too large for the gaps in a full database.
    async fn probe(&self) -> Result<()> {
        let filler: String = (0..500).map(|part| hash(&part.to_string())).collect();
        let mut both = self.pool.begin().await?;
        sqlx::query(INSERT)
            .bind("probe")
            .bind("probe")
            .bind(filler)
            .bind(0_i64)
            .execute(&mut *both)
            .await?;
        sqlx::query("DELETE FROM links WHERE id = 'probe'").execute(&mut *both).await?;
        Ok(both.commit().await?)
    }

    pub async fn close(&self) {
        tokio::time::timeout(PATIENCE, self.pool.close()).await.ok();
    }
}
