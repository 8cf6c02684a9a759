//! How many bytes the links take, and the records. Other instances and `unshuffle remove` change that
//! too, so each is counted again from time to time, and this instance's own are added in between.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::AnyPool;

use super::SECRET_BYTES;
use super::rooms::{RESULT_OVERHEAD, ROOM_OVERHEAD};

/// What a link takes beside its body: its other columns, and its entry in the index.
const OVERHEAD: u64 = 80;
/// A count is trusted this many times as long as it took, so counting costs a database little.
const TRUST_FACTOR: u32 = 100;
const LEAST_TRUST: Duration = Duration::from_secs(1);
/// A request waits this long for a count, and then goes by the last.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Size {
    pool: AnyPool,
    /// The query that counts it.
    sum: Arc<str>,
    tally: Arc<Mutex<Tally>>,
}

#[derive(Default)]
struct Tally {
    counted: u64,
    /// All that this instance has stored, and how much of that the count holds for certain.
    added: u64,
    added_when_counted: u64,
    reserved: u64,
    trusted_until: Option<Instant>,
    is_being_counted: bool,
}

/// Bytes that are set aside for something on its way in.
pub struct Room {
    tally: Arc<Mutex<Tally>>,
    bytes: u64,
}

pub fn weight(body: &str) -> u64 {
    body.len() as u64 + OVERHEAD
}

impl Tally {
    fn bytes(&self) -> u64 {
        self.counted + self.added - self.added_when_counted
    }
}

impl Room {
    /// It is stored.
    pub fn fill(self) {
        self.tally.lock().added += self.bytes;
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.tally.lock().reserved -= self.bytes;
    }
}

impl Size {
    pub(super) fn of_links(pool: &AnyPool) -> Self {
        Self::new(pool, &format!("coalesce(sum(octet_length(body) + {OVERHEAD}), 0)"), "links")
    }

    pub(super) fn of_records(pool: &AnyPool) -> Self {
        let secrets = format!("{SECRET_BYTES} * (SELECT count(*) FROM secrets)");
        let results = format!(
            "(SELECT coalesce(sum(octet_length(steps) + {RESULT_OVERHEAD}), 0) FROM results)"
        );
        let rooms =
            format!("(SELECT coalesce(sum(octet_length(body) + {ROOM_OVERHEAD}), 0) FROM rooms)");
        Self::new(
            pool,
            &format!("coalesce(sum(bytes), 0) + {secrets} + {results} + {rooms}"),
            "players",
        )
    }

    fn new(pool: &AnyPool, total: &str, table: &str) -> Self {
        let sum = format!("SELECT CAST({total} AS BIGINT) FROM {table}");
        Self { pool: pool.clone(), sum: sum.into(), tally: Arc::default() }
    }

    pub async fn bytes(&self) -> u64 {
        let is_due = {
            let mut tally = self.tally.lock();
            let is_stale = tally.trusted_until.is_none_or(|until| until < Instant::now());
            is_stale && !std::mem::replace(&mut tally.is_being_counted, true)
        };
        if is_due {
            tokio::time::timeout(LONGEST_WAIT, tokio::spawn(self.clone().count())).await.ok();
        }
        self.tally.lock().bytes()
    }

    /// None if it would then be over `limit`; 0 is no limit.
    pub async fn reserve(&self, bytes: u64, limit: u64) -> Option<Room> {
        if limit > 0 {
            self.bytes().await;
        }
        self.reserve_by_the_last_count(bytes, limit)
    }

    /// For a caller that is in a transaction, and must not wait for another connection.
    pub fn reserve_by_the_last_count(&self, bytes: u64, limit: u64) -> Option<Room> {
        let mut tally = self.tally.lock();
        if limit > 0 && tally.bytes() + tally.reserved + bytes > limit {
            return None;
        }
        tally.reserved += bytes;
        Some(Room { tally: self.tally.clone(), bytes })
    }

    async fn count(self) {
        let (start, added) = (Instant::now(), self.tally.lock().added);
        let sum = sqlx::query_scalar::<_, i64>(sqlx::AssertSqlSafe(self.sum.clone()));
        let bytes = sum.fetch_one(&self.pool).await;
        let mut tally = self.tally.lock();
        tally.is_being_counted = false;
        if let Ok(bytes) = bytes {
            tally.counted = bytes as u64;
            tally.added_when_counted = added;
            tally.trusted_until =
                Some(Instant::now() + LEAST_TRUST.max(start.elapsed() * TRUST_FACTOR));
        }
    }
}
