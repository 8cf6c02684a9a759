//! Who a client is, and how much it may ask for.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use ipnet::IpNet;
use parking_lot::Mutex;

use crate::model::error::ApiError;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
/// Uses are summed in this many parts of a window, which bounds what is kept of a client.
const PARTS: u32 = 60;

/// The last address on the way here that is not a trusted proxy's. Anything before it in
/// `X-Forwarded-For` is the client's own claim.
pub fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let forwarded = headers.get_all("x-forwarded-for").iter().rev();
    let hops = forwarded.flat_map(|value| value.to_str().unwrap_or_default().rsplit(','));
    let mut hops = hops.map(str::trim).map_while(|hop| {
        // Some proxies add the client's port.
        hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|it| it.ip())).ok()
    });
    let mut client = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&client))
        && let Some(hop) = hops.next()
    {
        client = hop.to_canonical();
    }
    match client {
        // One household has a whole /64.
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    }
}

/// How much one client may use in any span of time as long as the window. A bucket of tokens would
/// allow twice as much in the first.
pub struct Allowance {
    /// 0 for no limit.
    limit: u64,
    window: Duration,
    /// The limit in words.
    words: String,
    used: Mutex<HashMap<IpAddr, VecDeque<Use>>>,
}

struct Use {
    amount: u64,
    /// The end of its part of the window, and a window more.
    expires: Instant,
}

impl Allowance {
    pub fn new(limit: u64, window: Duration, words: String) -> Self {
        Self { limit, window, words, used: Mutex::default() }
    }

    pub fn take(&self, client: IpAddr, amount: u64) -> Result<(), ApiError> {
        self.take_at(client, amount, Instant::now())
    }

    fn take_at(&self, client: IpAddr, amount: u64, now: Instant) -> Result<(), ApiError> {
        if self.limit == 0 {
            return Ok(());
        }
        let mut used = self.used.lock();
        let uses = used.entry(client).or_default();
        uses.retain(|it| it.expires > now);
        let total: u64 = uses.iter().map(|it| it.amount).sum();
        if total + amount > self.limit {
            return Err(self.refusal(uses, total + amount - self.limit, now));
        }
        match uses.back_mut().filter(|last| last.expires >= now + self.window) {
            Some(last) => last.amount += amount,
            None => {
                uses.push_back(Use { amount, expires: now + self.window + self.window / PARTS })
            }
        }
        Ok(())
    }

    /// For what was taken, and turned out not to count.
    pub fn give_back(&self, client: IpAddr, amount: u64) {
        let mut used = self.used.lock();
        let latest =
            used.get_mut(&client).and_then(|uses| uses.iter_mut().rfind(|it| it.amount >= amount));
        if let Some(latest) = latest {
            latest.amount -= amount;
        }
    }

    /// With the time until `excess` has expired.
    fn refusal(&self, uses: &VecDeque<Use>, excess: u64, now: Instant) -> ApiError {
        let mut freed = 0;
        let enough = uses.iter().find(|it| {
            freed += it.amount;
            freed >= excess
        });
        let wait = enough.map_or(self.window, |it| it.expires - now);
        let reason = format!("the limit is {}; try again later", self.words);
        ApiError { retry_after: Some(wait.as_secs() as u32 + 1), ..ApiError::new(429, reason) }
    }

    pub fn forget_idle_clients(&self) {
        let (mut used, now) = (self.used.lock(), Instant::now());
        used.retain(|_, uses| uses.back().is_some_and(|last| last.expires > now));
        used.shrink_to_fit();
    }
}

#[test]
fn no_minute_allows_more_than_the_limit_and_the_wait_that_is_named_is_enough() {
    let (allowance, start) = (Allowance::new(100, MINUTE, String::new()), Instant::now());
    let client = IpAddr::from([192, 0, 2, 1]);
    let at = |tenths: u64| start + Duration::from_millis(100 * tenths);
    let taken: Vec<_> =
        (0..3_000).filter(|&it| allowance.take_at(client, 1, at(it)).is_ok()).collect();
    assert_eq!(taken.len(), 500);
    assert!(taken.iter().zip(&taken[100..]).all(|(earlier, later)| later - earlier >= 600));
    let wait = allowance.take_at(client, 50, at(3_000)).unwrap_err().retry_after.unwrap();
    assert!(wait < 30 && allowance.take_at(client, 50, at(3_000 + 10 * u64::from(wait))).is_ok());
}
