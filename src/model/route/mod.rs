//! From an address to its page. The server does this for every request, and the browser when it is
//! offline; they differ only in their [`Source`].

mod fields;
mod form_play;
mod resolve;

pub use fields::Fields;
#[cfg(feature = "ssr")]
pub use resolve::open;
pub use resolve::{Source, StoredPack, open_verified};
use unshuffle_engine::GameKind;
use unshuffle_words::{Language, reason};

use super::day::Day;
use super::error::ApiError;
use super::games::{Game, GamePage};
use super::layouts;
use super::mode::Challenge;
use super::page::SitePage;
use super::practice::PracticePage;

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
    EmbeddedDaily(GameKind),
    Challenge(&'a str, Challenge),
    Site(SitePage),
    Studio,
    Practice(PracticePage),
}

/// Makes a route of what a path has in the places of its pattern.
type Read = for<'a> fn(&[&'a str]) -> Option<Route<'a>>;

/// The first pattern that fits a path decides.
const PAGES: [(&str, Read); 28] = [
    ("/", |_| Some(Route::Game(GamePage::Classic))),
    ("/games", |_| Some(Route::Site(SitePage::Games))),
    ("/stats", |_| Some(Route::Site(SitePage::Stats))),
    ("/album", |_| Some(Route::Site(SitePage::Album))),
    ("/sprint/{game}", |at| Some(Route::Practice(PracticePage::Sprint(at[0].parse().ok()?)))),
    ("/rooms", |_| Some(Route::Site(SitePage::Rooms))),
    ("/room/{id}", |at| Some(Route::Practice(PracticePage::Room(at[0].into())))),
    ("/embed/{code}", |at| Some(Route::Practice(PracticePage::Embed(at[0].into(), None)))),
    ("/embed/daily/{game}", |at| Some(Route::EmbeddedDaily(at[0].parse().ok()?))),
    ("/studio", |_| Some(Route::Studio)),
    ("/speed", |_| Some(Route::Practice(PracticePage::Speed))),
    ("/speed/{solve}", |at| Some(Route::Practice(PracticePage::Replay(at[0].into())))),
    ("/solve/{game}", |at| {
        let game = at[0].parse().ok().filter(|&game| Game::of(game).solver_path().is_some())?;
        Some(Route::Practice(PracticePage::Solver(game, String::new())))
    }),
    ("/learn/{game}", |at| Some(Route::Practice(PracticePage::Course(at[0].parse().ok()?, None)))),
    ("/learn/{game}/{lesson}", |at| {
        Some(Route::Practice(PracticePage::Course(at[0].parse().ok()?, Some(at[1].into()))))
    }),
    ("/layouts/{game}", |at| {
        let game = at[0].parse().ok().filter(|game| layouts::GAMES.contains(game))?;
        Some(Route::Site(SitePage::Layouts(game)))
    }),
    ("/levels/{game}", |at| Some(Route::Site(SitePage::LevelMap(at[0].parse().ok()?)))),
    ("/levels/{game}/{level}", |at| Some(Route::Level(at[0].parse().ok()?, at[1].parse().ok()?))),
    ("/daily", |_| Some(Route::Site(SitePage::Days(None)))),
    ("/daily/{day}", |at| Some(Route::Site(SitePage::Days(Some(Day::parse(at[0])?))))),
    ("/daily/{day}/{game}", |at| Some(Route::Daily(Day::parse(at[0])?, at[1].parse().ok()?))),
    ("/p/{id}", |at| Some(Route::Stored(at[0]))),
    ("/play/{code}", |at| Some(Route::Play(at[0]))),
    ("/pack/{id}", |at| Some(Route::Pack(at[0], 1))),
    ("/pack/{id}/map", |at| Some(Route::PackMap(at[0]))),
    ("/pack/{id}/{level}", |at| Some(Route::Pack(at[0], at[1].parse().ok()?))),
    ("/challenge/{code}/{steps}/{figures}", |at| {
        Some(Route::Challenge(at[0], Challenge::parse(at[1], at[2])?))
    }),
    ("/{game}", |at| Some(Route::Game(GamePage::Game(at[0].parse().ok()?)))),
];

impl<'a> Route<'a> {
    /// The module that can work this page out while the server is out of reach.
    #[cfg(feature = "hydrate")]
    pub fn module(&self) -> super::page::Module {
        use super::page::Module;
        match self {
            Self::Site(_) => Module::Site,
            Self::Studio => Module::Studio,
            Self::Practice(_) => Module::Practice,
            _ => Module::Game,
        }
    }

    pub fn parse(path: &'a str) -> Result<Self, ApiError> {
        let (_, path) = Language::of_address(path);
        let route = PAGES.iter().find_map(|(pattern, read)| Some(read(&places(pattern, path)?)));
        route
            .flatten()
            .ok_or_else(|| ApiError::new(404, reason!("there is no page at this address")))
    }

    #[cfg(feature = "ssr")]
    pub fn patterns() -> impl Iterator<Item = &'static str> {
        PAGES.iter().map(|(pattern, _)| *pattern)
    }

    /// Whether a path is one that other sites may put in a frame.
    #[cfg(feature = "ssr")]
    pub fn is_embedded(path: &str) -> bool {
        Self::pattern_of(path).is_some_and(|pattern| pattern.starts_with("/embed/"))
    }

    /// The pattern that a path fits, even if it names no page there.
    #[cfg(feature = "ssr")]
    pub fn pattern_of(path: &str) -> Option<&'static str> {
        let (_, path) = Language::of_address(path);
        Self::patterns().find(|pattern| places(pattern, path).is_some())
    }
}

/// What `path` has in the places of a pattern, if it fits.
fn places<'a>(pattern: &str, path: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    let mut places = Vec::new();
    for expected in pattern.split('/').filter(|part| !part.is_empty()) {
        match parts.next()? {
            part if expected.starts_with('{') => places.push(part),
            part if part == expected => {}
            _ => return None,
        }
    }
    parts.next().is_none().then_some(places)
}
