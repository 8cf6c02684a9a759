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
    Site(SiteRoute),
}

/// The address of a [`SitePage`].
#[derive(Clone, Copy)]
pub enum SiteRoute {
    Games,
    LevelMap(GameKind),
    Layouts(GameKind),
    Speed,
    /// The dailies of a date, or of today.
    Days(Option<Day>),
    Stats,
    Studio,
}

impl SiteRoute {
    #[cfg(feature = "hydrate")]
    pub fn module(self) -> super::page::Module {
        use super::page::Module;
        if matches!(self, Self::Studio) { Module::Studio } else { Module::Site }
    }

    pub fn page(self, fields: &Fields, today: Day) -> SitePage {
        match self {
            Self::Games => SitePage::Games(today),
            Self::LevelMap(game) => SitePage::LevelMap(game, today),
            Self::Layouts(game) => SitePage::Layouts(game, today),
            Self::Speed => SitePage::Speed(today),
            Self::Days(day) => {
                SitePage::Days { day: day.unwrap_or(today), is_named: day.is_some() }
            }
            Self::Stats => SitePage::Stats(today),
            Self::Studio => SitePage::Studio(fields.to_string()),
        }
    }
}

impl<'a> Route<'a> {
    pub fn parse(path: &'a str) -> Result<Self, ApiError> {
        let found = || {
            Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
                [] => Self::Game(GamePage::Classic),
                ["games"] => Self::Site(SiteRoute::Games),
                ["stats"] => Self::Site(SiteRoute::Stats),
                ["studio"] => Self::Site(SiteRoute::Studio),
                ["speed"] => Self::Site(SiteRoute::Speed),
                ["layouts", game] => {
                    let game = game.parse().ok().filter(|game| layouts::GAMES.contains(game))?;
                    Self::Site(SiteRoute::Layouts(game))
                }
                ["levels", game] => Self::Site(SiteRoute::LevelMap(game.parse().ok()?)),
                ["levels", game, level] => Self::Level(game.parse().ok()?, level.parse().ok()?),
                ["daily"] => Self::Site(SiteRoute::Days(None)),
                ["daily", day] => Self::Site(SiteRoute::Days(Some(Day::parse(day)?))),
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
