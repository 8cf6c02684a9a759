//! How many bytes the links take. Other instances and `unshuffle remove` change that too, so it is
//! counted again from time to time, and this instance's own links are added in between.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Store;

/// What a link takes beside its body: its other columns, and its entry in the index.
const OVERHEAD: u64 = 80;
/// A count is trusted this many times as long as it took, so counting costs a database little.
const TRUST_FACTOR: u32 = 100;
const LEAST_TRUST: Duration = Duration::from_secs(1);
/// A request waits this long for a count, and then goes by the last.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Size {
    counted: u64,
    /// All that this instance has stored, and how much of that the count holds for certain.
    added: u64,
    added_when_counted: u64,
    reserved: u64,
    trusted_until: Option<Instant>,
    is_being_counted: bool,
}

/// Bytes that are set aside for a link on its way in.
pub struct Room {
    size: Arc<Mutex<Size>>,
    bytes: u64,
}

pub fn weight(body: &str) -> u64 {
    body.len() as u64 + OVERHEAD
}

impl Size {
    fn bytes(&self) -> u64 {
        self.counted + self.added - self.added_when_counted
    }
}

impl Room {
    /// The link is stored.
    pub fn fill(self) {
        self.size.lock().added += self.bytes;
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.size.lock().reserved -= self.bytes;
    }
}

impl Store {
    pub async fn size(&self) -> u64 {
        let is_due = {
            let mut size = self.size.lock();
            let is_stale = size.trusted_until.is_none_or(|until| until < Instant::now());
            is_stale && !std::mem::replace(&mut size.is_being_counted, true)
        };
        if is_due {
            tokio::time::timeout(LONGEST_WAIT, tokio::spawn(self.clone().count())).await.ok();
        }
        self.size.lock().bytes()
    }

    /// None if the store would then be over `limit`; 0 is no limit.
    pub async fn reserve(&self, bytes: u64, limit: u64) -> Option<Room> {
        if limit > 0 {
            self.size().await;
        }
        let mut size = self.size.lock();
        if limit > 0 && size.bytes() + size.reserved + bytes > limit {
            return None;
        }
        size.reserved += bytes;
        Some(Room { size: self.size.clone(), bytes })
    }

    async fn count(self) {
        let (start, added) = (Instant::now(), self.size.lock().added);
        let sum = "SELECT CAST(coalesce(sum(octet_length(body) + $1), 0) AS BIGINT) FROM links";
        let bytes =
            sqlx::query_scalar::<_, i64>(sum).bind(OVERHEAD as i64).fetch_one(&self.pool).await;
        let mut size = self.size.lock();
        size.is_being_counted = false;
        if let Ok(bytes) = bytes {
            size.counted = bytes as u64;
            size.added_when_counted = added;
            size.trusted_until =
                Some(Instant::now() + LEAST_TRUST.max(start.elapsed() * TRUST_FACTOR));
        }
    }
}
