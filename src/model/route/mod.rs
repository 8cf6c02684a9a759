//! From an address to its page. The server does this for every request, and the browser when it is
//! offline; they differ only in their [`Source`].

mod fields;
mod form_play;
mod resolve;

pub use fields::Fields;
pub use resolve::{Source, StoredPack, open};
use unshuffle_engine::GameKind;

use super::day::Day;
use super::error::ApiError;
use super::games::GamePage;
use super::layouts;
use super::mode::Challenge;
use super::page::SitePage;

pub enum Route<'a> {
    Game(GamePage),
    Stored(&'a str),
    Play(&'a str),
    /// A pack's id, and a level from 1.
    Pack(&'a str, usize),
    PackMap(&'a str),
    /// A game, and one of its levels from 1.
    Level(GameKind, usize),
    Daily(Day, GameKind),
    Challenge(&'a str, Challenge),
    Site(SitePage),
    Studio,
}

impl<'a> Route<'a> {
    /// The module that can work this page out while the server is out of reach.
    #[cfg(feature = "hydrate")]
    pub fn module(&self) -> super::page::Module {
        use super::page::Module;
        match self {
            Self::Site(_) => Module::Site,
            Self::Studio => Module::Studio,
            _ => Module::Game,
        }
    }

    pub fn parse(path: &'a str) -> Result<Self, ApiError> {
        let found = || {
            Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
                [] => Self::Game(GamePage::Classic),
                ["games"] => Self::Site(SitePage::Games),
                ["stats"] => Self::Site(SitePage::Stats),
                ["studio"] => Self::Studio,
                ["speed"] => Self::Site(SitePage::Speed),
                ["layouts", game] => {
                    let game = game.parse().ok().filter(|game| layouts::GAMES.contains(game))?;
                    Self::Site(SitePage::Layouts(game))
                }
                ["levels", game] => Self::Site(SitePage::LevelMap(game.parse().ok()?)),
                ["levels", game, level] => Self::Level(game.parse().ok()?, level.parse().ok()?),
                ["daily"] => Self::Site(SitePage::Days(None)),
                ["daily", day] => Self::Site(SitePage::Days(Some(Day::parse(day)?))),
                ["daily", day, game] => Self::Daily(Day::parse(day)?, game.parse().ok()?),
                ["p", id] => Self::Stored(id),
                ["play", code] => Self::Play(code),
                ["pack", id] => Self::Pack(id, 1),
                ["pack", id, "map"] => Self::PackMap(id),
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
