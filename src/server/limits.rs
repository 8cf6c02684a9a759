//! Who a client is, and how often it may ask.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use crate::model::error::ApiError;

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

pub struct Rate {
    what: &'static str,
    per_minute: u32,
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

impl Rate {
    pub fn new(what: &'static str, per_minute: u32) -> Self {
        let limiter =
            NonZeroU32::new(per_minute).map(Quota::per_minute).map(DefaultKeyedRateLimiter::keyed);
        Self { what, per_minute, limiter }
    }

    pub fn admit(&self, client: IpAddr) -> Result<(), ApiError> {
        let Self { what, per_minute, limiter } = self;
        match limiter.as_ref().map(|limiter| limiter.check_key(&client)) {
            Some(Err(_)) => Err(ApiError {
                retry_after: Some(60_u32.div_ceil(*per_minute)),
                ..ApiError::new(
                    429,
                    format!("the limit is {per_minute} {what} a minute; try again soon"),
                )
            }),
            _ => Ok(()),
        }
    }

    pub fn forget_idle_clients(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
