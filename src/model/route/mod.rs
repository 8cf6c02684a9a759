//! From an address to its page. The server does this for every request, and the browser when it is
//! offline; they differ only in their [`Source`].

mod fields;
mod form_play;
mod resolve;

pub use fields::Fields;
#[cfg(feature = "ssr")]
pub use resolve::open;
pub use resolve::{Source, StoredPack};
use unshuffle_engine::GameKind;

use super::day::Day;
use super::error::ApiError;
use super::games::GamePage;
use super::mode::Challenge;

pub enum Route<'a> {
    Game(GamePage),
    Stored(&'a str),
    Play(&'a str),
    /// A pack's id, and a level from 1.
    Pack(&'a str, usize),
    /// The dailies of a date, or of today.
    Days(Option<Day>),
    Daily(Day, GameKind),
    Challenge(&'a str, Challenge),
    Studio,
}

impl<'a> Route<'a> {
    pub fn parse(path: &'a str) -> Result<Self, ApiError> {
        let found = || {
            Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
                [] => Self::Game(GamePage::Classic),
                ["studio"] => Self::Studio,
                ["daily"] => Self::Days(None),
                ["daily", day] => Self::Days(Some(Day::parse(day)?)),
                ["daily", day, game] => Self::Daily(Day::parse(day)?, game.parse().ok()?),
                ["p", id] => Self::Stored(id),
                ["play", code] => Self::Play(code),
                ["pack", id] => Self::Pack(id, 1),
                ["pack", id, level] => Self::Pack(id, level.parse().ok()?),
                ["challenge", code, steps, figures] => {
                    Self::Challenge(code, Challenge::parse(steps, figures)?)
                }
                [game] => Self::Game(GamePage::Game(game.parse().ok()?)),
                _ => return None,
            })
        };
        found().ok_or_else(|| ApiError::new(404, "there is no page at this address"))
    }
}
