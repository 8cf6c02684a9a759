//! From an address to its page. The server does this for every request, and the browser when it is
//! offline; they differ only in their [`Source`].

mod query;
mod resolve;
pub mod starters;

pub use query::Fields;
#[cfg(feature = "ssr")]
pub use resolve::open;
pub use resolve::{Source, StoredPack};
use unshuffle_engine::GameKind;

use crate::api::ApiError;
use crate::daily::Day;
use crate::occasion::Run;
use crate::room::Room;

pub enum Route<'a> {
    Room(Room),
    Stored(&'a str),
    Play(&'a str),
    /// A pack's id, and a level from 1.
    Pack(&'a str, usize),
    /// The dailies of a date, or of today.
    Days(Option<Day>),
    Daily(Day, GameKind),
    Challenge(&'a str, Run),
    Studio,
}

impl<'a> Route<'a> {
    pub fn parse(path: &'a str) -> Result<Self, ApiError> {
        let found = || {
            Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
                [] => Self::Room(Room::Classic),
                ["studio"] => Self::Studio,
                ["daily"] => Self::Days(None),
                ["daily", day] => Self::Days(Some(Day::parse(day)?)),
                ["daily", day, game] => Self::Daily(Day::parse(day)?, game.parse().ok()?),
                ["p", id] => Self::Stored(id),
                ["play", code] => Self::Play(code),
                ["pack", id] => Self::Pack(id, 1),
                ["pack", id, level] => Self::Pack(id, level.parse().ok()?),
                ["challenge", code, steps, figures] => {
                    Self::Challenge(code, Run::parse(steps, figures)?)
                }
                [game] => Self::Room(Room::Game(game.parse().ok()?)),
                _ => return None,
            })
        };
        found().ok_or_else(|| ApiError::new(404, "there is no page at this address"))
    }
}
