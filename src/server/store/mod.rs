//! The database, SQLite or PostgreSQL. It holds the copies of records, rooms, and short links: text
//! kept under an id made from its hash.

mod connect;
pub mod export_file;
mod faults;
mod kinds;
mod records;
mod rooms;
mod schema;
mod size;
#[cfg(test)]
mod tests;
mod transfer;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use faults::Fault;
pub use faults::cause;
pub use kinds::Kind;
pub use records::{Admit, Issued, Joined, MEGABYTES_OF_A_PLAYER, SECRET_BYTES};
pub use rooms::{Board, DAYS_OF_DAILIES, Won};
use schema::Migration;
use sha2::{Digest, Sha256};
use size::Size;
pub use size::weight;
use sqlx::AnyPool;
pub use transfer::Moved;

/// Hex digits of a usual id. One that another text holds already is lengthened.
const ID_LENGTH: usize = 12;
/// After this long a silent database counts as down.
pub const TIMEOUT: Duration = Duration::from_secs(4);

const INSERT: &str = "INSERT INTO links (id, kind, body, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING";
const SELECT: &str = "SELECT body FROM links WHERE id = $1 AND kind = $2";

#[derive(Clone)]
pub struct Store {
    url: Arc<str>,
    pool: AnyPool,
    migration: Arc<Migration>,
    pub size_of_links: Size,
    pub size_of_records: Size,
    /// Held by whoever writes to SQLite.
    writing: Arc<tokio::sync::Mutex<()>>,
    last_write_failed: Arc<AtomicBool>,
}

fn hash(body: &str) -> String {
    format!("{:x}", Sha256::digest(body))
}

impl Store {
    async fn with_timeout<T, F: Future<Output = Result<T>>>(
        &self,
        work: impl Fn() -> F,
    ) -> Result<T> {
        let prepared = async {
            self.migrate().await?;
            match work().await {
                // It has come back empty.
                Err(error) if Fault::of(&error) == Fault::NoTable => {
                    self.migration.forget();
                    self.migrate().await?;
                    work().await
                }
                result => result,
            }
        };
        tokio::time::timeout(TIMEOUT, prepared).await.context("it does not answer")?
    }

    /// For work that may write. SQLite takes one writer at a time, and its own waiting is a sleep and a
    /// retry, which can pass one over for seconds. So they stand in line here.
    async fn write<T, F: Future<Output = Result<T>>>(&self, work: impl Fn() -> F) -> Result<T> {
        let in_turn = || async {
            let _turn = match connect::is_sqlite(&self.url) {
                true => Some(self.writing.lock().await),
                false => None,
            };
            work().await
        };
        let written = self.with_timeout(in_turn).await;
        self.last_write_failed.fetch_or(written.is_err(), Ordering::Relaxed);
        written
    }

    /// Stores `body`, and gives its id. The same body always gets the same id.
    pub async fn put(&self, kind: Kind, body: &str) -> Result<String> {
        self.write(|| self.insert(kind, body)).await
    }

    /// The id of `body`, if it is stored under its usual one.
    pub async fn find(&self, kind: Kind, body: &str) -> Result<Option<String>> {
        let id = &hash(body)[..ID_LENGTH];
        Ok((self.get(kind, id).await?.as_deref() == Some(body)).then(|| id.into()))
    }

    /// Whether there was such a link, player or room.
    pub async fn remove(&self, id: &str) -> Result<bool> {
        let removal = sqlx::query("DELETE FROM links WHERE id = $1").bind(id);
        let was_a_link = removal.execute(&self.pool).await?.rows_affected() > 0;
        Ok(was_a_link || self.remove_player(id).await? || self.remove_room(id).await?)
    }

    pub fn connections(&self) -> usize {
        self.pool.options().get_max_connections() as usize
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
            if self.select(kind, id).await?.as_deref() == Some(body) {
                return Ok(id.to_owned());
            }
        }
        bail!("every id of this hash holds another link")
    }

    pub async fn get(&self, kind: Kind, id: &str) -> Result<Option<String>> {
        if id.len() > 64 || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(None);
        }
        self.with_timeout(|| self.select(kind, id)).await
    }

    async fn select(&self, kind: Kind, id: &str) -> Result<Option<String>> {
        Ok(sqlx::query_scalar(SELECT).bind(id).bind(kind.name()).fetch_optional(&self.pool).await?)
    }

    /// What is wrong, if anything. A full or read-only database still answers, so after a failed
    /// write this tries one of its own.
    pub async fn trouble(&self) -> Option<&'static str> {
        if let Err(error) = self.get(Kind::Puzzle, "0").await {
            return Some(cause(&error));
        }
        if self.last_write_failed.load(Ordering::Relaxed) {
            if let Err(error) = self.with_timeout(|| self.probe()).await {
                return Some(cause(&error));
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
        tokio::time::timeout(TIMEOUT, self.pool.close()).await.ok();
    }
}
