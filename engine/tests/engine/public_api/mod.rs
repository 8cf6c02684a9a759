//! Every public path, with its signature and its traits. Removing or changing one
//! fails to compile here, as it would for a user of the crate. Add to this list, and take nothing
//! away.
//!
//! A generic parameter is pinned with one type that it accepts, and an iterator by its items.

#![expect(clippy::type_complexity, reason = "signatures are spelt out as users meet them")]

/// Compiles if the type has these traits.
macro_rules! implements {
    ($type:ty: $($trait:ident),+) => {{
        fn check<T: $($crate::public_api::traits::$trait +)+>() {}
        check::<$type>();
    }};
}

mod traits {
    pub use std::clone::Clone;
    pub use std::cmp::{Eq, Ord, PartialEq, PartialOrd};
    pub use std::default::Default;
    pub use std::error::Error;
    pub use std::fmt::{Debug, Display};
    pub use std::hash::Hash;
    pub use std::marker::{Copy, Send, Sync};
    pub use std::str::FromStr;

    pub use serde::Serialize;
    pub use serde::de::DeserializeOwned;
}

mod blocks;
mod campaign;
mod clear;
mod connect;
mod formats;
mod games;
mod mahjong;
mod pairs;
mod play;
mod puzzle;
mod recipes;
mod search;
mod tiles;
